"""What the painters of a true-size board work from, and what they hand back."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.art.theme import RenderOptions
from generator.drawing.bounds import Bounds
from generator.drawing.shapes import Point, Shape
from generator.layout.drawn_once import drawn_once
from generator.model.problems import input_error
from generator.racing.board.board_labels import BoardLabels
from generator.racing.board.palette import Palette, palette_of
from generator.racing.board.strip import rows_of
from generator.racing.game import PaceTable, RacingGame
from generator.racing.model.circuit import PIT_LANE, Circuit, Space
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.track_style import TrackStyle
from generator.racing.track.checks import LARGEST_BOARD
from generator.racing.track.geometry import lay_out
from generator.racing.track.layout import Layout, Line, Row

Side = Literal[0, 1]  # the infield's side of the road, and the outer
SIDES: tuple[Side, Side] = (0, 1)


@dataclass(frozen=True)
class Patch:
    """Some shapes and where they lie, so that a page need carry only those that it shows."""

    bounds: Bounds
    shapes: tuple[Shape, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Scene:
    plan: CircuitFile
    circuit: Circuit
    layout: Layout
    style: TrackStyle
    palette: Palette
    words: BoardLabels
    series: str  # the game's title
    pit_speed: int | None
    lines: Mapping[int, str]  # what each line is, by the row before it: line, second-line or restart
    grid: Mapping[str, int]
    rival_line: frozenset[str]
    rival_pace: PaceTable = ()
    numbered: bool = True  # a general set's rows have no numbers

    @cached_property
    def spaces(self) -> dict[int, list[Space]]:
        """By front row."""
        spaces: dict[int, list[Space]] = {row.number: [] for row in self.layout.rows}
        for space in self.circuit.spaces.values():
            spaces[space.row].append(space)
        return spaces

    @cached_property
    def open_lanes(self) -> set[tuple[int, str]]:
        spaces = self.circuit.spaces.values()
        return {(row, space.lane) for space in spaces for row in rows_of(space, self.circuit)}

    @cached_property
    def roads(self) -> tuple[Row, ...]:
        """Every row in driving order, and the road beneath a bridge."""
        rows, under = self.layout.rows, self.layout.underpass
        return (*rows[: under.number], under, *rows[under.number :]) if under else rows

    def spaces_in(self, row: Row) -> list[Space]:
        return [] if row is self.layout.underpass else self.spaces[row.number]

    def track_spaces(self, row: Row) -> list[Space]:
        return [space for space in self.spaces_in(row) if space.lane != PIT_LANE]

    def neighbour(self, row: Row, step: int) -> Row | None:
        number = row.number + step
        return self.layout.row(number) if self.layout.closed or 1 <= number <= self.circuit.rows else None

    def slip_road(self, row: Row) -> tuple[float, float]:
        """The width at this row's rear and front of the road into or out of a pit lane."""
        rear, front = (self.neighbour(row, step) for step in (-1, 1))
        return (0, 0) if row.pit else (rear.pit if rear else 0, front.pit if front else 0)

    def is_second_pass(self, row: Row) -> bool:
        """Whether a row is the centre of a level crossing, which the first road to cross has drawn."""
        twins = (self.circuit.spaces[space.twin] for space in self.spaces_in(row) if space.twin)
        return any(twin.row < row.number for twin in twins)


def scene_of(
    game: RacingGame, plan: CircuitFile, circuit: Circuit, look: RenderOptions, *, close: bool = True
) -> Scene:
    return _scene(game, plan, circuit, RenderOptions(low_ink=look.low_ink), close)  # no more of it shows


@drawn_once
def _scene(game: RacingGame, plan: CircuitFile, circuit: Circuit, look: RenderOptions, close: bool) -> Scene:
    layout = lay_out(plan, circuit, close=close)
    if max(layout.bounds.width, layout.bounds.height) > LARGEST_BOARD:
        size = f"{layout.bounds.width:.0f} by {layout.bounds.height:.0f} mm"
        raise input_error(
            f"the board would be {size}", f"keep each side under {LARGEST_BOARD} mm", plan.origin
        )
    lines = {circuit.restart_row: "restart", circuit.second_line: "second-line", circuit.rows: "line"}
    return Scene(
        plan=plan,
        circuit=circuit,
        layout=layout,
        style=plan.style,
        palette=palette_of(look, plan.scenery),
        words=BoardLabels(game),
        series=game.title,
        pit_speed=game.kind.pit_speed(game),
        lines={row: kind for row, kind in lines.items() if row},
        grid={name: n for grid in (circuit.second_grid, circuit.grid) for n, name in enumerate(grid, 1)},
        rival_pace=game.kind.rival_pace(game, circuit),
        rival_line=frozenset(game.kind.rival_line(game, circuit) if layout.closed else ()),
    )


def inside_of(row: Row) -> Side | None:
    """The side that a row bends toward."""
    return None if not row.turn else 0 if row.turn * row.infield > 0 else 1


def room_beside(row: Row, side: Side, wanted: float) -> float:
    """How far from the road's edge one can draw before passing the centre of a tight bend."""
    if side != inside_of(row):
        return wanted
    radius = row.length / abs(row.turn) * 57.3
    return max(0, min(wanted, radius - max(row.widths) / 2 - (0 if side else row.pit) - 0.5))


def edge(row: Row, side: Side, beyond: float = 0) -> Line:
    """A line this far from the road, the pit lane counting as road."""
    beyond = room_beside(row, side, beyond) if beyond > 0 else beyond
    return row.line(1, beyond) if side else row.line(0, -row.pit - beyond)


def beside(row: Row, side: Side, along: float, beyond: float) -> Point:
    return row.point(along, 1, beyond) if side else row.point(along, 0, -row.pit - beyond)


def band(row: Row, inner: float, outer: float) -> Line:
    """The outline of a row, with these margins."""
    return edge(row, 0, inner) + edge(row, 1, outer)[::-1]


def upright(heading: float) -> float:
    """The angle at which to set words that run along the road, so that they are never upside down."""
    return (round(heading, 1) + 90) % 180 - 90
