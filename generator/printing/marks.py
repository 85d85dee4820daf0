"""Bleed and cut marks round a block of pieces."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from generator.art.theme import INK, PAPER
from generator.drawing.cut_outs import CUT_LINE, Outline
from generator.drawing.shapes import Drawing, Point, Polyline, Rect, Style
from generator.printing.placement import Block, PrintArea

OUTER_BLEED = 2.0  # where a piece has no neighbour, there is room for this much at least
CORNER_ARM = 1.0  # how far a mark runs along a piece's edge, so that it outlasts the first cut
_REACH = 5.0  # how far a mark runs out from the block
_REACH_BETWEEN = 2.5  # and towards another block
_MARK = Style(stroke=INK, width=0.15)
_HALO = Style(stroke=PAPER, width=0.4)  # shows the mark on dark art

Span = tuple[float, float]


@lru_cache(maxsize=64)
def cut_line(outline: Outline, bleed: float) -> Drawing:
    """On the true edge. Its halo lies in the waste, so that none is left on the piece."""
    halo = (outline.shape(Style(stroke=PAPER, width=0.2, rounded=True), 0.16),) if bleed >= 0.3 else ()
    return Drawing(outline.width, outline.height, (*halo, outline.shape(CUT_LINE)))


def bleed_boxes(block: Block, area: Rect) -> Iterator[Rect]:
    """How much of each piece's art is printed, measured from the piece's top left corner."""
    pieces, columns = block.pieces, block.columns
    inner, outer = pieces.bleed, max(pieces.bleed, OUTER_BLEED)
    for number, slot in enumerate(block.slots()):
        last = number % columns == columns - 1 or number == pieces.count - 1
        left = min(inner if number % columns else outer, slot.x - area.x)
        top = min(inner if number >= columns else outer, slot.y - area.y)
        right = min(outer if last else inner, area.x + area.width - slot.x - slot.width)
        bottom = min(
            inner if number + columns < pieces.count else outer, area.y + area.height - slot.y - slot.height
        )
        yield Rect(-left, -top, left + slot.width + right, top + slot.height + bottom)


@lru_cache(maxsize=64)
def cut_marks(block: Block, frame: PrintArea, arm: float, *, first: bool, last: bool) -> Drawing:
    """Marks on every cut line: outside the block, across each gutter, and `arm` into each corner.

    `first` and `last` say that no other block lies above, and below.
    """
    area, pieces = frame.area, block.pieces
    columns = min(block.columns, pieces.count)
    xs = _edges(block.x, columns, pieces.size[0], pieces.pitch[0])
    ys = _edges(block.y, block.rows, pieces.size[1], pieces.pitch[1])
    left, right = max(xs[0] - _REACH, area.x), min(xs[-1] + _REACH, area.x + area.width)
    top = max(ys[0] - (_REACH if first else _REACH_BETWEEN + pieces.bleed), area.y)
    bottom = min(ys[-1] + (_REACH if last else _REACH_BETWEEN + pieces.bleed), area.y + area.height)
    lines: list[tuple[Point, Point]] = []
    lines += [((x, a), (x, b)) for x in dict.fromkeys(xs) for a, b in _spans(ys, top, bottom, arm)]
    lines += [((a, y), (b, y)) for y in dict.fromkeys(ys) for a, b in _spans(xs, left, right, arm)]
    return Drawing(*frame.page, tuple(Polyline(line, style) for style in (_HALO, _MARK) for line in lines))


def _edges(start: float, count: int, length: float, pitch: float) -> list[float]:
    return [round(start + number * pitch + side, 4) for number in range(count) for side in (0, length)]


def _spans(edges: list[float], start: float, end: float, arm: float) -> list[Span]:
    """The stretches of a cut line that lie off the pieces, each carried on by `arm` at both ends."""
    stops = [
        start,
        *(edge + (-arm if number % 2 else arm) for number, edge in enumerate(edges)),
        end,
    ]
    return [(a, b) for a, b in zip(stops[::2], stops[1::2], strict=True) if b - a > 0.01]
