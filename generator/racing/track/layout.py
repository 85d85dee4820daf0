"""Where everything lies on the table: millimetres, with y down and angles in degrees clockwise from x."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from generator.drawing.bounds import Bounds
from generator.racing.model.road import RoadSection

Point = tuple[float, float]
Line = tuple[Point, ...]

_DEGREES_A_CHORD = 5


@dataclass(frozen=True)
class Pose:
    x: float
    y: float
    heading: float

    def advanced(self, length: float, turn: float) -> Pose:
        """The end of an arc that starts here and turns to the right."""
        half = math.radians(turn) / 2
        chord = length * math.sin(half) / half if half else length
        towards = math.radians(self.heading) + half
        return Pose(
            self.x + chord * math.cos(towards), self.y + chord * math.sin(towards), self.heading + turn
        )

    def beside(self, right: float) -> Point:
        angle = math.radians(self.heading)
        return self.x - right * math.sin(angle), self.y + right * math.cos(angle)


@dataclass(frozen=True, kw_only=True)
class Row:
    """One row of the road. `along` runs from 0 at its rear boundary to 1 at its front one, and `across`
    from 0 at the infield edge to 1 at the outer edge. `beyond` adds mm outward, or inward if negative.
    """

    number: int
    section: RoadSection
    start: Pose  # the middle of its rear boundary
    length: float
    turn: float  # positive to the right
    widths: tuple[float, float]  # of the road at the rear and the front, without the pit lane
    infield: int  # 1 when lane a is on the driver's right, -1 on the left
    lanes: int  # how many equal lanes the road is divided into here, closed ones included
    pit: float = 0  # the width of the apron or pit lane beside it
    _poses: dict[float, Pose] = field(default_factory=dict, init=False, repr=False, compare=False)

    def pose(self, along: float) -> Pose:
        # Every lane's edges pass the same few places.
        if along not in self._poses:
            self._poses[along] = self.start.advanced(self.length * along, self.turn * along)
        return self._poses[along]

    def point(self, along: float, across: float, beyond: float = 0) -> Point:
        width = self.widths[0] + (self.widths[1] - self.widths[0]) * along
        return self.pose(along).beside(-self.infield * ((across - 0.5) * width + beyond))

    def line(self, across: float, beyond: float = 0) -> Line:
        """A line that follows the road through this row."""
        chords = max(1, math.ceil(abs(self.turn) / _DEGREES_A_CHORD))
        return tuple([self.point(step / chords, across, beyond) for step in range(chords + 1)])

    def outline(self, margin: float = 0) -> Line:
        """The road and its pit lane, with a margin on both sides."""
        return self.line(0, -self.pit - margin) + self.line(1, margin)[::-1]


@dataclass(frozen=True, kw_only=True)
class Cell:
    """The ground of one space."""

    outline: Line
    centre: Point  # where a counter stands
    heading: float


@dataclass(frozen=True, kw_only=True)
class Layout:
    rows: tuple[Row, ...]  # row 1 first; its rear boundary is the line
    cells: dict[str, Cell]  # by the space's name, the pit lane's included
    barriers: tuple[Line, ...]
    underpass: Row | None  # the road beneath a bridge; it has no spaces, and the number of the row before it
    bounds: Bounds  # of the road with its verges; the top left is (0, 0)
    closed: bool  # the last row meets the first

    def row(self, number: int) -> Row:
        return self.rows[(number - 1) % len(self.rows)]
