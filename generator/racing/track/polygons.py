"""Tests on points, segments and outlines."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import product, starmap

from generator.racing.track.layout import Point

Segment = tuple[Point, Point]


def edges(outline: Sequence[Point]) -> Iterator[Segment]:
    return zip(outline, [*outline[1:], outline[0]], strict=True)


def contains(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    inside = False
    for (x1, y1), (x2, y2) in edges(outline):
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
    return inside


def meeting(one: Segment, other: Segment) -> tuple[float, float] | None:
    """How far along each of two segments they cross. A segment has its start, and not its end."""
    (ax, ay), (bx, by) = one
    (cx, cy), (dx, dy) = other
    slant = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
    if not slant or not 0 <= (first := ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / slant) < 1:
        return None
    if not 0 <= (second := ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / slant) < 1:
        return None
    parallel = abs(slant) <= 1e-9 * math.dist(*one) * math.dist(*other)  # but for rounding
    return None if parallel else (first, second)


def edges_cross(one: Sequence[Point], other: Sequence[Point]) -> bool:
    return any(starmap(meeting, product(edges(one), edges(other))))


def overlap(one: Sequence[Point], other: Sequence[Point]) -> bool:
    return contains(one, other[0]) or contains(other, one[0]) or edges_cross(one, other)


def encloses(outer: Sequence[Point], inner: Sequence[Point]) -> bool:
    return contains(outer, inner[0]) and not edges_cross(outer, inner)
