"""How a game dresses an imported road. A game overrides what it does its own way."""

from __future__ import annotations

from collections.abc import Callable

from generator.racing.model.circuit_file import Plan, Section
from generator.racing.track.sizes import ROW


class ImportHabits:
    row_length = ROW  # mm, on average

    def bend(self, plan: Plan, bend: Section, fits: Callable[[Section], bool]) -> Section:
        """One bend, while rows are still being shared out."""
        return bend

    def boundaries(self, rows: int, crossing: int | None) -> list[int]:
        """The rows after which a section must end. `crossing` is the last row before its first pass."""
        return []

    def road(self, sections: list[Section]) -> list[Section]:
        """The whole lap, before it is fitted to the outline."""
        return sections

    def corners(self, plan: Plan, corners: list[list[Section]]) -> list[list[Section]]:
        """The bends of each corner, once their shape is final."""
        return corners
