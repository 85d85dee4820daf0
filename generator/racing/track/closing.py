"""Closing a circuit that nearly meets itself, by the smallest changes to its lengths and angles."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.sizes import PIT
from generator.racing.track.clearance import Room
from generator.racing.track.graph import crossing_turn
from generator.racing.track.layout import Point, Pose
from generator.racing.track.linear import solve

NEAR_DEGREES = 20
_SHORTEST, _LONGEST = 0.8, 1.25  # of a section's length as written
_PLAY = 0.12  # of a bend's angle
_EXACT = 1e-4
_PASSES = 40
# To close the lap, straights may change most, then radii, and angles least.
_STRAIGHT_GIVE, _BEND_GIVE, _ANGLE_GIVE = 1.0, 0.3, 0.0002


@dataclass(frozen=True)
class Arc:
    """The middle of the road through one section."""

    length: float
    turn: float


@dataclass(frozen=True)
class Joint:
    """Two places on the road that must meet: its two ends, or the two passes of its crossing."""

    first: int  # the sections from `first` up to `last` lie between them
    last: int
    turn: float  # what those sections should turn through
    is_crossing: bool


def written(plan: CircuitFile) -> list[Arc]:
    room = Room(plan)
    return [Arc(room.wanted(index), section.turn) for index, section in enumerate(plan.sections)]


def starts(arcs: list[Arc], heading: float = 0) -> list[Pose]:
    """Where each section starts, and then where the last one ends."""
    poses = [Pose(0, 0, heading)]
    for arc in arcs:
        poses.append(poses[-1].advanced(arc.length, arc.turn))
    return poses


def joints(plan: CircuitFile) -> list[Joint]:
    total = sum(section.turn for section in plan.sections)
    passes = [index for index, section in enumerate(plan.sections) if section.crossing]
    if not passes:
        return [Joint(0, len(plan.sections), math.copysign(360, total), False)]
    square = 90 + 180 * round((crossing_turn(plan) - 90) / 180)
    return [
        Joint(0, len(plan.sections), 360 * round(total / 360), False),
        Joint(passes[0], passes[1], square, True),
    ]


def angle_miss(arcs: list[Arc], joint: Joint) -> float:
    return sum(arc.turn for arc in arcs[joint.first : joint.last]) - joint.turn


def crossing_aside(plan: CircuitFile) -> float:
    """At a bridge it is the road and its apron together that are centred: this far to the right."""
    return plan.infield_side * PIT / 2 if plan.style.apron else 0


def ends(plan: CircuitFile, arcs: list[Arc], poses: list[Pose], joint: Joint) -> tuple[Point, Point]:
    if not joint.is_crossing:
        return poses[0].beside(0), poses[-1].beside(0)
    aside = crossing_aside(plan)
    one, other = (
        poses[at].advanced(arcs[at].length / 2, 0).beside(aside) for at in (joint.first, joint.last)
    )
    return one, other


def close(plan: CircuitFile) -> list[Arc] | None:
    """The sections as they must be for every joint to meet, or None if that is too far from the plan."""
    fitter = _Fitter(plan)
    if any(abs(angle_miss(fitter.arcs, joint)) > NEAR_DEGREES for joint in fitter.joints):
        return None
    # Angles come first: a few degrees early in the lap swing the far end a long way.
    fitter.improve(angles_only=True)
    return fitter.arcs if any(fitter.improve() for _ in range(_PASSES)) else None


class _Fitter:
    """Newton's method on the joints. Its unknowns are every length, and then every angle."""

    def __init__(self, plan: CircuitFile) -> None:
        self.plan = plan
        self.joints = joints(plan)
        self.room = Room(plan)
        self.written = written(plan)
        self.arcs = list(self.written)
        # A section that is written too short for its cars stays so, for the check to name.
        self.cramped = [a.length < self.room.least(i, a.turn) - _EXACT for i, a in enumerate(self.written)]
        self.gives = [
            0 if section.crossing else arc.length * (_BEND_GIVE if arc.turn else _STRAIGHT_GIVE)
            for section, arc in zip(plan.sections, self.written, strict=True)
        ] + [abs(arc.turn) * _ANGLE_GIVE for arc in self.written]

    def improve(self, *, angles_only: bool = False) -> bool:
        """Take one step, unless everything meets already."""
        misses, slopes = self._misses(angles_only)
        if max(map(abs, misses)) < _EXACT:
            return True
        gives = list(self.gives)
        while True:
            changes = _least_change(misses, slopes, gives)
            stuck = [at for at, change in enumerate(changes) if change and self._is_stuck(at, change)]
            if not stuck:
                break
            for at in stuck:
                gives[at] = 0
        count = len(self.arcs)
        self.arcs = [self._moved(at, changes[at], changes[count + at]) for at in range(count)]
        return False

    def _moved(self, index: int, longer: float, further: float) -> Arc:
        arc, wanted = self.arcs[index], self.written[index]
        if self.plan.sections[index].crossing:
            return arc
        play = abs(wanted.turn) * _PLAY
        turn = min(max(arc.turn + further, wanted.turn - play), wanted.turn + play)
        least = wanted.length if self.cramped[index] else self.room.least(index, turn)
        length = min(arc.length + longer, wanted.length * _LONGEST)
        return replace(arc, length=max(length, least, wanted.length * _SHORTEST), turn=turn)

    def _is_stuck(self, unknown: int, change: float) -> bool:
        is_angle, index = divmod(unknown, len(self.arcs))
        nudge = math.copysign(_EXACT, change)
        if is_angle:
            return self._moved(index, 0, nudge).turn == self.arcs[index].turn
        return self._moved(index, nudge, 0).length == self.arcs[index].length

    def _misses(self, angles_only: bool) -> tuple[list[float], list[list[float]]]:
        """How far off each joint is, and how that changes with each unknown."""
        poses = starts(self.arcs)
        count = len(self.arcs)
        misses, slopes = [], []
        for joint in self.joints:
            between = range(joint.first, joint.last)
            misses.append(angle_miss(self.arcs, joint))
            slopes.append([0.0] * count + [float(at in between) for at in range(count)])
            if angles_only:
                continue
            near, far = ends(self.plan, self.arcs, poses, joint)
            by_x, by_y = [0.0] * 2 * count, [0.0] * 2 * count
            for at in between:
                arc, start, end = self.arcs[at], poses[at], poses[at + 1]
                by_x[at], by_y[at] = (end.x - start.x) / arc.length, (end.y - start.y) / arc.length
                # More angle swings all that follows about the arc's centre of gravity (Simpson's rule).
                middle = start.advanced(arc.length / 2, arc.turn / 2)
                by_x[count + at] = -math.radians(far[1] - (start.y + 4 * middle.y + end.y) / 6)
                by_y[count + at] = math.radians(far[0] - (start.x + 4 * middle.x + end.x) / 6)
            misses += [far[0] - near[0], far[1] - near[1]]
            slopes += [by_x, by_y]
        return misses, slopes


def _least_change(misses: list[float], slopes: list[list[float]], gives: list[float]) -> list[float]:
    """The changes that cancel the misses with the least sum of change squared over give."""
    matrix = [
        [sum(a * b * give for a, b, give in zip(one, other, gives, strict=True)) for other in slopes]
        for one in slopes
    ]
    pulls = solve(matrix, [-miss for miss in misses], 1e-9)
    return [
        give * sum(slope[at] * pull for slope, pull in zip(slopes, pulls, strict=True))
        for at, give in enumerate(gives)
    ]
