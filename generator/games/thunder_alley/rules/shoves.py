"""Where shoved cars go."""

from __future__ import annotations

from collections.abc import Sequence

from generator.games.thunder_alley.rules.line import Line
from generator.games.thunder_alley.rules.motion import Action, Fork
from generator.games.thunder_alley.rules.table import Shift


def shove_forward(line: Line, space: str) -> list[Shift]:
    """The run that starts on this space moves up one sector."""
    shifts: list[Shift] = []
    while car := _in_the_way(line, space, shifts):
        branches = line.table.course.spaces[space].ahead
        space = line.route_of(Fork("shoved", car, space, branches), branches)
        shifts.append((car, space, 1))
    return shifts


def shove_sideways(line: Line, action: Action, followers: list[Shift]) -> list[Shift]:
    """Each car moves one lane on. One with no lane left goes back, or forward if followers are coming."""
    shifts: list[Shift] = []
    space = action.space
    while car := _in_the_way(line, space, shifts):
        here = line.table.course.spaces[space]
        beside = here.inward if action.way == "inward" else here.outward
        if beside is None:
            needed = _needed(line, followers)
            if _ways_back(line, space, needed):
                return shifts + _shove_back(line, space, needed)
            return shifts + shove_forward(line, space)
        shifts.append((car, beside, 0))
        space = beside
    return shifts


def _shove_back(line: Line, space: str, needed: set[str]) -> list[Shift]:
    shifts: list[Shift] = []
    while car := _in_the_way(line, space, shifts):
        behind = line.table.course.spaces[space].behind
        fork = Fork("shoved", car, space, _ways_back(line, space, needed))
        if len(fork.branches) < len(behind):
            fork.rule = "shove-back-fork"
        space = line.route_of(fork, behind)
        shifts.append((car, space, -1))
    return shifts


def _needed(line: Line, followers: list[Shift]) -> set[str]:
    """The followers' next spaces, and any gap between them that a finisher has left."""
    needed: set[str] = set()
    space = followers[-1][1] if followers else None
    while space in line.trail:
        needed.add(space)
        space = line.trail[space]
    return needed


def _ways_back(line: Line, space: str, needed: set[str]) -> Sequence[str]:
    """The spaces behind that a car can be pushed to with no car ending up where a follower must go."""
    behind = line.table.course.spaces[space].behind
    if not needed:
        return behind
    return [
        rear
        for rear in behind
        if rear not in needed and (not _in_the_way(line, rear, []) or _ways_back(line, rear, needed))
    ]


def _in_the_way(line: Line, space: str, shifts: list[Shift]) -> str | None:
    """The car on a space, unless it is leaving with this step."""
    car = line.table.holders.get(space)
    return None if car is None or car in line or any(car == shift[0] for shift in shifts) else car
