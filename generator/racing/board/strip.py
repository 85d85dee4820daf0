"""Rows of a circuit pulled straight: where each space lies in a diagram."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import atan2, degrees

from generator.drawing.shapes import Point
from generator.racing.model.circuit import PIT_LANE, Circuit, Space

LANE = 7.6


def rows_of(space: Space, circuit: Circuit) -> list[int]:
    """The rows that a space covers, rearmost first."""
    return [wrapped(row, circuit) for row in range(space.row - space.length + 1, space.row + 1)]


def wrapped(row: int, circuit: Circuit) -> int:
    return (row - 1) % circuit.rows + 1


def joined_rows(circuit: Circuit) -> set[int]:
    """The rows from which a long space or an arrow runs on into the next."""
    inside = {row for space in circuit.spaces.values() for row in rows_of(space, circuit)[:-1]}
    return inside | {circuit.spaces[name].row for arrow in circuit.arrows for name in arrow.spaces[:-1]}


def lane_index(space: Space) -> int:
    return ord(space.lane) - ord("a")


@dataclass(frozen=True)
class Stretch:
    """Consecutive rows in a straight line."""

    rows: tuple[int, ...]
    origin: Point  # the rear of the first row, on the inside edge of lane a
    forward: Point = (1, 0)
    outward: Point = (0, 1)
    lettered: bool = True  # the lane letters stand before it

    def at(self, along: float, across: float) -> Point:
        return (
            self.origin[0] + along * self.forward[0] + across * self.outward[0],
            self.origin[1] + along * self.forward[1] + across * self.outward[1],
        )

    @property
    def angle(self) -> float:
        return degrees(atan2(self.forward[1], self.forward[0]))


@dataclass(frozen=True)
class Cell:
    """A space, or as much of a long one as its stretch shows."""

    space: Space
    stretch: Stretch
    rear: float
    front: float
    inner: float
    outer: float

    def at(self, along: float, across: float) -> Point:
        """A point by its share of the way from the rear to the front, and from the inside out."""
        return self.stretch.at(
            self.rear + along * (self.front - self.rear), self.inner + across * (self.outer - self.inner)
        )

    @property
    def across(self) -> float:
        """How far out a car stands: on a deep apron, the one at the bottom of the stack."""
        return (max(self.inner, -LANE) + self.outer) / 2

    @property
    def centre(self) -> Point:
        return self.stretch.at((self.rear + self.front) / 2, self.across)

    @property
    def outline(self) -> tuple[Point, ...]:
        return (self.at(0, 0), self.at(1, 0), self.at(1, 1), self.at(0, 1))


@dataclass(frozen=True, kw_only=True)
class Gauge:
    """The sizes that all the stretches of a strip share."""

    pitch: float  # a row's length
    lane: float
    lanes: int
    pit: float  # the depth of the apron or pit lane

    @property
    def road(self) -> float:
        return self.lane * self.lanes


@dataclass(frozen=True, eq=False)
class Strip:
    circuit: Circuit
    gauge: Gauge
    stretches: tuple[Stretch, ...]
    width: float
    height: float
    crossed: bool = False  # its two stretches cross, as the roads do

    @cached_property
    def pieces(self) -> tuple[Cell, ...]:
        spaces = self.circuit.spaces.values()
        # Lanes that fork spread over the whole road, so that each lies against both its branches.
        forks = self.circuit.forks
        lanes = Counter(space.row for space in spaces if space.lane != PIT_LANE and forks)
        pieces = []
        for stretch in self.stretches:
            places = {row: place for place, row in enumerate(stretch.rows)}
            for space in spaces:
                if shown := [places[row] for row in rows_of(space, self.circuit) if row in places]:
                    pieces.append(self._cell(space, stretch, shown, lanes[space.row] or self.gauge.lanes))
        return tuple(pieces)

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """Where a car on each space stands."""
        return {cell.space.name: cell for cell in self.pieces}

    def _cell(self, space: Space, stretch: Stretch, places: list[int], lanes: int) -> Cell:
        rear, front = min(places) * self.gauge.pitch, (max(places) + 1) * self.gauge.pitch
        if space.lane == PIT_LANE:
            return Cell(space, stretch, rear, front, -self.gauge.pit, 0)
        lane = self.gauge.road / lanes
        return Cell(space, stretch, rear, front, lane * lane_index(space), lane * (lane_index(space) + 1))
