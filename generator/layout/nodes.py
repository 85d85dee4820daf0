"""A layout's items with their settings compiled, and every name in them checked."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from generator.layout.expressions import expression, template
from generator.layout.format import Item
from generator.layout.grids import CELL_NAMES
from generator.layout.values import Expression, LayoutError
from generator.model.names import suggest
from generator.model.problems import Origin, Problem

_TEMPLATES = ("text", "icon", "image", "polygon", "qr", "label", "labels")
_CHOICES = ("art", "if_", "unless", "each", "label_colour")
_BY_CELL = ("label", "label_colour", "fill")  # a grid reads these for each of its cells
_QR_WORDS = dict.fromkeys(("true", "yes", "page"), "{{ page_url }}") | dict.fromkeys(("false", "no"), "")
_LOOKS = (
    *("left", "right", "top", "bottom", "width", "height", "gap", "angle"),
    *("fill", "stroke", "line_width", "radius", "opacity", "rows", "size", "smallest", "leading", "tracking"),
    *("gradient", "dash", "inset", "columns", "cell_size"),
)


@dataclass(frozen=True, eq=False)
class Node:
    item: Item
    kind: str
    settings: dict[str, Expression]
    children: tuple[Node, ...]
    names: frozenset[str]  # the outer names that it and its children use
    look_names: tuple[str, ...]  # those that its box and style use


def compile_item(item: Item, known: Collection[str], problems: list[Problem]) -> Node:
    own = {item.as_} if item.each is not None else set()
    within = {*known, *own}
    settings = {}
    for key in (*_TEMPLATES, *_CHOICES, *_LOOKS):
        if (source := getattr(item, key)) is not None:
            with noting(problems, item.origin, key):
                compiled = _compiled(key, source)
                if item.grid and key in _BY_CELL:
                    settings[key] = checked(compiled, {*within, *CELL_NAMES, *["label"] * (key != "label")})
                    continue
                # Only the content sees the `as` name: the box and conditions are read before repeating.
                settings[key] = checked(
                    compiled, within if key in ("labels", "text", "icon", "art", "image", "qr") else known
                )
    children = tuple(compile_item(child, within, problems) for child in item.items or ())
    taken = [each.names for each in settings.values()] + [child.names for child in children]
    names = frozenset[str]().union(*taken)
    looks = (key for key in _LOOKS if key in settings and not (item.grid and key in _BY_CELL))
    look_names = {name for key in looks for name in settings[key].names}
    return Node(item, item.kinds[0], settings, children, names.intersection(known), tuple(sorted(look_names)))


def _compiled(key: str, source: str | tuple[str, ...]) -> Expression:
    if isinstance(source, str):
        if key == "qr":
            source = _QR_WORDS.get(source.lower(), source)
        return template(source) if key in _TEMPLATES else expression(source)
    parts = [_compiled(key, each) for each in source]
    names = frozenset[str]().union(*(part.names for part in parts))
    return Expression(lambda scope: tuple(part.value(scope) for part in parts), names)


def names_in(item: Item) -> Iterator[str]:
    """The names in an item's own settings. One that cannot be read is left for `compile_item` to report."""
    for key in (*_TEMPLATES, *_CHOICES, *_LOOKS):
        if (source := getattr(item, key)) is not None:
            with suppress(LayoutError):
                yield from _compiled(key, source).names


def checked(compiled: Expression, known: Collection[str]) -> Expression:
    for name in sorted(compiled.names.difference(known)):
        raise LayoutError(f"unknown name '{name}'", suggest(name, sorted(known)))
    return compiled


@contextmanager
def noting(problems: list[Problem], origin: Origin, key: str) -> Iterator[None]:
    try:
        yield
    except LayoutError as error:
        problems.append(Problem(origin, f"{spelling(key)}: {error.cause}", error.fix))


def spelling(key: str) -> str:
    return key.strip("_").replace("_", "-")
