"""Measuring and resampling polylines. A ring is one whose last point leads back to its first."""

from __future__ import annotations

import cmath
import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

Curve = Sequence[complex]


def length(line: Curve) -> float:
    return sum(abs(b - a) for a, b in pairwise(line))


def extent(line: Curve) -> float:
    """The diagonal of the box round it."""
    xs, ys = [point.real for point in line], [point.imag for point in line]
    return math.hypot(max(xs) - min(xs), max(ys) - min(ys))


def looped(ring: Curve) -> list[complex]:
    return [*ring, ring[0]]


def resampled(line: Curve, steps: int) -> list[complex]:
    """The start of each of so many equal steps along it."""
    marks = [0.0, *accumulate(abs(b - a) for a, b in pairwise(line))]
    points = []
    for step in range(steps):
        distance = marks[-1] * step / steps
        at = bisect_right(marks, distance) - 1
        points.append(
            line[at] + (line[at + 1] - line[at]) * (distance - marks[at]) / (marks[at + 1] - marks[at])
        )
    return points


def point_at(ring: Curve, index: float) -> complex:
    whole = math.floor(index)
    here, onward = ring[whole % len(ring)], ring[(whole + 1) % len(ring)]
    return here + (onward - here) * (index - whole)


def turns(ring: Curve) -> list[float]:
    """The angle at each point, in degrees to the right."""
    return [
        math.degrees(cmath.phase((onward - ring[at]) * (ring[at] - ring[at - 1]).conjugate()))
        for at, onward in enumerate(looped(ring)[1:])
    ]


def is_clockwise(ring: Curve) -> bool:
    """A figure of eight goes by its larger loop."""
    return sum((a.conjugate() * b).imag for a, b in pairwise(looped(ring))) > 0


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1
