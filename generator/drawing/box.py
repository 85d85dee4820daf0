"""A rectangle of room on a card or a sheet, and ways to share it out."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centre(self, width: float, height: float) -> Box:
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def split_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def split_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        return self.split_left(self.width - width - gap, gap)

    def split_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def split_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        return self.split_top(self.height - height - gap, gap)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list[Box]:
        """So many equal columns, or one for each share."""
        return [Box(x, self.y, width, self.height) for x, width in _shared(self.x, self.width, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list[Box]:
        return [Box(self.x, y, self.width, height) for y, height in _shared(self.y, self.height, shares, gap)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list[Box]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def _shared(
    start: float, whole: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    room, total = whole - gap * (len(weights) - 1), sum(weights)
    sizes = [room * weight / total for weight in weights]
    return list(zip(accumulate((size + gap for size in sizes), initial=start), sizes, strict=False))
