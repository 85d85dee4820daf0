"""Making room. At board scale the road is 100 m wide, so a real hairpin overlaps itself."""

from __future__ import annotations

import math
from dataclasses import dataclass

from generator.racing.track.importing.curves import Curve, length, looped, point_at, resampled, turns, unit
from generator.racing.track.importing.lap import Lap

STEP = 15.0  # mm between points
_LEAST_LOOP = 26  # points between a crossing's arms: three quarters of a turn
_BLUNTING = 7
_PASSES = 240
_PULL = 0.05  # towards the real outline, each pass, at first; it fades
_CHORDS = (1, 2, 4)  # a radius that holds only between neighbours still lets the inner edge pinch


@dataclass(frozen=True, kw_only=True)
class Needs:
    clearance: float  # between the middles of two stretches of road
    left_radius: float
    right_radius: float
    arm: int  # points either side of a crossing that are held straight


@dataclass(frozen=True)
class Course:
    """A lap at board scale, with a point every STEP."""

    ring: list[complex]
    crossing: int | None  # with a crossing, the ring starts on it and is there again at this point
    first: int  # the point where the outline began


def scaled(lap: Lap, lap_length: float, needs: Needs) -> Course:
    """The lap at board scale, with the tips of its sharpest corners cut off."""
    count = round(lap_length / STEP)
    ring = _to_length(lap.ring, lap_length)
    if not lap.crossing:
        ring = _blunted(resampled(looped(ring), count), needs)
        return Course(_to_length(resampled(looped(ring), count), lap_length), None, 0)
    one, other = lap.crossing
    least = 2 * needs.arm + _LEAST_LOOP
    count = max(count, 2 * least)
    inner = min(max(round(count * (other - one) / len(ring)), least), count - least)
    ring = _blunted(
        _part(ring, one, other, inner) + _part(ring, other, one + len(ring), count - inner), needs
    )
    loops = resampled(ring[: inner + 1], inner) + resampled(looped(ring)[inner:], count - inner)
    first = inner + (count - inner) * (len(lap.ring) - other) / (len(lap.ring) - other + one)
    return Course(_to_length(loops, count * STEP), inner, round(first) % count)


def _to_length(ring: Curve, wanted: float) -> list[complex]:
    scale = wanted / length(looped(ring))
    return [point * scale for point in ring]


def _blunted(ring: list[complex], needs: Needs) -> list[complex]:
    """A corner that kept all its length would swell into a bulb. A few passes only, or hairpins would go."""
    most = STEP / min(needs.left_radius, needs.right_radius)
    for _ in range(_BLUNTING):
        before, after = [ring[-1], *ring[:-1]], looped(ring)[1:]
        ring = [
            (a + 2 * b + c) / 4 if math.radians(abs(turn)) * 2 * STEP > most * abs(c - a) else b
            for a, b, c, turn in zip(before, ring, after, turns(ring), strict=True)
        ]
    return ring


def _part(ring: Curve, start: float, end: float, steps: int) -> list[complex]:
    return [point_at(ring, start + (end - start) * step / steps) for step in range(steps)]


def relaxed(course: Course, needs: Needs) -> Course:
    """The nearest shape whose bends are wide enough, and whose stretches keep clear of each other."""
    points = list(course.ring)
    pairs: list[tuple[int, int]] = []
    holds = [1.0] * len(points)
    if course.crossing:
        # The roads must be free to swing square, and the real ones seldom are.
        for at in range(-2 * needs.arm, 2 * needs.arm + 1):
            holds[at] = holds[course.crossing + at] = 0.15
    for turn in range(_PASSES):
        done = turn / _PASSES
        pull = _PULL * max(0.15, 1 - done / 0.75)
        points = [p + (to - p) * pull * hold for p, to, hold in zip(points, course.ring, holds, strict=True)]
        if turn % 8 == 0:
            pairs = _near_pairs(points, needs, course.crossing)
        # Stretches part before bends open, so that opening a bend does not sweep one road over another.
        _part_roads(points, pairs, needs.clearance * min(1, 0.3 + done * 5))
        _open_bends(points, needs, min(1, 0.3 + done * 3))
        if course.crossing:
            _square_crossing(points, course.crossing, needs.arm, min(0.3, done * 2))
            _open_bends(points, needs, min(1, 0.3 + done * 3))
        _space_evenly(points)
    return Course(points, course.crossing, course.first)


def _near_pairs(points: Curve, needs: Needs, crossing: int | None) -> list[tuple[int, int]]:
    count = len(points)
    apart = math.ceil(needs.clearance * math.pi / 2 / STEP)  # nearer along the road is the same stretch
    reach = needs.clearance + STEP
    arms = range(-needs.arm - 1, needs.arm + 2)
    exempt = {frozenset((a % count, crossing + b)) for a in arms for b in arms} if crossing else set()
    return [
        (one, other)
        for one, point in enumerate(points)
        for other in range(one + apart, min(count, one + count - apart + 1))
        if abs(points[other] - point) < reach and frozenset((one, other)) not in exempt
    ]


def _part_roads(points: list[complex], pairs: list[tuple[int, int]], clearance: float) -> None:
    # All pushes are worked out before any is made, so that those along the road cancel.
    pushes = [0j] * len(points)
    for one, other in pairs:
        between = points[other] - points[one]
        if 0 < (distance := abs(between)) < clearance:
            push = between * (clearance - distance) / distance / 6
            pushes[one] -= push
            pushes[other] += push
    for at, push in enumerate(pushes):
        if push:
            points[at] += unit(push) * min(abs(push), STEP / 3)


def _open_bends(points: list[complex], needs: Needs, share: float) -> None:
    for span in _CHORDS:
        left, right = (
            radius * (1 - math.cos(min(math.pi / 2, span * STEP / radius)))
            for radius in (needs.left_radius * share, needs.right_radius * share)
        )
        least = min(left, right)
        for at in range(-span, len(points) - span):
            before, after = points[at - span], points[at + span]
            bulge = points[at] - (before + after) / 2
            if (height := abs(bulge)) > least:
                most = left if ((after - before).conjugate() * bulge).imag > 0 else right
                move = bulge * max(0, 1 - most / height) / 4
                points[at] -= 2 * move
                points[at - span] += move
                points[at + span] += move


def _square_crossing(points: list[complex], crossing: int, arm: int, share: float) -> None:
    one, other = (unit(points[at + arm] - points[at - arm]) for at in (0, crossing))
    quarter = 1j if (other / one).imag > 0 else -1j
    way = unit(one + other / quarter)
    arms = range(-arm, arm + 1)
    centre = sum(points[at] + points[crossing + at] for at in arms) / (2 * len(arms))
    for at in arms:
        points[at] += (centre + way * at * STEP - points[at]) * share
        points[crossing + at] += (centre + way * quarter * at * STEP - points[crossing + at]) * share


def _space_evenly(points: list[complex]) -> None:
    for parity in (0, 1):
        for at in range(parity, len(points), 2):
            between = points[at] - points[at - 1]
            move = (between - unit(between) * STEP) / 2
            points[at] -= move
            points[at - 1] += move
