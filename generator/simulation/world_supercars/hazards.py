"""A guess at what the rest of the crossover group will do."""

from __future__ import annotations

from itertools import pairwise

from generator.model.world_supercars.game import MPH_PER_SPACE
from generator.resolver.world_supercars.outlook import Outlook
from generator.resolver.world_supercars.routes import Path
from generator.resolver.world_supercars.state import Car

# In turns.
_CLASH = 1.5
_SWERVE = 0.2  # the others expect this car to keep its lane, as it expects of them


def crossover_risk(outlook: Outlook, path: Path) -> float:
    """What a path stands to lose if the others keep their lanes: only their speeds are known."""
    lanes = [outlook.course.spaces[name].lane for name in (outlook.car.at, *path)]
    swerves = sum(before != after for before, after in pairwise(lanes))
    others = [outlook.table.cars[name] for name in outlook.group if name != outlook.car.name]
    return _SWERVE * swerves + _CLASH * sum(_meets(outlook, path, other) for other in others)


def _meets(outlook: Outlook, path: Path, other: Car) -> bool:
    course, spaces = outlook.course, outlook.course.spaces
    straight, steps = [other.at], other.speed // MPH_PER_SPACE
    while len(straight) <= steps:
        straight.append((spaces[straight[-1]].ahead or straight[-1:])[0])
    for step, name in enumerate(path, 1):
        mine, theirs = spaces[name], spaces[straight[step * steps // len(path)]]
        if course.ground(name) == course.ground(theirs.name):
            return True
        close = name in theirs.ahead or mine.twin in theirs.ahead or theirs.twin in mine.behind
        if close and mine.crossover and theirs.crossover:
            return True
    return False
