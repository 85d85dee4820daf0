"""A general set of straights and bends, from which players lay out circuits of their own.

Every piece ends on three lanes. Every length and radius is a whole number of rows, so that circuits close.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.art.theme import Look
from generator.board.panels import key, lap_track
from generator.board.scene import Scene, scene_of
from generator.drawing.shapes import Drawing
from generator.model.circuit_file import ArrowPlan, Plan, Section
from generator.model.game import Game
from generator.track.graph import build_circuit, grid_names, grid_places

_LAPS = 4


@dataclass(frozen=True)
class _Design:
    name: str
    copies: int
    sections: tuple[Section, ...]
    start: bool = False  # it has the grid, and the line before its last row


def _straight(rows: int, copies: int) -> _Design:
    return _Design(f"Straight {rows}", copies, (Section(straight=rows),))


def _turn(degrees: float, rows: int) -> tuple[Section, ...]:
    """A Thunder Alley corner, between the two sectors that hold its forks."""
    return (Section(straight=1), Section(left=degrees, rows=rows, radius=90, lanes=2), Section(straight=1))


_ALLEY = (
    _Design("Start", 1, (Section(straight=12),), start=True),
    _straight(8, 2),
    _straight(4, 2),
    _straight(2, 2),
    _straight(1, 2),
    _Design("Turn 90", 4, _turn(90, 4)),
    _Design("Left 45", 2, (Section(left=45, rows=2, radius=120),)),
    _Design("Right 45", 2, (Section(right=45, rows=2, radius=120),)),
)
_SUPERCARS = (
    _Design("Start", 1, (Section(straight=5),), start=True),
    _Design("Pits", 1, (Section(straight=1), Section(straight=5, pits=True), Section(straight=1))),
    _straight(8, 1),
    _straight(4, 2),
    _straight(2, 2),
    _straight(1, 2),
    _Design("Water", 1, (Section(straight=3, water=("all",)),)),
    _Design("Barrier", 1, (Section(straight=3, barriers=("ab",)),)),
    _Design("Hairpin", 1, (Section(right=180, rows=4, radius=60, limits=(40, 60, 80), spaces=(2, 4, 4)),)),
    _Design("Right 90", 2, (Section(right=90, rows=2, radius=60, limits=(60, 80, 100), spaces=(1, 2, 2)),)),
    _Design(
        "Fast right",
        2,
        (
            Section(
                right=90,
                rows=3,
                radius=90,
                limits=(80, 100, 100),
                arrow=ArrowPlan(lanes=("c", "b", "c"), limit=120),
            ),
        ),
    ),
    _Design("Left 90", 2, (Section(left=90, rows=2, radius=60, limits=(100, 80, 60), spaces=(2, 2, 1)),)),
    _Design("Right 45", 2, (Section(right=45, rows=2, radius=120),)),
    _Design("Left 45", 2, (Section(left=45, rows=2, radius=120),)),
)


def _plan(game: Game, name: str, sections: tuple[Section, ...]) -> Plan:
    practice = game.plans[game.practice_circuit]
    return Plan(
        name=name,
        game=practice.game,
        infield="left" if practice.is_alley else "right",
        heading=90,
        sections=sections,
    )


def _designs(game: Game) -> tuple[_Design, ...]:
    return _ALLEY if game.plans[game.practice_circuit].is_alley else _SUPERCARS


def general_set(game: Game, look: Look) -> Iterator[tuple[Scene, int]]:
    """Each design, and how many of it the set has."""
    for design in _designs(game):
        plan = _plan(game, design.name, design.sections)
        scene = scene_of(game, plan, build_circuit(plan), look, close=False)
        lines, grid = {}, []
        if design.start:
            front, restart = plan.rows - 1, scene.circuit.restart_row
            lines = {front: "line"} | ({restart - 1: "restart"} if restart else {})
            grid = grid_names(plan, front, grid_places(plan))
        places = {name: number for number, name in enumerate(grid, 1)}
        yield replace(scene, numbered=False, lines=lines, grid=places), design.copies


def general_panels(game: Game, look: Look) -> list[Drawing]:
    """A lap track, and a key to all that the set's pieces show."""
    plan = _plan(game, game.title, tuple(section for design in _designs(game) for section in design.sections))
    scene = scene_of(game, plan, build_circuit(plan), look, close=False)
    return [lap_track(scene, _LAPS), key(scene)]
