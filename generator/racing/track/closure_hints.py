"""Saying how far a circuit is from closing, and what to try."""

from __future__ import annotations

import math
from itertools import combinations

from generator.model.problems import Problem
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.track import closing
from generator.racing.track.closing import Arc, Joint
from generator.racing.track.layout import Point

_WORTH_SAYING = 5  # mm
_SQUARE_ENOUGH = 0.3  # the sine of the least angle between two straights that are to be changed together


def misses(plan: CircuitFile) -> list[Problem]:
    """For a plan that `closing.close` could not close."""
    arcs = closing.written(plan)
    joints = closing.joints(plan)
    problems = [problem for joint in joints if (problem := _miss(plan, arcs, joint))]
    return problems or [Problem(plan.origin, "the circuit does not close", "give its sections more length")]


def _miss(plan: CircuitFile, arcs: list[Arc], joint: Joint) -> Problem | None:
    near, far = closing.ends(plan, arcs, closing.starts(arcs), joint)
    gap, angle = (near[0] - far[0], near[1] - far[1]), closing.angle_miss(arcs, joint)
    if math.hypot(*gap) < _WORTH_SAYING and abs(angle) < 1:
        return None
    off = f"{math.hypot(*gap):.0f} mm and {abs(angle):.0f} degrees"
    fix = _by_angle(joint, angle) if abs(angle) >= 1 else _by_straights(plan, arcs, joint, gap)
    if joint.is_crossing:
        cause = f"the two roads of the crossing miss each other by {off}"
        return Problem(plan.sections[joint.last].origin, cause, fix)
    return Problem(plan.origin, f"the circuit does not close: row {plan.rows} misses the line by {off}", fix)


def _by_angle(joint: Joint, miss: float) -> str:
    total = joint.turn + miss
    if abs(total) < closing.NEAR_DEGREES and abs(joint.turn) == 360:
        return (
            "its bends add up to no turn, and a lap needs 360 degrees, or a 'crossing' for a figure of eight"
        )
    bends = "the bends between them" if joint.is_crossing else "its bends"
    return (
        f"{bends} add up to {_turn(total)} and should make {_turn(joint.turn)}, so turn {_turn(-miss)} more"
    )


def _turn(degrees: float) -> str:
    if not round(degrees):
        return "0 degrees"
    return f"{abs(degrees):.0f} degrees {'right' if degrees > 0 else 'left'}"


def _by_straights(plan: CircuitFile, arcs: list[Arc], joint: Joint, gap: Point) -> str:
    """The change of rows in one or two straights that leaves the least gap."""
    poses = closing.starts(arcs)
    # What one more row in each straight adds. For the ends, leave alone what would move the crossing.
    other = [j for j in closing.joints(plan) if j.is_crossing and j != joint]
    steps = {
        at: ((poses[at + 1].x - poses[at].x) / rows, (poses[at + 1].y - poses[at].y) / rows)
        for at in range(joint.first, joint.last)
        if (rows := plan.sections[at].straight) and not any(j.first < at < j.last for j in other)
    }
    tries = [{at: round(_dot(gap, step) / _dot(step, step))} for at, step in steps.items()]
    for (one, a), (two, b) in combinations(steps.items(), 2):
        if abs(slant := _cross(a, b)) > _SQUARE_ENOUGH * math.hypot(*a) * math.hypot(*b):
            tries.append({one: round(_cross(gap, b) / slant), two: round(_cross(a, gap) / slant)})

    def left_over(rows: dict[int, int]) -> float:
        moved = [sum(steps[at][axis] * more for at, more in rows.items()) for axis in (0, 1)]
        return math.dist(moved, gap) + 2 * sum(map(abs, rows.values())) + 10 * len(rows)

    possible = [t for t in tries if all(n and plan.sections[at].row_count + n > 0 for at, n in t.items())]
    best = min(possible, key=left_over, default=None)
    if best is None or left_over(best) > math.hypot(*gap):
        return "change the 'radius' of a bend, or add a straight that runs towards the gap"
    return "try " + " and ".join(_resized(plan, at, more) for at, more in best.items())


def _resized(plan: CircuitFile, index: int, more: int) -> str:
    section, rows = plan.spans()[index]
    length = f", length: {section.length * (len(rows) + more) / len(rows):.0f}" if section.length else ""
    line = f" (line {section.origin.line})" if section.origin.line else ""
    return f"'straight: {len(rows) + more}{length}' from row {rows[0]}{line}"


def _dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


def _cross(a: Point, b: Point) -> float:
    return a[0] * b[1] - a[1] * b[0]
