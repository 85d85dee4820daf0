"""A move saved between two steps, so that a search can go back to it. Plain tuples: the browser is slow."""

from __future__ import annotations

from generator.games.thunder_alley.rules.move import Move
from generator.racing.model.circuit import Space
from generator.racing.model.scenario import Status

Snapshot = tuple[
    tuple[int, int],
    tuple[Space, tuple[str, ...], bool, bool],
    tuple[bool, bool, list[str], list[str], dict[str, str]],
    tuple[dict[str, str], dict[str, str], dict[str, int], dict[str, int]],
    tuple[dict[str, Status], dict[str, int]],
]


def snapshot(move: Move) -> Snapshot:
    """It shares the move's own dicts, so `restore` before going on."""
    line, table = move.line, move.table
    return (
        (move.mp, move.diagonals),
        (move.here, move.route, move.finished, move.over),
        (line.started, line.linked, line.ahead, line.behind, line.trail),
        (table.at, table.holders, table.laps, table.distances),
        (table.status, table.places),
    )


def restore(move: Move, saved: Snapshot) -> None:
    line, table = move.line, move.table
    (move.mp, move.diagonals), (move.here, move.route, move.finished, move.over), linked, cars, results = (
        saved
    )
    line.started, line.linked, ahead, behind, trail = linked
    line.ahead, line.behind, line.trail = ahead.copy(), behind.copy(), trail.copy()
    table.at, table.holders = cars[0].copy(), cars[1].copy()
    table.laps, table.distances = cars[2].copy(), cars[3].copy()
    table.status, table.places = results[0].copy(), results[1].copy()
