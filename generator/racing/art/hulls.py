"""Just enough solid geometry to draw a car from any side: a camera, and a hull lofted through sections."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from math import cos, radians, sin

from generator.art.pen import polygon
from generator.drawing.shapes import Point

Spot = tuple[float, float, float]  # forward, left, up
Section = tuple[float, ...]  # x, then (half width, height) at the sill, the shoulder and the top's edge
Span = tuple[float, float]

GIRTH = 5  # round a section: 0 right sill, 1 shoulder, 2 and 3 the top's edges, 4 shoulder, 5 left sill

# Four cubic curves.
_CIRCLE = [
    (a * c - b * s, a * s + b * c)
    for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1))
    for a, b in ((1, 0), (1, 0.5523), (0.5523, 1))
]


@cache
def _cos_sin(angle: float) -> Point:
    return cos(radians(angle)), sin(radians(angle))


def _turned(a: float, b: float, angle: float) -> Point:
    along, across = _cos_sin(angle)
    return a * along - b * across, a * across + b * along


@dataclass(frozen=True)
class View:
    """How a car is seen. At yaw 0 it heads right, at -90 toward us, and at 90 away."""

    yaw: float = 0
    tilt: float = 13  # how far we look down on it
    roll: float = 0
    distance: float = 110  # the nearer, the stronger the perspective

    def _seen(self, spot: Spot) -> Spot:
        x, y, z = spot
        y, z = _turned(y, z, self.roll)
        x, y = _turned(x, y, self.yaw)
        depth, up = _turned(y, z, self.tilt)
        return x, up, depth

    def depth(self, spot: Spot) -> float:
        return self._seen(spot)[2]

    def point(self, spot: Spot) -> Point:
        x, up, depth = self._seen(spot)
        scale = self.distance / (self.distance + depth)
        return x * scale, -up * scale

    def faces_us(self, spots: Sequence[Spot]) -> bool:
        """Whether we see the side from which these corners run anticlockwise."""
        return _area([self.point(spot) for spot in spots]) < 0

    def path(self, spots: Iterable[Spot]) -> str:
        return polygon(map(self.point, spots))

    def disc(self, middle: Spot, radius: float, floor: float = 0) -> str:
        """A circle that stands upright and lengthwise, like a wheel, cut off below `floor`."""
        x, y, z = middle
        rim = [self.point((x + radius * a, y, max(z + radius * b, floor))) for a, b in _CIRCLE]
        start, *rest = (f"{round(a, 2):g} {round(b, 2):g}" for a, b in rim)
        return f"M{start}C{' '.join(rest)} {start}Z"


def _area(points: Sequence[Point]) -> float:
    return sum(a * d - b * c for (a, b), (c, d) in pairwise([*points, points[0]]))


def _between(one: Sequence[float], other: Sequence[float], share: float) -> tuple[float, ...]:
    return tuple(a + (b - a) * share for a, b in zip(one, other, strict=True))


def _rounded(sections: Sequence[Section]) -> list[Section]:
    """The same outline with every corner cut off."""
    cut = [_between(a, b, share) for a, b in pairwise(sections) for share in (0.25, 0.75)]
    return [sections[0], *cut[1:-1], sections[-1]]


class Hull:
    """A smooth skin over sections listed from tail to nose."""

    def __init__(self, *sections: Section) -> None:
        self._sections = _rounded(_rounded(sections))
        self._xs = [section[0] for section in self._sections]
        self._known_ribs: dict[tuple[Span, Span, Span], list[list[Spot]]] = {}
        self._known_bands: dict[tuple[View, Span, Span, Span | None], str] = {}
        self.length: Span = (self._xs[0], self._xs[-1])

    def spot(self, x: float, girth: float) -> Spot:
        """The point of the skin this far along and this far round."""
        n = min(max(bisect_right(self._xs, x), 1), len(self._xs) - 1)
        share = (x - self._xs[n - 1]) / (self._xs[n] - self._xs[n - 1])
        section = _between(self._sections[n - 1], self._sections[n], share)
        half = list(zip(section[1::2], section[2::2], strict=True))
        ring = [*((-y, z) for y, z in half), *reversed(half)]
        corner = min(int(girth), GIRTH - 1)
        y, z = _between(ring[corner], ring[corner + 1], girth - corner)
        return x, y, z

    def _ribs(self, length: Span, rear: Span, front: Span) -> list[list[Spot]]:
        """The two edges of a stripe, at each section. Every view of the hull asks for the same ones."""
        start, end = length
        if (length, rear, front) not in self._known_ribs:
            self._known_ribs[length, rear, front] = [
                [self.spot(x, girth) for girth in _between(rear, front, (x - start) / (end - start))]
                for x in (start, *(x for x in self._xs if start < x < end), end)
            ]
        return self._known_ribs[length, rear, front]

    def band(self, view: View, length: Span, rear: Span, front: Span | None = None) -> str:
        """What we can see of a stripe along the hull, whose span of girth may change from rear to front."""
        ribs = self._ribs(length, rear, front or rear)
        panels = pairwise([view.point(low), view.point(high)] for low, high in ribs)
        data = ""
        for seen, run in groupby(panels, lambda pair: _area([pair[0][0], *pair[1], pair[0][1]]) < -0.003):
            if seen:
                pairs = list(run)
                lows, highs = zip(pairs[0][0], *(rib for _, rib in pairs), strict=True)
                data += polygon([*lows, *reversed(highs)])
        return data

    def bands(self, view: View, length: Span, rear: Span, front: Span | None = None) -> str:
        """A stripe on the right side, and its twin on the left."""
        key = (view, length, rear, front)
        if key not in self._known_bands:  # cars of every colour share it
            left = [(GIRTH - high, GIRTH - low) for low, high in (rear, front or rear)]
            self._known_bands[key] = self.band(*key) + self.band(view, length, *left)
        return self._known_bands[key]
