"""Laying a grid of pages over a board, so that the fewest have anything on them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from operator import or_

from generator.drawing.bounds import Bounds

Size = tuple[float, float]
_Span = tuple[float, float]
_OFFSETS = 32  # tried along each axis, besides the flush and the centred ones


@dataclass(frozen=True)
class Tile:
    column: int
    row: int
    ground: Bounds  # its own part of the board, from seam to seam


@dataclass(frozen=True)
class _Cuts:
    """One way to divide one axis."""

    start: float
    bands: tuple[int, ...]  # for each band, a bit for each box that reaches into it
    lopsided: float


def fewest_tiles(needed: Sequence[Bounds], sizes: Sequence[Size], whole: Bounds | None = None) -> list[Tile]:
    """The tiles, of one of these sizes, that cover every box and do not cut `whole`, in reading order."""
    return min((_tiles(needed, size, whole) for size in sizes), key=len)


def _tiles(needed: Sequence[Bounds], size: Size, whole: Bounds | None) -> list[Tile]:
    width, height = size
    across = _ways_to_cut(
        [(box.left, box.right) for box in needed], width, (whole.left, whole.right) if whole else None
    )
    down = _ways_to_cut(
        [(box.top, box.bottom) for box in needed], height, (whole.top, whole.bottom) if whole else None
    )

    def cost(pair: tuple[_Cuts, _Cuts]) -> tuple[int, float]:
        x, y = pair
        return sum(1 for column in x.bands for row in y.bands if column & row), x.lopsided + y.lopsided

    x, y = min(((x, y) for x in across for y in down), key=cost)
    return [
        Tile(i, j, Bounds(left=left, top=top, right=left + width, bottom=top + height))
        for j, row in enumerate(y.bands)
        for i, column in enumerate(x.bands)
        if column & row
        for left, top in [(x.start + i * width, y.start + j * height)]
    ]


def _ways_to_cut(spans: Sequence[_Span], step: float, whole: _Span | None) -> list[_Cuts]:
    (firsts, begun), (lasts, ended) = map(_in_order, zip(*spans, strict=True))
    low, high = firsts[0], lasts[-1]
    slack = -(high - low) % step
    ways = []
    for lead in (slack / 2, slack - 0.01, *(step * n / _OFFSETS for n in range(_OFFSETS))):
        start = low - max(0, lead)
        if whole and (whole[0] - start) // step != (whole[1] - start) // step:
            continue
        seams = [start + band * step for band in range(int((high - start) / step) + 2)]
        bands = tuple(
            begun[bisect_left(firsts, far)] & ~ended[bisect_right(lasts, near)]
            for near, far in pairwise(seams)
        )
        ways.append(_Cuts(start, bands, abs(lead - slack / 2)))
    return ways


def _in_order(edges: Sequence[float]) -> tuple[list[float], list[int]]:
    """The boxes' edges, sorted; and for the first none, one, two and so on, a bit for each box."""
    order = sorted(range(len(edges)), key=edges.__getitem__)
    return [edges[box] for box in order], list(accumulate((1 << box for box in order), or_, initial=0))
