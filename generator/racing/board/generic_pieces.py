"""A general set of straights and bends, from which players lay out circuits of their own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from generator.art.theme import RenderOptions
from generator.drawing.shapes import Drawing
from generator.racing.board.panels import key, lap_track
from generator.racing.board.scene import Scene, scene_of
from generator.racing.game import RacingGame
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import RoadSection
from generator.racing.track.graph import build_circuit, grid_names, grid_places

_LAPS = 4


def _plan(game: RacingGame, name: str, sections: tuple[RoadSection, ...]) -> CircuitFile:
    style = game.kind.track
    return CircuitFile(
        name=name, game=game.id, style=style, infield=style.pieces_infield, heading=90, sections=sections
    )


def general_set(game: RacingGame, look: RenderOptions) -> Iterator[tuple[Scene, int]]:
    """Each design, and how many of it the set has."""
    for design in game.kind.track.pieces:
        plan = _plan(game, design.name, design.sections)
        scene = scene_of(game, plan, build_circuit(plan), look, close=False)
        lines, grid = {}, []
        if design.start:
            front, restart = plan.rows - 1, scene.circuit.restart_row
            lines = {front: "line"} | ({restart - 1: "restart"} if restart else {})
            grid = grid_names(plan, front, grid_places(plan))
        places = {name: number for number, name in enumerate(grid, 1)}
        yield replace(scene, numbered=False, lines=lines, grid=places), design.copies


def general_panels(game: RacingGame, look: RenderOptions) -> list[Drawing]:
    """A lap track, and a key to all that the set's pieces show."""
    sections = tuple(section for design in game.kind.track.pieces for section in design.sections)
    plan = _plan(game, game.title, sections)
    scene = scene_of(game, plan, build_circuit(plan), look, close=False)
    return [lap_track(scene, _LAPS), key(scene)]
