"""Tuning the bends of a plan until it follows a course, closes, and keeps clear of itself."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from operator import mul

from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.sizes import ROW
from generator.racing.track import closing
from generator.racing.track.clearance import Room, pit_width, road_widths
from generator.racing.track.closing import Arc
from generator.racing.track.importing.curves import Curve, point_at
from generator.racing.track.importing.stretches import Stretch
from generator.racing.track.linear import solve

_PASSES = 30
_SETTLED = 0.003  # of the cost: a pass that gains less is the last
# What a millimetre of each fault costs, beside a millimetre off the course.
_CLEAR, _ROOMY, _MEET = 8.0, 20.0, 20.0
_PER_DEGREE = 5.0  # mm
_STEADY = 1.0  # what each degree costs by which a bend changes, so that none takes over its neighbour
_SHARPEST = 80  # degrees a row
_SAMPLE = 22.0  # mm between the places that are compared
_SLACK = 1.0  # mm that a bend has beyond its need, for rounding and closing to take

_Term = tuple[float, list[float]]  # something that should be zero, and its slope by each unknown


@dataclass(frozen=True, kw_only=True)
class _Sample:
    section: int
    share: float  # of the way through its section
    target: complex
    distance: float  # from the line
    aside: float  # of the middle of the road and its pit lane together, to the right
    reach: float  # half their width
    crossing: int  # 1 or 2 near a pass of the crossing


def fitted(plan: CircuitFile, stretches: list[Stretch], ring: Curve, gap: float) -> tuple[list[Arc], float]:
    """The plan's sections with their bends tuned, and the heading at the line. Straights stay as they are."""
    fit = _Fit(plan, stretches, ring, gap)
    arcs = closing.written(plan)
    values = [ring[0].real, ring[0].imag, math.degrees(cmath.phase(ring[1] - ring[-1]))]
    values += [value for at in fit.bends for value in (arcs[at].length, arcs[at].turn)]
    # The first passes only follow the course, so that stretches start out on the right side of each other.
    for strictness in (0.05, 1):
        values = _descend(fit, values, strictness)
    return fit.arcs(values), values[2]


def _descend(fit: _Fit, values: list[float], strictness: float) -> list[float]:
    """Levenberg and Marquardt's method."""
    terms = fit.terms(values, strictness)
    damping = 0.01
    for _ in range(_PASSES):
        misses = [miss for miss, _ in terms]
        cost = sum(map(mul, misses, misses))
        columns = list(zip(*(slopes for _, slopes in terms), strict=True))
        normal = [[sum(map(mul, a, b)) for b in columns[: at + 1]] for at, a in enumerate(columns)]
        normal = [row + [later[at] for later in normal[at + 1 :]] for at, row in enumerate(normal)]
        downhill = [-sum(map(mul, column, misses)) for column in columns]
        for _ in range(6):
            tried = [a + b for a, b in zip(values, solve(normal, downhill, damping), strict=True)]
            terms = fit.terms(tried, strictness)
            if (gain := cost - sum(miss * miss for miss, _ in terms)) > 0:
                break
            damping = damping * 10 + 1
        else:
            return values
        values, damping = tried, damping / 5
        if gain < cost * _SETTLED:
            break
    return values


class _Fit:
    """The unknowns are the line's x, y and heading, and then each bend's length and angle."""

    def __init__(self, plan: CircuitFile, stretches: list[Stretch], ring: Curve, gap: float) -> None:
        self.plan, self.gap = plan, gap
        self.room = Room(plan)
        self.written = closing.written(plan)
        self.joints = closing.joints(plan)
        self.bends = [at for at, section in enumerate(plan.sections) if section.turn]
        self.samples = list(_samples(plan, stretches, ring))
        self.lap = sum(stretch.length for stretch in stretches)

    def arcs(self, values: list[float]) -> list[Arc]:
        arcs = list(self.written)
        for at, length, turn in zip(self.bends, values[3::2], values[4::2], strict=True):
            arcs[at] = Arc(max(length, 1), turn)
        return arcs

    def terms(self, values: list[float], strictness: float) -> list[_Term]:
        road = _Road(self.arcs(values), self.bends, complex(values[0], values[1]), values[2])
        terms: list[_Term] = []
        places = [road.place(sample.section, sample.share, sample.aside) for sample in self.samples]
        for sample in self.samples[::2]:
            point, slopes = road.place(sample.section, sample.share, 0)
            terms += _both_axes(point - sample.target, slopes, 1)
        terms += self._meeting(road, _MEET * strictness)
        terms += self._roomy(road.arcs, _ROOMY * strictness)
        terms += self._clear(places, _CLEAR * strictness)
        return terms

    def _meeting(self, road: _Road, weight: float) -> Iterator[_Term]:
        for joint in self.joints:
            slopes = [0.0] * 3
            for at in self.bends:
                slopes += [0, weight * _PER_DEGREE * (joint.first <= at < joint.last)]
            yield weight * _PER_DEGREE * closing.angle_miss(road.arcs, joint), slopes
            aside = closing.crossing_aside(self.plan)
            (near, by_near), (far, by_far) = (
                (road.place(joint.first, 0.5, aside), road.place(joint.last, 0.5, aside))
                if joint.is_crossing
                else (road.place(0, 0, 0), road.place(joint.last - 1, 1, 0))
            )
            yield from _both_axes(far - near, [a - b for a, b in zip(by_far, by_near, strict=True)], weight)

    def _roomy(self, arcs: list[Arc], weight: float) -> Iterator[_Term]:
        for index, at in enumerate(self.bends):
            arc = arcs[at]
            least = self.room.least(at, arc.turn)
            if (short := least + _SLACK - arc.length) > 0:
                by_turn = (self.room.least(at, arc.turn + 0.1) - least) / 0.1
                yield weight * short, self._slopes(index, -weight, weight * by_turn)
            if (over := abs(arc.turn) - _SHARPEST * self.plan.sections[at].row_count) > 0:
                yield weight * over, self._slopes(index, 0, math.copysign(weight, arc.turn))
            yield _STEADY * (arc.turn - self.written[at].turn), self._slopes(index, 0, _STEADY)

    def _slopes(self, bend: int, by_length: float, by_turn: float) -> list[float]:
        return [0.0] * (3 + 2 * bend) + [by_length, by_turn] + [0.0] * 2 * (len(self.bends) - bend - 1)

    def _clear(self, places: list[tuple[complex, list[complex]]], weight: float) -> Iterator[_Term]:
        widest = 2 * max(sample.reach for sample in self.samples) + self.gap
        points = [point for point, _ in places]
        for at, one in enumerate(self.samples):
            for later in [later for later in range(at) if abs(points[later] - points[at]) < widest]:
                other, between = self.samples[later], points[at] - points[later]
                need = one.reach + other.reach + self.gap
                along = min(one.distance - other.distance, self.lap - one.distance + other.distance)
                if 0 < abs(between) < need and along > 1.8 * need and one.crossing * other.crossing != 2:
                    away = weight * between.conjugate() / abs(between)
                    slopes = [
                        ((b - a) * away).real for a, b in zip(places[at][1], places[later][1], strict=True)
                    ]
                    yield weight * (need - abs(between)), slopes


def _both_axes(miss: complex, slopes: list[complex], weight: float) -> list[_Term]:
    return [
        (weight * miss.real, [weight * slope.real for slope in slopes]),
        (weight * miss.imag, [weight * slope.imag for slope in slopes]),
    ]


def _samples(plan: CircuitFile, stretches: list[Stretch], ring: Curve) -> Iterator[_Sample]:
    widths = road_widths(plan)
    passes = [(stretch.start + stretch.end) / 2 for stretch in stretches if stretch.crossing]
    for at, (stretch, (section, rows)) in enumerate(zip(stretches, plan.spans(), strict=True)):
        count, pit = max(1, round(stretch.length / _SAMPLE)), pit_width(plan, section)
        scale = stretch.length / (stretch.end - stretch.start)
        for share in ((step + 0.5) / count for step in range(count)):
            index = stretch.start + (stretch.end - stretch.start) * share
            yield _Sample(
                section=at,
                share=share,
                target=point_at(ring, index),
                distance=index * scale,
                aside=plan.infield_side * pit / 2,
                reach=(widths[rows.start - 1 + round(len(rows) * share)] + pit) / 2,
                crossing=next((n for n, p in enumerate(passes, 1) if abs(index - p) * scale < 3.2 * ROW), 0),
            )


class _Road:
    """Places on a chain of arcs, and how each moves with every unknown."""

    def __init__(self, arcs: list[Arc], bends: list[int], origin: complex, heading: float) -> None:
        self.arcs, self.bends, self.origin = arcs, bends, origin
        self.poses = closing.starts(arcs, heading)
        self.whole = {at: self._part(at, 1) for at in bends}

    def _part(self, at: int, share: float) -> tuple[complex, complex]:
        """The chord of the first part of an arc, and that part's centre of gravity."""
        arc, pose = self.arcs[at], self.poses[at]
        start, middle, end = (
            complex(*pose.advanced(arc.length * share * half, arc.turn * share * half).beside(0))
            for half in (0, 0.5, 1)
        )
        return end - start, (start + 4 * middle + end) / 6

    def place(self, section: int, share: float, aside: float) -> tuple[complex, list[complex]]:
        arc = self.arcs[section]
        point = complex(*self.poses[section].advanced(arc.length * share, arc.turn * share).beside(aside))
        swing = 1j * math.pi / 180
        slopes = [1, 1j, swing * point]
        for at in self.bends:
            if at > section:
                break
            chord, centre = self.whole[at] if at < section else self._part(at, share)
            slopes += [
                chord / self.arcs[at].length,
                swing * (point - centre) * (1 if at < section else share),
            ]
        return self.origin + point, slopes + [0j] * (3 + 2 * len(self.bends) - len(slopes))
