"""How wide the road is, and how long a section must be for each of its spaces to hold a counter."""

from __future__ import annotations

import math

from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import CROSSING_ROWS, RoadSection
from generator.racing.model.sizes import (
    CAR_LENGTH,
    CAR_WIDTH,
    FLARE_ROWS,
    LANE,
    PARAPET,
    PIT,
    ROW,
    SPARE,
    SQUARE,
)

_MARGIN = SPARE + 0.25  # a little more than the check asks, since outlines are made of chords
# Below these radii a counter's corners hang over the lane's outer edge, however long the space.
_TIGHTEST_LANE = 20.0
_TIGHTEST_PIT = 30.0
_TIGHTEST_FLARE = 80.0
# Where the road flares, counters stand askew: a row needs more length, and can use less of its angle.
_SLANT, _SLANT_SHARE = 3.5, 0.75


def road_widths(plan: CircuitFile) -> list[float]:
    """The road's width at each row boundary, from the line round to the line again."""
    usual = plan.widest * LANE
    level = [edge for s, rows in plan.spans() if s.crossing == "level" for edge in (rows[0] - 1, *rows)]
    widths, lap = [], plan.rows
    for edge in range(lap + 1):
        away = min((min((edge - at) % lap, (at - edge) % lap) for at in level), default=FLARE_ROWS)
        widths.append(usual + (CROSSING_ROWS * SQUARE - usual) * max(0, 1 - away / FLARE_ROWS))
    return widths


def pit_width(plan: CircuitFile, section: RoadSection) -> float:
    return PIT if plan.style.apron or section.pits else 0


def counter_inset(radius: float) -> float:
    """How far inside the middle of a curved lane a straight counter sits best."""
    return CAR_LENGTH**2 / 16 / (radius + CAR_WIDTH / 2)


def least_radius(inside: float, angle: float, *, pit: bool = False) -> float:
    """The road's radius at which a counter fits a space of `angle` degrees, `inside` mm further in."""
    half = math.radians(min(angle, 150)) / 2
    counter = CAR_WIDTH / 2 + _MARGIN + (CAR_LENGTH / 2 + _MARGIN) / math.tan(half)
    return inside + max(counter + counter_inset(counter), _TIGHTEST_PIT if pit else _TIGHTEST_LANE)


class Room:
    """The lengths, along the middle of the road, that one plan's sections may have."""

    def __init__(self, plan: CircuitFile) -> None:
        self._plan = plan
        self._side = plan.infield_side
        widths = road_widths(plan)
        self._widths = [max(widths[rows.start - 1 : rows.stop]) for _, rows in plan.spans()]
        self._flared = [len(set(widths[rows.start - 1 : rows.stop])) > 1 for _, rows in plan.spans()]

    def least(self, index: int, turn: float) -> float:
        section, width = self._plan.sections[index], self._widths[index]
        rows, lanes = section.row_count, self._plan.lanes_of(section)
        slant = rows * _SLANT * self._flared[index]
        if not turn:
            return rows * (CAR_LENGTH + 2 * _MARGIN) + slant
        inward = math.copysign(1, turn) * self._side
        angle = abs(turn) / rows * (_SLANT_SHARE if slant else 1)
        radii = [
            least_radius(inward * width * (0.5 - (lane + 0.5) / lanes), angle * (rows // spaces))
            for lane, spaces in enumerate(section.spaces or (rows,) * lanes)
        ]
        if pit_width(self._plan, section):
            radii.append(least_radius(inward * (width + PIT) / 2, angle, pit=True))
        return max(*radii, _TIGHTEST_FLARE if slant else 0) * math.radians(abs(turn)) + slant

    def wanted(self, index: int) -> float:
        """The length as written, or else the usual one."""
        section = self._plan.sections[index]
        if section.crossing == "level":
            return CROSSING_ROWS * SQUARE
        if section.crossing == "under":
            return self._widths[index] + pit_width(self._plan, section) + 2 * PARAPET
        if section.radius:
            return section.radius * math.radians(abs(section.turn))
        return section.length or max(section.row_count * ROW, self.least(index, section.turn))
