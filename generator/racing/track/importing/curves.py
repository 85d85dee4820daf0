"""Measuring and resampling polylines. A ring is one whose last point leads back to its first."""

from __future__ import annotations

import cmath
import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise, product
from statistics import median

Curve = Sequence[complex]
_MOST_STEPS = 5_000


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


def area(ring: Curve) -> float:
    """Positive if it runs clockwise."""
    return sum((a.conjugate() * b).imag for a, b in pairwise(looped(ring))) / 2


def is_clockwise(ring: Curve) -> bool:
    """A figure of eight goes by its larger loop."""
    return area(ring) > 0


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def percentile(values: Sequence[float], share: float) -> float:
    """The value that this share of them lie below."""
    return sorted(values)[int(share * (len(values) - 1))]


def middle_of(points: Curve) -> complex:
    """The median place, which a few stray points do not move."""
    return complex(median(point.real for point in points), median(point.imag for point in points))


class Footprint:
    """The ground that some lines pass over, in squares of one size."""

    def __init__(self, size: float, *lines: Curve) -> None:
        self._size = size
        self._squares: set[tuple[int, int]] = set()
        for line in lines:
            self.add(line)

    def add(self, line: Curve) -> None:
        self._squares.update(self._under(line))

    def share_of(self, line: Curve) -> float:
        """How much of another line is on this ground, or a square away."""
        around = list(product((-1, 0, 1), repeat=2))
        on = [any((x + dx, y + dy) in self._squares for dx, dy in around) for x, y in self._under(line)]
        return sum(on) / len(on)

    def _under(self, line: Curve) -> list[tuple[int, int]]:
        steps = min(_MOST_STEPS, math.ceil(length(line) / self._size))
        return [
            (round(p.real / self._size), round(p.imag / self._size))
            for p in (*resampled(line, steps), line[-1])
        ]
