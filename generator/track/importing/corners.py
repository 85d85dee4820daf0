"""An import's corners: fewer lanes in Thunder Alley, limits and arrows in World Supercars."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import groupby

from generator.model.circuit_file import SPEED_STEP, ArrowPlan, Plan, Section

SHARP = 175  # mm of radius: about 10 degrees a row
_WIDE = 300  # an oval's ends may be up to this wide and still be its corners
_LEAST_ANGLE = 28
_MOST_CORNERS = 11
_MOST_ARROWS = 4
_ARROW_ROWS = range(3, 9)
# The middle lane's mph: by the corner's degrees, but no less than by its tightest radius.
_BY_ANGLE = ((160, 60), (120, 80), (80, 100), (55, 120), (0, 140))
_BY_RADIUS = ((130, 120), (95, 100), (70, 80), (0, 0))


def from_inside(plan: Plan, turn: float, values: tuple[int, ...]) -> tuple[int, ...]:
    """Values that run from the inside of a bend, as they run from lane a."""
    return values if turn * plan.infield_side > 0 else values[::-1]


def with_corners(plan: Plan) -> Plan:
    sections = list(plan.sections)
    corners = _corners(sections, SHARP) or _corners(sections, _WIDE)
    for number, corner in enumerate(corners, 1):
        bends = sections[corner]
        if plan.is_alley:
            bends = [replace(bend, lanes=plan.lanes - 1) for bend in bends]
        else:
            bends = [replace(bend, limits=_limits(plan, bends)) for bend in bends]
        sections[corner] = [replace(bends[0], name=f"Turn {number}"), *bends[1:]]
    if not plan.is_alley:
        roomy = [corner for corner in corners if sum(s.row_count for s in sections[corner]) in _ARROW_ROWS]
        for corner in _greatest(roomy, sections, _MOST_ARROWS):
            sections[corner.start] = replace(sections[corner.start], arrow=_arrow(plan, sections[corner]))
    return replace(plan, sections=tuple(sections))


def _angle(bends: list[Section]) -> float:
    return abs(sum(bend.turn for bend in bends))


def _corners(sections: list[Section], widest: float) -> list[slice]:
    """Runs of sharp bends that turn the same way."""

    def way(at: int) -> float:
        bend = sections[at]
        is_sharp = bend.radius and bend.radius <= widest and not bend.pits and not bend.crossover
        return math.copysign(1, bend.turn) if is_sharp else 0

    runs = [list(run) for turning, run in groupby(range(len(sections)), key=way) if turning]
    corners = _greatest([slice(run[0], run[-1] + 1) for run in runs], sections, _MOST_CORNERS)
    return [corner for corner in corners if _angle(sections[corner]) >= _LEAST_ANGLE]


def _greatest(corners: list[slice], sections: list[Section], count: int) -> list[slice]:
    """So many of the corners that turn furthest, in driving order."""
    angles = {corner.start: _angle(sections[corner]) for corner in corners}
    chosen = sorted(angles, key=lambda start: -angles[start])[:count]
    return [corner for corner in corners if corner.start in chosen]


def _limits(plan: Plan, bends: list[Section]) -> tuple[int, ...]:
    radius = min(bend.radius or math.inf for bend in bends)
    limit = max(
        next(limit for least, limit in _BY_ANGLE if _angle(bends) >= least),
        next(limit for least, limit in _BY_RADIUS if radius >= least),
    )
    # The short way round is the slow one.
    is_short = any(bend.spaces for bend in bends)
    return from_inside(plan, bends[0].turn, (limit - SPEED_STEP * is_short, limit, limit + SPEED_STEP))


def _arrow(plan: Plan, bends: list[Section]) -> ArrowPlan:
    """The racing line: in wide, through the middle and out wide."""
    outside = "c" if bends[0].turn * plan.infield_side > 0 else "a"
    lanes = (outside, *"b" * (sum(bend.row_count for bend in bends) - 2), outside)
    return ArrowPlan(lanes=lanes, limit=max(bends[0].limits) + SPEED_STEP)
