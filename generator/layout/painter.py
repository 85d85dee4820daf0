"""A layout's items as shapes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.drawing.box import Box
from generator.drawing.shapes import Group, Rect, Shape, at
from generator.drawing.text import TextError, fit
from generator.layout import figures
from generator.layout.appearance import Appearance, appearance_of, read
from generator.layout.nodes import Node
from generator.layout.typesetter import Typesetter
from generator.layout.values import LayoutError, Scope, as_text, describe, number
from generator.model.problems import Origin

MOST_REPEATS = 100
MOST_ITEMS = 2000  # drawn for one item of `front` or `back`, its repeats and children included


class ItemError(Exception):
    """An item that cannot be drawn, because of a bad setting or of text that cannot be set."""

    def __init__(self, origin: Origin, error: LayoutError | TextError) -> None:
        super().__init__(error.cause)
        self.origin, self.error = origin, error


class Painter:
    def __init__(self, card: Box, typesetter: Typesetter, low_ink: bool) -> None:
        self._card, self._typesetter, self._low_ink = card, typesetter, low_ink
        self._looks: dict[tuple[object, ...], Appearance] = {}
        self._drawn = 0

    def paint(self, node: Node, scope: Scope) -> tuple[Shape, ...]:
        self._drawn = 0
        return tuple(self._item(node, self._card, scope))

    def _item(self, node: Node, parent: Box, scope: Scope) -> list[Shape]:
        try:
            if not _wanted(node, scope):
                return []
            look = self._look(node, parent, scope)
            shapes = [
                shape
                for box, within in _repeats(node, look, scope)
                for shape in self._content(node, box, look, within)
            ]
        except (LayoutError, TextError) as error:
            raise ItemError(node.item.origin, error) from None
        if node.item.crop:
            shapes = [Group(tuple(shapes), clip=Rect(*look.box, radius=look.radius))]
        return [_turned(shapes, look)] if look.angle else shapes

    def _look(self, node: Node, parent: Box, scope: Scope) -> Appearance:
        key = (node, parent, *[scope[name] for name in node.look_names])
        if key not in self._looks:
            self._looks[key] = appearance_of(node, parent, self._card, scope)
        return self._looks[key]

    def _content(self, node: Node, box: Box, look: Appearance, scope: Scope) -> Sequence[Shape]:
        self._drawn += 1 + len(node.children)
        if self._drawn > MOST_ITEMS:
            raise LayoutError(f"this draws more than {MOST_ITEMS:,} things", "repeat it less often")
        item = node.item
        if item.shape:
            return [figures.shape(item.shape, box, look, self._low_ink)]
        if node.kind == "items":
            return [shape for child in node.children for shape in self._item(child, box, scope)]
        if node.kind == "art":
            art = read(node, "art", scope, lambda value: value)
            return [figures.picture(art, box, item.crop)] if art else []
        text = read(node, node.kind, scope, as_text).strip()
        if not text:
            return []
        if node.kind == "text":
            return self._text(text, box, look)
        if node.kind == "icon":
            return [figures.picture(figures.icon(text, look.colour), box, item.crop)]
        return [figures.polygon(text, box, look)]

    def _text(self, text: str, box: Box, look: Appearance) -> tuple[Shape, ...]:
        try:
            return fit(
                self._typesetter.runs(text, look.setting.font, look.colour), Rect(*box), look.setting
            ).shapes
        except TextError as error:
            # Report a label at its own line, once, rather than for every card that shows it.
            if origin := self._typesetter.label_origin(text):
                raise ItemError(origin, LayoutError(error.cause, error.fix)) from None
            raise


def _wanted(node: Node, scope: Scope) -> bool:
    if "if_" in node.settings and not read(node, "if_", scope, bool):
        return False
    return "unless" not in node.settings or not read(node, "unless", scope, bool)


def _repeats(node: Node, look: Appearance, scope: Scope) -> Iterator[tuple[Box, Scope]]:
    if "each" not in node.settings:
        yield look.box, scope
        return
    things = read(node, "each", scope, _listed)
    share = look.box.columns if node.item.flow == "across" else look.box.rows
    for thing, cell in zip(things, share(len(things), look.gap), strict=True):
        if min(cell.width, cell.height) < 0.1:
            raise LayoutError(
                f"there is no room for {len(things)} of these", "enlarge the box, or narrow the gap"
            )
        yield cell, {**scope, node.item.as_: thing}


def _listed(value: object) -> tuple[object, ...]:
    if isinstance(value, int | float) or (isinstance(value, str) and value.isdecimal()):
        return tuple(range(1, int(number(value, 0, MOST_REPEATS)) + 1))
    if value is None or isinstance(value, str):
        value = tuple(word.strip() for word in as_text(value).split(",") if word.strip())
    if not isinstance(value, tuple):
        raise LayoutError(f"{describe(value)} is neither a list nor a count")
    number(len(value), 0, MOST_REPEATS)
    return value


def _turned(shapes: list[Shape], look: Appearance) -> Group:
    x, y = look.box.middle
    a, b, c, d, _, _ = at(0, 0, 1, look.angle)
    return Group(tuple(shapes), (a, b, c, d, x - a * x - c * y, y - b * x - d * y))
