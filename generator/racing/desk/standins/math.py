def gcd(*numbers: int) -> int:
    common = 0
    for number in numbers:
        while number:
            common, number = number, common % number
    return abs(common)
