"""Tests on points, segments and outlines."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from generator.track.layout import Point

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
    if abs(slant) <= 1e-9 * math.dist(*one) * math.dist(*other):  # parallel, but for rounding
        return None
    first = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / slant
    second = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / slant
    return (first, second) if 0 <= first < 1 and 0 <= second < 1 else None


def edges_cross(one: Sequence[Point], other: Sequence[Point]) -> bool:
    return any(meeting(a, b) for a in edges(one) for b in edges(other))


def overlap(one: Sequence[Point], other: Sequence[Point]) -> bool:
    return contains(one, other[0]) or contains(other, one[0]) or edges_cross(one, other)


def encloses(outer: Sequence[Point], inner: Sequence[Point]) -> bool:
    return contains(outer, inner[0]) and not edges_cross(outer, inner)
