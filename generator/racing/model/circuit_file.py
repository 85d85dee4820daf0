"""A circuit as a player writes it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from generator.model.fields import DERIVED, Between, Id, Name, Ref
from generator.model.problems import NOWHERE, Origin
from generator.racing.model.road import MOST_ROWS, Complaint, GridPlan, LaneCount, RoadSection, Rows
from generator.racing.model.track_style import TrackStyle

MOST_SECTIONS = 200


@dataclass(frozen=True, kw_only=True)
class CircuitFile:
    """A circuit file: straights and bends in driving order, from the line."""

    format: Annotated[int, Between(1, 1)] = 1
    id: Annotated[Id, "by default, the file's name"] = ""
    name: Name
    game: Annotated[str, Ref("game")]
    about: str = ""
    laps: Annotated[int, Between(1, 20)] = 3
    lanes: Annotated[LaneCount, "wherever a section does not say"] = 3
    infield: Annotated[Literal["left", "right"] | None, "the driver's side that lane a is on"] = None
    heading: Annotated[float | None, Between(0, 360), "at the line: 0 is up the board, 90 to its right"] = (
        None
    )
    scenery: Annotated[Literal["park", "town", "desert"], "what is drawn round the road"] = "park"
    grid: GridPlan = field(default=GridPlan())
    restart_line: Annotated[Rows | None, "in a game with restarts: the row before it"] = None
    second_line: Annotated[
        Rows | None, "with a level crossing: the row before it; by default, half a lap on"
    ] = None
    sections: Annotated[tuple[RoadSection, ...], Between(1, MOST_SECTIONS)]
    style: Annotated[TrackStyle, DERIVED] = field(default=TrackStyle(title=""), compare=False)  # its game's
    origin: Origin = NOWHERE

    @property
    def rows(self) -> int:
        return sum(section.row_count for section in self.sections)

    @property
    def widest(self) -> int:
        return max(self.lanes_of(section) for section in self.sections)

    @property
    def infield_side(self) -> int:
        """1 for the driver's right, -1 for the left. A figure of eight goes by its first bend."""
        if self.infield:
            return 1 if self.infield == "right" else -1
        turns = [section.turn for section in self.sections if section.turn]
        total = sum(turns)
        return 1 if (total if abs(total) >= 180 or not turns else turns[0]) > 0 else -1

    def lanes_of(self, section: RoadSection) -> int:
        return section.lanes or self.lanes

    def spans(self) -> list[tuple[RoadSection, range]]:
        """Each section with the numbers of its rows."""
        spans = []
        first = 1
        for section in self.sections:
            spans.append((section, range(first, first + section.row_count)))
            first += section.row_count
        return spans

    def problems(self) -> Iterator[Complaint]:
        if self.sections and not 1 <= self.rows <= MOST_ROWS:
            yield "sections", f"the circuit has {self.rows} rows", f"it may have from 1 to {MOST_ROWS}"
