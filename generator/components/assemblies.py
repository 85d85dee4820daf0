"""Pieces that are folded from the flat: a die's net and its stickers, and a figure that stands."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from generator.art.colours import mix
from generator.art.pen import moved
from generator.art.theme import BLEED, MIST, PAPER
from generator.drawing.box import Box
from generator.drawing.cut_outs import CutOut, Outline, Ring, corners, fold_lines, joined, outline_of
from generator.drawing.shapes import Drawing, Group, Polyline, Rect, Shape, Style, Use, at

FACES = 6
STICKER_MARGIN = 1.0  # mm of a blank die that show round a sticker, clear of its rounded edges
# Each face's column and row. As on any die, the first is opposite the sixth, and the second the fifth.
_CROSS = ((1, 0), (0, 1), (1, 1), (3, 1), (2, 1), (1, 2))
# The edges that have a tab to glue: the face, and which of its sides, clockwise from the top.
_TABS = ((0, 3), (0, 0), (0, 1), (5, 1), (5, 2), (5, 3), (3, 1))
_PLINTH = 0.1  # the share of a shaped figure's height that is left whole, to join it to its base


def die_net(faces: Sequence[Drawing], title: str) -> CutOut:
    side = faces[0].width
    depth = min(0.3 * side, 8)
    boxes = [Box(column * side, depth + row * side, side, side) for column, row in _CROSS]
    edges = [list(pairwise((*corners(box), corners(box)[0]))) for box in boxes]
    tabs = [_tab(*edges[face][edge], depth) for face, edge in _TABS]
    shapes: list[Shape] = []
    for face, box, (column, row) in zip(faces, boxes, _CROSS, strict=True):
        left, beyond = BLEED * (column == 0), BLEED * (row == 1 and column != 1)
        bled = Rect(-left, -beyond, side + left, side + 2 * beyond)
        shapes.append(Group((Use(face),), at(box.x, box.y), bled))
    shapes += [Polyline(tab, Style(mix(MIST, PAPER, 0.4)), closed=True) for tab in tabs]
    folds = (*edges[2], edges[4][1], *(edges[face][edge] for face, edge in _TABS))
    size = (4 * side + depth, 3 * side + 2 * depth)
    outline = Outline(*size, "free", rings=joined([*map(corners, boxes), *tabs]))
    return CutOut(*size, (*shapes, *fold_lines(folds)), title, outline=outline, folds=folds)


def _tab(start: tuple[float, float], end: tuple[float, float], depth: float) -> Ring:
    first, last = complex(*start), complex(*end)
    along = (last - first) / abs(last - first) * depth
    points = (first, first + along * (1 - 1j), last - along * (1 + 1j), last)
    return tuple((point.real, point.imag) for point in points)


def sticker(face: Drawing) -> CutOut:
    """The middle of the face, at true size."""
    side = face.width - 2 * STICKER_MARGIN
    art = Use(face, at(-STICKER_MARGIN, -STICKER_MARGIN))
    return CutOut(side, side, (art,), face.title, outline=Outline(side, side, radius=side / 7))


def stand_up(front: Drawing, back: Drawing, colour: str | None) -> CutOut:
    """The front, the base and the back in one strip, foot to foot, so that a figure may have any outline.

    The two sides are glued together, and the base folds out flat beneath them, twice as thick.
    """
    width, height = front.width, front.height
    half = max(height / 4, 6)  # how far the base reaches in front, and behind
    length, plinth = 2 * height + 4 * half, height * _PLINTH
    behind = (-1, 0, 0, -1, width, length)
    base = Box(0, height - plinth, width, 4 * half + 2 * plinth)
    rings = joined(
        [
            *outline_of(front).polygons(),
            *(moved(ring, behind) for ring in outline_of(back).polygons()),
            corners(base),
        ]
    )
    side = Rect(-BLEED, -BLEED, width + 2 * BLEED, height + BLEED)
    ys = [height + step * half for step in (0, 1, 3, 4)]
    folds = tuple(((0.0, y), (width, y)) for y in ys)
    tops = (Rect(-BLEED, y, width + 2 * BLEED, half, Style(colour)) for y in ys[::2])
    shapes: tuple[Shape, ...] = (
        Group((Use(front),), clip=side),
        Group((Use(back),), behind, side),
        *tops,
        *fold_lines(folds),
    )
    return CutOut(
        width, length, shapes, front.title, outline=Outline(width, length, "free", rings=rings), folds=folds
    )
