"""English plurals, lists and ordinals."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str, plural: str = "", *, grouped: bool = False) -> str:
    figure = f"{count:,}" if grouped else count
    return f"{figure} {noun if count == 1 else plural or noun + 's'}"


def doing(names: Sequence[str], one: str, several: str) -> str:
    """Names and the verb that agrees with them: "red-1 and blue-1 follow"."""
    return f"{listed(names)} {one if len(names) == 1 else several}"


def ordinal(number: int) -> str:
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
