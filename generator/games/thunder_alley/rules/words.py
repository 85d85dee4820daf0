"""Small pieces of the trace's English."""

from __future__ import annotations

from collections.abc import Sequence


def listed(names: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(names[:-1])} {joint} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def doing(names: Sequence[str], one: str, several: str) -> str:
    """Names and the verb that agrees with them: "red-1 and blue-1 follow"."""
    return f"{listed(names)} {one if len(names) == 1 else several}"


def ordinal(number: int) -> str:
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
