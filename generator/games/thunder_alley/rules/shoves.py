"""Where shoved cars go."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.games.thunder_alley.rules.driver import Action, Fork
from generator.games.thunder_alley.rules.table import Shift

if TYPE_CHECKING:
    from generator.games.thunder_alley.rules.move import Move


def shove_forward(move: Move, space: str) -> list[Shift]:
    """The run that starts on this space moves up one sector."""
    shifts: list[Shift] = []
    while car := _in_the_way(move, space, shifts):
        branches = move.table.book.spaces[space].ahead
        space = move.line.route_of(Fork("shoved", car, space, branches), branches)
        shifts.append((car, space, 1))
    return shifts


def shove_sideways(move: Move, action: Action, followers: list[Shift]) -> list[Shift]:
    """Each car moves one lane on. One with no lane left goes back, or forward if followers are coming."""
    shifts: list[Shift] = []
    space = action.space
    while car := _in_the_way(move, space, shifts):
        here = move.table.book.spaces[space]
        beside = here.inward if action.way == "inward" else here.outward
        if beside is None:
            needed = _needed(move, followers)
            if _ways_back(move, space, needed):
                return shifts + _shove_back(move, space, needed)
            return shifts + shove_forward(move, space)
        shifts.append((car, beside, 0))
        space = beside
    return shifts


def _shove_back(move: Move, space: str, needed: set[str]) -> list[Shift]:
    shifts: list[Shift] = []
    while car := _in_the_way(move, space, shifts):
        behind = move.table.book.spaces[space].behind
        fork = Fork("shoved", car, space, _ways_back(move, space, needed))
        if len(fork.branches) < len(behind):
            fork.rule = "shove-back-fork"
        space = move.line.route_of(fork, behind)
        shifts.append((car, space, -1))
    return shifts


def _needed(move: Move, followers: list[Shift]) -> set[str]:
    """The followers' next spaces, and any gap between them that a finisher has left."""
    needed: set[str] = set()
    space = followers[-1][1] if followers else None
    while space in move.line.trail:
        needed.add(space)
        space = move.line.trail[space]
    return needed


def _ways_back(move: Move, space: str, needed: set[str]) -> Sequence[str]:
    """The spaces behind that a car can be pushed to with no car ending up where a follower must go."""
    behind = move.table.book.spaces[space].behind
    if not needed:
        return behind
    return [
        rear
        for rear in behind
        if rear not in needed and (not _in_the_way(move, rear, []) or _ways_back(move, rear, needed))
    ]


def _in_the_way(move: Move, space: str, shifts: list[Shift]) -> str | None:
    """The car on a space, unless it is leaving with this step."""
    car = move.table.race.holders.get(space)
    return None if car is None or car in move.line or any(car == shift[0] for shift in shifts) else car
