"""A number as an Excel format code shows it: signs, units, places, percentages, fractions and dates."""

from __future__ import annotations

import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from generator.loading.sheets.cells import figure, stored_as_date

_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|[0#?]+ +[0#?]+/[\d#?]+|[0#?]+/[\d#?]+|E[+-]0+|.', re.I
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARE |= {"=": operator.eq, "<>": operator.ne}
_DIGITS = ("0", "#", "?")
_DATE_TOKENS = {*"dmyhs", "[h]", "[hh]", "[m]", "[mm]", "[s]", "[ss]"}
_LAST_DAY = 2_950_000  # in the year 9980
_LONGEST_CODE = 255  # Excel's own limit
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


def number_cell(number: float, code: str, formula: str = "", from_1904: bool = False) -> str:
    """Excel stores a date as a number of days, which only its format tells from any other number."""
    if code == "General" or not _DATE_TOKENS.intersection(_TOKEN.findall(code.lower())):
        return figure(as_shown(number, code), number, formula)
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if number < 60 else 30)
    moment = start + timedelta(seconds=round(min(abs(number), _LAST_DAY) * 86400))
    return stored_as_date(str(moment.time() if number < 1 else moment).removesuffix(" 00:00:00"))


def general(number: float) -> str:
    """In eleven characters, as the format General shows it, but a whole number in full."""
    if abs(number) >= 1e10 or not number:
        return f"{number:.0f}" if abs(number) < 1e15 else f"{number:.6G}"
    places = max(10 - len(str(int(abs(number)))), 0)
    if abs(number) < 1e-4 and round(number, places) != number:
        return f"{number:.6G}"
    return f"{_ROUNDING.quantize(Decimal(f'{number:.15g}'), Decimal(1).scaleb(-places)).normalize():f}"


def as_shown(number: float, code: str) -> str:
    if code == "General" or len(code) > _LONGEST_CODE:
        return general(number)
    tokens, signed = _section(number, code)
    size = Decimal(f"{abs(number):.15g}") * 100 ** tokens.count("%")
    if exponent := next((token for token in tokens if re.fullmatch(r"[Ee][+-]0+", token)), None):
        power = size.adjusted() if size else 0
        size = size.scaleb(-power)
        tokens[tokens.index(exponent)] = f'"E{power:+0{len(exponent) - 1}}"'
    text = "".join(_written(token, size) for token in _with_digits(tokens, size))
    return ("-" if signed and re.search("[1-9]", text) else "") + " ".join(text.split())


def _section(number: float, code: str) -> tuple[list[str], bool]:
    """The part of "positive;negative;zero" that applies, and whether a minus sign must go before it."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if _CONDITION.search(code):
        for section in sections:
            condition = _CONDITION.search("".join(section))
            if not condition or _COMPARE[condition[1]](number, float(condition[2])):
                return section, number < 0 and "-" not in "".join(map(_literal, section))
    place = 1 if number < 0 else 0 if number else 2
    if place < len(sections) and "@" not in sections[place]:
        return sections[place], False
    return sections[0], number < 0


def _with_digits(tokens: list[str], size: Decimal) -> list[str]:
    """The tokens, with each 0, # and ? replaced by its digits, in quotes."""
    places = [place for place, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return tokens
    tokens, point = list(tokens), tokens.index(".") if "." in tokens else len(tokens)
    whole, decimals = [p for p in places if p < point], [p for p in places if p > point]
    commas = [place for place, token in enumerate(tokens) if token == "," and place > places[0]]
    grouped = any(place < places[-1] for place in commas)
    size = size.scaleb(-3 * sum(place > places[-1] for place in commas))  # each last comma divides by 1000
    before, _, after = f"{_ROUNDING.quantize(size, Decimal(1).scaleb(-len(decimals))):f}".partition(".")
    before = before.lstrip("0").rjust(sum(tokens[place] == "0" for place in whole), "0")
    after = after.rstrip("0").ljust(sum(tokens[place] == "0" for place in decimals), "0")
    if grouped and before:
        before = f"{int(before):,}"
    for place in (*commas, *places):
        tokens[place] = ""
    for place, digit in zip(decimals, after, strict=False):
        tokens[place] = f'"{digit}"'
    for place in whole[:0:-1]:
        before, tokens[place] = before[:-1], f'"{before[-1:]}"'
    tokens[whole[0] if whole else point] = f'"{before}"' if whole else f'"{before}."'
    return tokens


def _written(token: str, size: Decimal) -> str:
    if token.lower() in ("general", "@"):
        return general(float(size))
    if len(token) > 2 and token[0] in _DIGITS:
        return _fraction(Fraction(size), token)
    return _literal(token)


def _literal(token: str) -> str:
    if token.startswith("["):  # a colour, a condition, or a currency such as [$€-407]
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if len(token) > 1:
        return {'"': token[1:-1], "\\": token[1], "_": " "}.get(token[0], "")
    return token


def _fraction(size: Fraction, code: str) -> str:
    below = code.partition("/")[2]
    if below.isdecimal() and int(below):
        parts, of = int(size * int(below) + Fraction(1, 2)), int(below)
    else:
        parts, of = size.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if " " not in code:
        return f"{parts}/{of}"
    whole, parts = divmod(parts, of)
    return f"{whole or ''} {parts}/{of}".strip() if parts else str(whole)
