"""A layout's settings, compiled. Numbers, colours and plain names need no Jinja2, which is slow to import."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import itemgetter

from generator.drawing.shapes import Drawing

Scope = Mapping[str, object]

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")
_LITERAL = re.compile(r"#\w+|[-+]?[\d.]+ ?%")
_NAME = re.compile(r"(?!(true|false|none)$)[^\W\d]\w*", re.IGNORECASE)
_BRACES = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_COLOUR = re.compile(r"#([0-9a-f]{3}){1,2}")
_FARTHEST = 1000


class LayoutError(Exception):
    """A setting that cannot be used. Whoever catches it knows the line."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause)
        self.cause, self.fix = cause, fix


@dataclass(frozen=True)
class Expression:
    value: Callable[[Scope], object]
    names: frozenset[str] = frozenset()


def expression(source: str) -> Expression:
    """One value. Braces round it are allowed, and change nothing."""
    source = source.strip()
    if braced := _BRACES.fullmatch(source):
        source = braced[1].strip()
    if _NUMBER.fullmatch(source):
        figure = float(source)
        return Expression(lambda _: figure)
    if _LITERAL.fullmatch(source):
        return Expression(lambda _: source)
    if _NAME.fullmatch(source):
        return Expression(itemgetter(source), frozenset([source]))
    from generator.layout.sandbox import sandboxed

    return sandboxed(source)


def template(source: str) -> Expression:
    """Words with {{ expressions }} among them. What those give is never read as a template again."""
    pieces = _BRACES.split(source)
    plain = pieces[::2]
    if any("{{" in piece for piece in plain):
        raise LayoutError("'{{' is never closed", "end the expression with '}}'")
    inserts = [expression(piece) for piece in pieces[1::2]]
    pairs = list(zip(inserts, plain[1:], strict=True))
    return Expression(
        lambda scope: plain[0] + "".join([words(insert.value(scope)) + after for insert, after in pairs]),
        frozenset().union(*(insert.names for insert in inserts)),
    )


def words(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return f"{value:.12g}"
    if value is None:
        return ""
    if isinstance(value, tuple):
        return ", ".join(words(each) for each in value)
    raise LayoutError(f"{describe(value)} cannot be written as text")


def number(value: object, low: float = -_FARTHEST, high: float = _FARTHEST) -> float:
    try:
        figure = float(value if isinstance(value, int | float) else words(value))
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
    code = words(value).lower()
    if not _COLOUR.fullmatch(code):
        raise LayoutError(f"{describe(value)} is not a colour", 'write it as "#rrggbb", in quotes')
    return code if len(code) == 7 else "#" + "".join(2 * digit for digit in code[1:])


def describe(value: object) -> str:
    if isinstance(value, Drawing):
        return "a picture"
    if value is None or isinstance(value, str | int | float):
        return f"'{words(value)[:40]}'"
    return "a list" if isinstance(value, tuple) else f"a whole {type(value).__name__.lower()}"
