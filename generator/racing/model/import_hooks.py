"""How a game dresses an imported road. A game overrides what it does its own way."""

from __future__ import annotations

from collections.abc import Callable

from generator.racing.model.road import Road, RoadSection
from generator.racing.model.sizes import ROW


class ImportHooks:
    row_length = ROW  # mm, on average

    def bend(self, plan: Road, bend: RoadSection, fits: Callable[[RoadSection], bool]) -> RoadSection:
        """One bend, while rows are still being shared out."""
        return bend

    def boundaries(self, rows: int, crossing: int | None) -> list[int]:
        """The rows after which a section must end. `crossing` is the last row before its first pass."""
        return []

    def road(self, sections: list[RoadSection]) -> list[RoadSection]:
        """The whole lap, before it is fitted to the outline."""
        return sections

    def corners(self, plan: Road, corners: list[list[RoadSection]]) -> list[list[RoadSection]]:
        """The bends of each corner, once their shape is final."""
        return corners
