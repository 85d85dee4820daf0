"""The values that a layout's settings give, read as text, numbers, lengths and colours."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from generator.drawing.shapes import Drawing
from generator.model.pictures import PictureFile

LayoutValues = Mapping[str, object]

_COLOUR = re.compile(r"#([0-9a-f]{3}){1,2}")
_FARTHEST = 1000


class LayoutError(Exception):
    """A setting that cannot be used. Whoever catches it knows the line."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause)
        self.cause, self.fix = cause, fix


@dataclass(frozen=True)
class Expression:
    value: Callable[[LayoutValues], object]
    names: frozenset[str] = frozenset()


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return f"{value:.12g}"
    if value is None:
        return ""
    if isinstance(value, tuple):
        return ", ".join(as_text(each) for each in value)
    raise LayoutError(f"{describe(value)} cannot be written as text")


def number(value: object, low: float = -_FARTHEST, high: float = _FARTHEST) -> float:
    try:
        figure = float(value if isinstance(value, int | float) else as_text(value))
    except ValueError:
        raise LayoutError(f"{describe(value)} is not a number") from None
    if not low <= figure <= high:
        raise LayoutError(f"{figure:g} is out of range", f"keep it between {low:g} and {high:g}")
    return figure


def length(value: object, whole: float) -> float:
    """Millimetres, or a percentage of the whole."""
    if isinstance(value, str) and value.endswith("%"):
        return whole * number(value[:-1]) / 100
    return number(value)


def colour(value: object) -> str:
    code = as_text(value).lower()
    if not _COLOUR.fullmatch(code):
        raise LayoutError(f"{describe(value)} is not a colour", 'write it as "#rrggbb", in quotes')
    return code if len(code) == 7 else "#" + "".join(2 * digit for digit in code[1:])


def describe(value: object) -> str:
    if isinstance(value, Drawing | PictureFile):
        return "a picture"
    if value is None or isinstance(value, str | int | float):
        return f"'{as_text(value)[:40]}'"
    return "a list" if isinstance(value, tuple) else f"a whole {type(value).__name__.lower()}"
