"""Guesses at what will happen in the crossover. Each driver expects the others to keep their lanes."""

from __future__ import annotations

from itertools import pairwise

from generator.games.world_supercars.model.game import MPH_PER_SPACE
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table

# In turns.
_CLASH = 1.5
_SWERVE = 0.6


def speed_risk(table: Table, car: Car, speed: int) -> float:
    """What a speed stands to lose, if the others hold theirs or move off as they must."""
    course = table.course
    distance = course.steps_to_crossover.get(car.at)
    if distance is None or distance > speed // MPH_PER_SPACE:
        return 0
    mine = _straight_on(course, car.at, speed)
    others = [other for other in table.racing() if other.name != car.name and not other.rival]
    routes = (_straight_on(course, other.at, other.speed or other.model.start_speed) for other in others)
    return _CLASH * any(_meet(course, mine, theirs) for theirs in routes)


def path_risk(outlook: Outlook, path: Path) -> float:
    """What a path stands to lose, now that the group's speeds are shown."""
    course, table, mine = outlook.course, outlook.table, (outlook.car.at, *path)
    swerves = sum(course.spaces[here].lane != course.spaces[to].lane for here, to in pairwise(mine))
    others = [table.cars[name] for name in outlook.group if name != outlook.car.name]
    routes = (_straight_on(course, car.at, 0 if car.name in table.stalled else car.speed) for car in others)
    return _SWERVE * swerves + _CLASH * sum(_meet(course, mine, theirs) for theirs in routes)


def _straight_on(course: Course, start: str, speed: int) -> Path:
    route = [start]
    for _ in range(speed // MPH_PER_SPACE):
        route.append((course.spaces[route[-1]].ahead or route[-1:])[0])
    return tuple(route)


def _meet(course: Course, one: Path, other: Path) -> bool:
    """Whether two routes, each from its starting space, come too close when driven together."""
    mine, theirs = len(one) - 1, len(other) - 1
    moments = [(step, step * theirs // mine) for step in range(1, len(one))]
    moments += [(step * mine // theirs, step) for step in range(1, len(other))]
    return any(_too_close(course, one[first], other[second]) for first, second in moments)


def _too_close(course: Course, one: str, other: str) -> bool:
    """Whichever of the two spins, it is then in the other's way."""
    mine, theirs = course.spaces[one], course.spaces[other]
    if other in (one, mine.twin):
        return True
    if not (mine.crossover and theirs.crossover):
        return False
    around_them, around_me = theirs.ahead + theirs.behind, mine.ahead + mine.behind
    return one in around_them or mine.twin in around_them or theirs.twin in around_me
