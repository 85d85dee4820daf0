"""Pictures of shaped pieces and of dice, arranged as Tabletop Simulator's own objects take them."""

from __future__ import annotations

from collections.abc import Sequence

from generator.drawing.cut_outs import HEX, Outline, outline_of
from generator.drawing.shapes import Drawing, Group, Rect, Use, at, centred

BOX, HEXAGON, CIRCLE, ROUNDED = range(4)  # a tile's `Type`
CARD_TYPES = {HEXAGON: 3, CIRCLE: 4}  # a card's; any other has the usual rounded corners
_DIE_ROWS = ((2, 4, 5), (1, 3, 6))  # the lower two of its template's three


def tile_type(outline: Outline) -> int | None:
    """None: no tile has this shape, so it is a token, which is cut along its picture's edge."""
    if outline.form == "rectangle":
        return ROUNDED if outline.radius else BOX
    short, long = sorted((outline.width, outline.height))
    is_regular = outline.form == "hexagon" and abs(long - short * HEX) < 0.01
    return CIRCLE if outline.form == "circle" else HEXAGON if is_regular else None


def untrimmed(side: Drawing, *, is_back: bool = False) -> Drawing:
    """For a tile, which trims its own picture. A hex lies in a square, with its points to the sides."""
    outline = outline_of(side)
    if outline.is_plain or tile_type(outline) is None:
        return side
    if outline.form != "hexagon":
        return Drawing(side.width, side.height, side.shapes)
    size, turn = max(side.width, side.height), (-90 if is_back else 90) * (side.height > side.width)
    return Drawing(size, size, (centred(side, size / 2, size / 2, angle=turn),))


def die_picture(faces: Sequence[Drawing]) -> Drawing:
    side = faces[0].width
    shapes = (
        Group((Use(faces[number - 1]),), at(column * side, row * side), Rect(0, 0, side, side))
        for row, numbers in enumerate(_DIE_ROWS, 1)
        for column, number in enumerate(numbers)
    )
    return Drawing(3 * side, 3 * side, tuple(shapes))
