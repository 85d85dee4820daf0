"""The stretches of road that a circuit file lists."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Protocol

from generator.model.fields import Between, Form, Id
from generator.model.problems import NOWHERE, Origin

LANES = "abcdef"
MOST_ROWS = 400
CROSSING_ROWS = 3
SPEED_STEP = 20

Rows = Annotated[int, Between(1, MOST_ROWS)]
LaneCount = Annotated[int, Between(1, len(LANES))]
Degrees = Annotated[float, Between(0.1, 300)]
Limit = Annotated[int, Between(SPEED_STEP, 400)]
Lanes = Annotated[tuple[Id, ...], Form("words")]
Complaint = tuple[str, str, str]


@dataclass(frozen=True, kw_only=True)
class ArrowPlan:
    """A racing line with a limit of its own."""

    lanes: Annotated[Lanes, "the lane of each of its spaces, from the section's first row"]
    limit: Annotated[Limit, "mph"]

    def problems(self) -> Iterator[Complaint]:
        if not 2 <= len(self.lanes) <= MOST_ROWS:
            yield "lanes", "an arrow runs over two spaces or more", "give a lane for each, as in 'c b b c'"
        yield from _odd_limits("limit", (self.limit,))


@dataclass(frozen=True, kw_only=True)
class GridPlan:
    """The starting grid, which fills the rows before the line."""

    SHORTHAND: ClassVar[str] = "places"

    places: Annotated[int | None, Between(2, 60), "by default, the game's usual number"] = None
    lanes: Annotated[Lanes, "by default, the game's usual lanes"] = ()


@dataclass(frozen=True, kw_only=True)
class RoadSection:
    """A stretch of road. Give one of `straight`, `left`, `right` and `crossing`."""

    straight: Annotated[Rows | None, "a straight of this many rows"] = None
    left: Annotated[Degrees | None, "a bend of this many degrees"] = None
    right: Annotated[Degrees | None, "a bend of this many degrees"] = None
    crossing: Annotated[
        Literal["level", "over", "under"] | None, "two `level`, or an `over` and an `under`"
    ] = None
    rows: Annotated[Rows | None, "a bend's rows; by default, one for each 30 degrees"] = None
    radius: Annotated[float | None, Between(10, 50_000), "a bend's, in mm, to the middle of the road"] = None
    length: Annotated[float | None, Between(5, 20_000), "a straight's, in mm; by default, 30 a row"] = None
    lanes: Annotated[LaneCount | None, "where it differs from the circuit's"] = None
    spaces: Annotated[tuple[Rows, ...], Form("words"), "how many each lane has, from lane a"] = ()
    limits: Annotated[tuple[Limit, ...], Form("words"), "mph: one for all lanes, or one for each"] = ()
    arrow: ArrowPlan | None = None
    barriers: Annotated[Lanes, "pairs of lanes with a barrier between them, such as `ab`"] = ()
    water: Annotated[Lanes, "the lanes under water, or `all`"] = ()
    closed: Annotated[Lanes, "lanes that have no spaces here"] = ()
    pits: Annotated[bool, "the pit lane runs beside it"] = False
    crossover: Annotated[bool, "the level crossing's rules hold here too"] = False
    name: Annotated[str, Between(0, 40), "printed beside the track"] = ""
    origin: Origin = NOWHERE

    @property
    def turn(self) -> float:
        """Degrees, positive to the right."""
        return (self.right or 0) - (self.left or 0)

    @property
    def row_count(self) -> int:
        if self.crossing:
            # No counter could stand under a printed bridge, so that road has no spaces there.
            return 0 if self.crossing == "under" else CROSSING_ROWS
        return self.straight or self.rows or max(1, round(abs(self.turn) / 30))

    def problems(self) -> Iterator[Complaint]:
        kinds = [kind for kind in ("straight", "left", "right", "crossing") if getattr(self, kind)]
        if len(kinds) != 1:
            found = " and ".join(kinds) or "none"
            yield (
                "",
                f"a section is one of straight, left, right or crossing, and this is {found}",
                "give one",
            )
            return
        for key in _NOT_FOR[kinds[0]]:
            if getattr(self, key):
                kind = "bend" if self.turn else kinds[0]
                yield key, f"a {kind} takes no '{key}'", _INSTEAD.get((kind, key), "remove it")
        if abs(self.turn) > 90 * max(1, self.row_count):
            yield "rows", "a row can turn through 90 degrees at most", "give the bend more rows"
        if any(count > self.row_count for count in self.spaces):
            yield "spaces", f"a lane has more spaces than the section's {self.row_count} rows", "add rows"
        yield from _odd_limits("limits", self.limits)


_NOT_FOR = {
    "straight": ("rows", "radius"),
    "left": ("length",),
    "right": ("length",),
    "crossing": ("rows", "radius", "length", "spaces", "limits", "arrow", "barriers", "closed", "pits"),
}
_INSTEAD = {
    ("straight", "rows"): "the number after 'straight' is its rows",
    ("straight", "radius"): "give its 'length'",
    ("bend", "length"): "give its 'radius'",
}


def _odd_limits(key: str, limits: tuple[int, ...]) -> Iterator[Complaint]:
    for limit in limits:
        if limit % SPEED_STEP:
            lower = limit - limit % SPEED_STEP
            yield (
                key,
                f"{limit} mph is not a multiple of {SPEED_STEP}",
                f"use {lower} or {lower + SPEED_STEP}",
            )


class Road(Protocol):
    """The circuit that some sections are part of."""

    @property
    def lanes(self) -> int: ...
    @property
    def widest(self) -> int: ...
    @property
    def infield_side(self) -> int: ...
    def lanes_of(self, section: RoadSection) -> int: ...
