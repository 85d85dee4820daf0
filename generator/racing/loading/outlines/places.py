"""Points on the Earth: reading them, dropping lost fixes, and laying them flat."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.model.problems import InputError, Origin, input_error
from generator.model.words import counted
from generator.notes import note
from generator.racing.track.importing.curves import Curve, middle_of, percentile
from generator.racing.track.importing.outline import Way

MOST_POINTS = 100_000
_LARGEST = 1e12
_WIDEST = 5  # degrees: an outline that spans more is on a grid of small numbers
_LONGEST_SPIKE = 3  # points


def too_many(origin: Origin) -> InputError:
    return input_error(
        f"more than the limit of {MOST_POINTS:,} points", "simplify it, or keep one lap", origin
    )


def check_places(ways: Sequence[Way], origin: Origin) -> None:
    if sum(len(way.points) for way in ways) > MOST_POINTS:
        raise too_many(origin)
    for way in ways:
        for at, point in enumerate(way.points):
            if not cmath.isfinite(point) or max(abs(point.real), abs(point.imag)) > _LARGEST:
                cause = f"({point.real:g}, {point.imag:g}) is not a place"
                raise input_error(cause, "remove that point", _line_of(way, at, origin))


def _line_of(way: Way, at: int, origin: Origin) -> Origin:
    return Origin(origin.file, way.file_lines[at]) if way.file_lines else origin


def place(position: object, number: int, origin: Origin) -> complex:
    """From a list that starts with a longitude and a latitude."""
    try:
        if isinstance(position, list):
            return complex(float(position[0]), float(position[1]))
    except (IndexError, TypeError, ValueError):
        pass
    cause = f"point {number} is not a longitude and a latitude"
    raise input_error(cause, "give two numbers, such as 9.28", origin)


def flattened(ways: Sequence[Way], origin: Origin) -> list[Way]:
    """Longitude and latitude with north up and true proportions. Other numbers are on a grid already."""
    check_places(ways, origin)
    ways = [_without_lost_fixes(way, origin) for way in ways if way.points]
    if not ways:
        return []
    home = max(ways, key=lambda way: len(way.points)).points[0]
    if not are_degrees([point for way in ways for point in way.points]):
        return [replace(way, points=[point.conjugate() for point in way.points]) for way in ways]
    narrowing = math.cos(math.radians(home.imag))
    offsets = ([_from(home, point) for point in way.points] for way in ways)
    flat = ([complex(offset.real * narrowing, -offset.imag) for offset in line] for line in offsets)
    return [replace(way, points=points) for way, points in zip(ways, flat, strict=True)]


def are_degrees(points: Curve) -> bool:
    if any(abs(point.real) > 360 or abs(point.imag) > 90 for point in points):
        return False
    return percentile([abs(_from(points[len(points) // 2], point)) for point in points], 0.5) < _WIDEST


def _from(home: complex, point: complex) -> complex:
    """The short way, which may cross the date line."""
    return complex((point.real - home.real + 180) % 360 - 180, point.imag - home.imag)


def _without_lost_fixes(way: Way, origin: Origin) -> Way:
    points = way.points
    if len(set(points)) < 8:
        return way
    if are_degrees(known := [point for point in points if point]):
        points = [_from(known[len(known) // 2], point) for point in points]
    lost = set(_far_off(points))
    if way.recorded:
        kept = [at for at in range(len(points)) if at not in lost]
        lost.update(kept[at] for at in _spikes([points[at] for at in kept]))
    if not lost:
        return way
    first = min(lost)
    stray = way.points[first]
    where = f"point {first + 1}, at {stray.imag:.7g}, {stray.real:.7g}, is far off the lap"
    more = f", with {counted(len(lost) - 1, 'more such point')}" if len(lost) > 1 else ""
    note(where, f"it was dropped as a lost fix{more}", _line_of(way, first, origin))
    return replace(way, points=[p for at, p in enumerate(way.points) if at not in lost], file_lines=())


def _runs(points: Curve, jump: float) -> list[range]:
    """The stretches between steps longer than this."""
    breaks = [at for at, (a, b) in enumerate(pairwise(points), 1) if abs(b - a) > jump]
    return [range(start, end) for start, end in pairwise([0, *breaks, len(points)])]


def _far_off(points: Curve) -> Iterator[int]:
    """Such as the 0, 0 that a receiver writes while it has no satellites."""
    distinct = list(set(points))
    middle = middle_of(distinct)
    far = 5 * percentile([abs(point - middle) for point in distinct], 0.9)
    for run in _runs(points, far):
        if all(abs(points[at] - middle) > far for at in run):
            yield from run


def _spikes(points: Curve) -> Iterator[int]:
    """A few points that are reached by a leap, and left by a leap back."""
    runs = _runs(points, 8 * percentile([abs(b - a) for a, b in pairwise(points) if a != b] or [0], 0.9))
    for run in runs[1:-1]:
        before, after = points[run.start - 1], points[run.stop]
        if len(run) <= _LONGEST_SPIKE and abs(after - before) < abs(points[run.start] - before) / 2:
            yield from run
