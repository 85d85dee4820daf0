"""Finding an import's corners and naming them. Its game says what else they are given."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import RoadSection

Corner = TypeVar("Corner")

SHARP = 175  # mm of radius: about 10 degrees a row
_WIDE = 300  # an oval's ends may be up to this wide and still be its corners
_LEAST_ANGLE = 28
_MOST_CORNERS = 11


def with_corners(plan: CircuitFile) -> CircuitFile:
    sections = list(plan.sections)
    corners = _corners(sections, SHARP) or _corners(sections, _WIDE)
    dressed = plan.style.importing.corners(plan, [sections[corner] for corner in corners])
    for number, (corner, bends) in enumerate(zip(corners, dressed, strict=True), 1):
        sections[corner] = [replace(bends[0], name=f"Turn {number}"), *bends[1:]]
    return replace(plan, sections=tuple(sections))


def angle_of(bends: list[RoadSection]) -> float:
    return abs(sum(bend.turn for bend in bends))


def _corners(sections: list[RoadSection], widest: float) -> list[slice]:
    """Runs of sharp bends that turn the same way."""

    def way(at: int) -> float:
        bend = sections[at]
        is_sharp = bend.radius and bend.radius <= widest and not bend.pits and not bend.crossover
        return math.copysign(1, bend.turn) if is_sharp else 0

    runs = [list(run) for turning, run in groupby(range(len(sections)), key=way) if turning]
    spans = [slice(run[0], run[-1] + 1) for run in runs]
    corners = greatest(spans, lambda corner: angle_of(sections[corner]), _MOST_CORNERS)
    return [corner for corner in corners if angle_of(sections[corner]) >= _LEAST_ANGLE]


def greatest(corners: list[Corner], angle: Callable[[Corner], float], count: int) -> list[Corner]:
    """So many of the corners that turn furthest, in driving order."""
    chosen = sorted(range(len(corners)), key=lambda at: -angle(corners[at]))[:count]
    return [corners[at] for at in sorted(chosen)]
