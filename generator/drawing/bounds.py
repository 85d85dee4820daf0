"""An upright rectangle by its four edges, round some points."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from generator.drawing.shapes import Point


@dataclass(frozen=True, kw_only=True)
class Bounds:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


def bounds_of(points: Iterable[Point], margin: float = 0) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return Bounds(
        left=min(xs) - margin, top=min(ys) - margin, right=max(xs) + margin, bottom=max(ys) + margin
    )


def corners_of(box: Bounds) -> tuple[Point, ...]:
    return ((box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom))


def middle_of(box: Bounds) -> Point:
    return (box.left + box.right) / 2, (box.top + box.bottom) / 2


def overlap(one: Bounds, other: Bounds) -> bool:
    return (
        one.left < other.right
        and other.left < one.right
        and one.top < other.bottom
        and other.top < one.bottom
    )
