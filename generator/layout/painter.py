"""A layout's items as shapes."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from generator.art.colours import contrast, on
from generator.art.pen import areas
from generator.art.theme import PAPER
from generator.drawing.box import Box
from generator.drawing.cut_outs import Outline, Ring
from generator.drawing.qr import LONGEST_CODE, SMALLEST_MODULE, qr_code
from generator.drawing.shapes import Drawing, Group, Picture, Rect, Shape, Style, at
from generator.drawing.text import TextError, fit
from generator.layout import figures
from generator.layout.appearance import Appearance, appearance_of, read
from generator.layout.bleeding import covering, is_finished
from generator.layout.format import Item
from generator.layout.grids import Cell, cells, ruling
from generator.layout.nodes import Node
from generator.layout.own_files import OwnFiles
from generator.layout.restyling import faded, text_outlines, tinted
from generator.layout.typesetter import Typesetter
from generator.layout.values import LayoutError, LayoutValues, as_text, colour, describe, number
from generator.loading.pictures import read_picture
from generator.loading.sheets.cells import Figure
from generator.model.pictures import PictureFile
from generator.model.problems import InputError, Origin
from generator.notes import note

MOST_REPEATS = 100
MOST_ITEMS = 2000  # drawn for one item of `front` or `back`, its repeats and children included


class ItemError(Exception):
    """An item that cannot be drawn. With no origin, the fault is in what the card gave it."""

    def __init__(self, origin: Origin | None, cause: str, fix: str) -> None:
        super().__init__(cause)
        self.origin, self.cause, self.fix = origin, cause, fix


class Painted(NamedTuple):
    shapes: tuple[Shape, ...]
    errors: tuple[ItemError, ...]


class Painter:
    def __init__(self, outline: Outline, typesetter: Typesetter, files: OwnFiles, low_ink: bool) -> None:
        self._outline, self._card = outline, Box(0, 0, outline.width, outline.height)
        self._files, self._low_ink = files, low_ink
        self._typesetter = typesetter.with_icons(files.icons)
        self._looks: dict[tuple[object, ...], Appearance] = {}
        self._drawn = 0
        self._errors: list[ItemError] = []
        self.coloured: dict[Node, bool] = {}  # whether its `fill` has changed any picture so far
        self.from_cards: Collection[str] = ()  # the names whose values come from a card

    def paint(self, node: Node, scope: LayoutValues) -> Painted:
        """A bad setting stops the painting. Text or a picture that fails does not, so that all are told."""
        self._drawn, self._errors = 0, []
        try:
            return Painted(tuple(self._item(node, self._card, scope)), tuple(self._errors))
        except ItemError as error:
            return Painted((), (*self._errors, error))

    def _item(self, node: Node, parent: Box, scope: LayoutValues) -> list[Shape]:
        try:
            if not _wanted(node, scope):
                return []
            look = self._look(node, parent, scope)
            shapes = [
                shape
                for box, within in _repeats(node, look, scope)
                for shape in self._content(node, box, look, within)
            ]
        except LayoutError as error:
            raise ItemError(node.item.origin, error.cause, error.fix) from None
        if look.opacity < 1:
            shapes = faded(shapes, look.opacity)
        if node.item.is_cropped:
            shapes = [Group(tuple(shapes), clip=Rect(*look.box, radius=look.radius))]
        return [_turned(shapes, look)] if look.angle else shapes

    def _look(self, node: Node, parent: Box, scope: LayoutValues) -> Appearance:
        key = (node, parent, *[scope[name] for name in node.look_names])
        if key not in self._looks:
            self._looks[key] = appearance_of(
                node, parent, self._card, scope, self._files.fonts[node.item.font, node.item.weight]
            )
        return self._looks[key]

    def _content(self, node: Node, box: Box, look: Appearance, scope: LayoutValues) -> Sequence[Shape]:
        self._drawn += 1 + len(node.children)
        if self._drawn > MOST_ITEMS:
            raise LayoutError(f"this draws more than {MOST_ITEMS:,} things", "repeat it less often")
        item = node.item
        if item.grid:
            return self._grid(node, cells(item.grid, item.order, box, look.grid), look, scope)
        if item.shape == "outline":
            return [figures.outline(self._outline, box, look)]
        if item.shape:
            return [figures.shape(item.shape, box, look, self._low_ink)]
        if node.kind == "items":
            return [shape for child in node.children for shape in self._item(child, box, scope)]
        if node.kind in ("art", "icon", "image"):
            drawing = self._picture(node, look, scope)
            return [self._placed(drawing, node, box, look)] if drawing else []
        text = read(node, node.kind, scope, as_text).strip()
        if node.kind == "qr":
            return _qr(text, node, box, look)
        if not text:
            return []
        return (
            self._text(text, box, look, item) if node.kind == "text" else [figures.polygon(text, box, look)]
        )

    def _grid(self, node: Node, grid: list[Cell], look: Appearance, scope: LayoutValues) -> list[Shape]:
        def setting(key: str, within: LayoutValues, convert: Callable[[object], str]) -> str:
            return read(node, key, within, convert) if key in node.settings else ""

        self._drawn += len(grid) // 10  # cells are quick to draw, and have a limit of their own
        listed = read(node, "labels", scope, _labels) if "labels" in node.settings else []
        if len(listed) > len(grid):
            raise LayoutError(f"there are {len(listed)} labels for {len(grid)} cells", "remove some")
        grounds: dict[str, list[Ring]] = {}
        words: list[Shape] = []
        for cell, label in zip_longest(grid, listed):
            assert cell
            within = {**scope, **cell.names}
            within["label"] = label = label or setting("label", within, as_text).strip()
            fill, ink = (setting(key, within, _colour_or_none) for key in ("fill", "label_colour"))
            grounds.setdefault(fill, []).append(cell.corners)
            ink = ink or on(fill or PAPER)
            lettering = replace(look, colour=ink, style=Style(), setting=replace(look.setting, fill=ink))
            words += self._text(label, cell.room, lettering, node.item) if label else ()
        fills = (shape for fill, rings in grounds.items() if fill for shape in areas(rings, fill))
        return [*fills, *(ruling(grid, look.style) if look.style.stroke else ()), *words]

    def _placed(self, drawing: object, node: Node, box: Box, look: Appearance) -> Shape:
        item = node.item
        if not isinstance(drawing, Picture):
            self.coloured[node] = True
            return figures.picture(drawing, box, item.is_cropped)
        if (item.fill and look.style.fill and not item.art) or (item.icon and look.style.stroke):
            recoloured = tinted(drawing, look.colour)
            self.coloured[node] = self.coloured.get(node, False) or bool(recoloured)
            drawing = recoloured or drawing
        if item.bleed and not look.angle % 180:
            cut = _within(box, self._card)
            if cut != box and min(cut.width, cut.height) > 0 and is_finished(drawing, cut, box):
                return covering(drawing, cut, box)
        return figures.picture(drawing, box, item.is_cropped)

    def _picture(self, node: Node, look: Appearance, scope: LayoutValues) -> object:
        value = read(node, node.kind, scope, lambda value: value)
        if isinstance(value, PictureFile):
            return figures.own_emblem(value) if node.kind == "icon" else read_picture(value)
        if node.kind == "art" or isinstance(value, Drawing):
            return value
        if not (name := as_text(value).strip()):
            return None
        if node.kind == "icon":
            return self._typesetter.own_icon(name) or figures.icon(name, look.colour)
        from_card = any(each in self.from_cards for each in node.settings["image"].names)
        try:
            whole_cell = any(scope.get(each) == name for each in self.from_cards)
            return self._files.picture(name, node.item.origin, from_cell=from_card and whole_cell)
        except InputError as error:
            origin = None if from_card else node.item.origin
            self._errors += [ItemError(origin, problem.cause, problem.fix) for problem in error.problems]
            return None

    def _text(self, text: str, box: Box, look: Appearance, item: Item) -> tuple[Shape, ...]:
        runs = self._typesetter.runs(text, look.setting.font, look.colour, markup=item.markup)
        try:
            shapes = fit(runs, Rect(*box), look.setting).shapes
        except TextError as error:
            # Report a label at its own line, once, rather than for every card that shows it.
            self._errors.append(ItemError(self._typesetter.label_origin(text), error.cause, error.fix))
            return ()
        stroke, width = look.style.stroke, look.style.width
        return (*text_outlines(shapes, stroke, width), *shapes) if stroke and width else shapes


def _qr(text: str, node: Node, box: Box, look: Appearance) -> list[Shape]:
    if not text:
        if "page_url" in node.settings["qr"].names:
            fix = "give the game a site-url, or use --site-url"
            note("this QR code is left out, since there is no site for it to lead to", fix, node.item.origin)
        return []
    if len(text.encode()) > LONGEST_CODE:
        raise LayoutError(
            f"qr: this is more than the {LONGEST_CODE} bytes that a code may hold", "shorten it"
        )
    if contrast(look.colour, PAPER) < 3:
        raise LayoutError("fill: a QR code this pale cannot be scanned", "use a darker colour")
    code = qr_code(text, look.colour if node.item.fill else "#000000")
    if min(box.width, box.height) < (least := ceil(code.width * SMALLEST_MODULE)):
        raise LayoutError("this QR code is too small to be scanned", f"make it at least {least} mm each way")
    return [figures.picture(code, box, cover=False)]


def _labels(value: object) -> list[str]:
    """A dash, or nothing between two commas, leaves a cell blank."""
    words = map(as_text, value) if isinstance(value, tuple) else as_text(value).split(",")
    return ["" if word.strip() == "-" else word.strip() for word in words]


def _colour_or_none(value: object) -> str:
    return colour(value) if value else ""


def _within(box: Box, card: Box) -> Box:
    left, top = max(box.x, card.x), max(box.y, card.y)
    return Box(left, top, min(box.right, card.right) - left, min(box.bottom, card.bottom) - top)


def _wanted(node: Node, scope: LayoutValues) -> bool:
    if "if_" in node.settings and not read(node, "if_", scope, bool):
        return False
    if "unless" in node.settings and read(node, "unless", scope, bool):
        return False
    # With nothing to repeat it needs no box, which may well come to nothing too.
    return "each" not in node.settings or bool(read(node, "each", scope, _listed))


def _repeats(node: Node, look: Appearance, scope: LayoutValues) -> Iterator[tuple[Box, LayoutValues]]:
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
    if isinstance(value, int | float | Figure) or (isinstance(value, str) and value.isdecimal()):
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
