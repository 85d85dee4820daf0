"""Packing flat shapes onto pages. Each slides up the page until it meets another, so that bends nest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, inf
from operator import sub

from generator.art.pen import moved
from generator.drawing.shapes import Matrix, Point, at

Outline = Sequence[Point]
_COLUMN = 2.0  # mm


@dataclass(frozen=True)
class Place:
    page: int
    matrix: Matrix  # from the shape's own coordinates to the page's


@dataclass(frozen=True)
class _Profile:
    """A shape turned one way, with its top left at the origin: how high and low it reaches in each column."""

    matrix: Matrix
    width: float
    tops: list[float]
    bottoms: list[float]


def pack(outlines: Sequence[Outline], width: float, height: float, gap: float) -> list[Place]:
    """A place for each shape, at least `gap` from the rest. Each must fit a page, level or on end."""
    profiles = [[_profile(outline, angle) for angle in (0, 90, 180, 270)] for outline in outlines]
    pages: list[list[float]] = []  # how far down each column is filled
    places = {}
    for number in sorted(range(len(outlines)), key=lambda n: -profiles[n][0].width * profiles[n][1].width):
        for page, filled in enumerate([*pages, [0.0] * (ceil(width / _COLUMN) + 1)]):
            if found := _best_place(profiles[number], filled, width, height):
                profile, column, y = found
                _fill(filled, profile, column, y, gap)
                pages[page : page + 1] = [filled]
                a, b, c, d, e, f = profile.matrix
                places[number] = Place(page, (a, b, c, d, e + column * _COLUMN, f + y))
                break
    return [places[number] for number in range(len(outlines))]


def _profile(outline: Outline, angle: float) -> _Profile:
    xs, ys = zip(*moved(outline, at(0, 0, 1, angle)), strict=True)
    matrix = at(-min(xs), -min(ys), 1, angle)
    points, width = moved(outline, matrix), max(xs) - min(xs)
    count = int(width / _COLUMN) + 1
    tops, bottoms = [inf] * count, [-inf] * count
    for start, end in pairwise([*points, points[0]]):
        (left, y), (right, far) = sorted((start, end))
        slope = (far - y) / (right - left) if right - left > 1e-6 else None
        for column in range(max(0, int(left / _COLUMN)), min(count, int(right / _COLUMN) + 1)):
            xs = (max(left, column * _COLUMN), min(right, (column + 1) * _COLUMN))
            ys = (y, far) if slope is None else tuple(y + slope * (x - left) for x in xs)
            tops[column], bottoms[column] = min(tops[column], *ys), max(bottoms[column], *ys)
    return _Profile(matrix, width, tops, bottoms)


def _best_place(
    profiles: Sequence[_Profile], filled: list[float], width: float, height: float
) -> tuple[_Profile, int, float] | None:
    """The turn and place that keep a shape furthest left, and then highest."""
    best, found = (inf, inf), None
    for profile in profiles:
        depth = max(profile.bottoms)
        for column in range(int((width - profile.width) // _COLUMN) + 1):
            y = max(map(sub, filled[column:], profile.tops))
            if y + depth <= height:
                rank = (
                    round(column * _COLUMN + profile.width),
                    y + sum(profile.bottoms) / len(profile.bottoms),
                )
                if rank < best:
                    best, found = rank, (profile, column, y)
                break
    return found


def _fill(filled: list[float], profile: _Profile, column: int, y: float, gap: float) -> None:
    reach = ceil(gap / _COLUMN)
    for number, bottom in enumerate(profile.bottoms, column):
        for near in range(max(0, number - reach), min(len(filled), number + reach + 1)):
            filled[near] = max(filled[near], y + bottom + gap)
