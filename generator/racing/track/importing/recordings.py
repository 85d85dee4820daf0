"""One clean lap from a recording, which may start in the paddock, go round often and wander."""

from __future__ import annotations

from itertools import pairwise
from statistics import median

from generator.racing.track.importing.curves import (
    Curve,
    extent,
    length,
    looped,
    middle_of,
    percentile,
    resampled,
    turns,
)

_POINTS = 240  # in each lap, while they are compared
_STEPS = 60  # across the circuit, while the length of a lap is sought
_LONGEST_LAP = 15 * _STEPS
_MOST_LAPS = 12  # more add nothing
# These three are shares of the outline's extent.
_JITTER = 0.004
_SAME_ROAD = 0.015
_MOST_DRIFT = 0.13


def one_lap(line: Curve) -> tuple[Curve, int]:
    """And how many laps it was made from: none, if the line does not repeat itself and so stays as it is."""
    line = _steadied(line)
    if laps := _laps(line):
        ring = _average(laps)
        start = min(range(len(ring)), key=lambda at: abs(ring[at] - line[0]))
        return looped(ring[start:] + ring[:start]), len(laps)
    line = _thinned(line, extent(line))
    lap = _first_lap(line)
    return lap, int(length(lap) < 0.97 * length(line))


def _size(line: Curve) -> float:
    """The circuit's extent, with little regard to the drive there."""
    xs, ys = [point.real for point in line], [point.imag for point in line]
    inner = abs(complex(*(percentile(axis, 0.85) - percentile(axis, 0.15) for axis in (xs, ys))))
    return min(extent(line), 2 * inner) if inner > extent(line) / 50 else extent(line)


def _steadied(line: Curve) -> Curve:
    """Neighbours are merged for as long as short steps zigzag, as a receiver's errors make them."""
    while len(line) > 100 and length(line) / len(line) < 0.03 * _size(line):
        zigzags = sum(a * b < 0 and min(abs(a), abs(b)) > 15 for a, b in pairwise(turns(line)))
        if zigzags < len(line) / 5:
            break
        line = [(a + b) / 2 for a, b in zip(line[::2], line[1::2], strict=False)]
    return line


def _laps(line: Curve) -> list[Curve]:
    """Each whole lap, found by the distance after which the line comes nearest to repeating itself."""
    size = _size(line)
    if not size or length(line := _thinned(line, size)) < 2.5 * size:
        return []
    points = resampled(line, min(30_000, round(_STEPS * length(line) / size)))

    def miss(lag: int, start: int, end: int) -> float:
        places = range(start, end, max(1, (end - start) // 60))
        return median(abs(points[at + lag] - points[at]) for at in places)

    # From well under twice the size, which a long drive to the circuit inflates.
    lags = range(2 * _STEPS // 3, min(_LONGEST_LAP, round(len(points) / 1.4)))
    misses = {lag: miss(lag, 0, len(points) - lag) for lag in lags}
    least = min(misses.values(), default=size)
    # Two laps repeat as well as one does, so take the first good match.
    first = next((lag for lag in lags if misses[lag] < min(_MOST_DRIFT * size, 2 * least + size / 50)), None)
    if first is None:
        return []
    lap = min((lag for lag in lags if first <= lag < 1.3 * first), key=lambda lag: misses[lag])
    # A single stretch of near miss is more likely a road that runs beside itself.
    if lap == lags[-1] or (len(points) < 1.9 * lap and misses[lap] > size * _MOST_DRIFT / 2):
        return []
    laps: list[Curve] = []
    start, overlap = 0, lap // 6
    while len(laps) < _MOST_LAPS and start + lap * 0.9 + overlap < len(points):
        fitting = range(round(lap * 0.8), min(round(lap * 1.2), len(points) - start - overlap))
        gap, lag = min((miss(lag, start, start + overlap), lag) for lag in fitting)
        if max(gap, abs(points[start + lag] - points[start])) < max(3 * misses[lap], _SAME_ROAD * size):
            laps.append(points[start : start + lag + 1])
            start += lag
        else:
            start += overlap // 2
    return laps


def _average(laps: list[Curve]) -> list[complex]:
    """The median of the laps, point by point, smoothed by as much as they disagree."""
    rings = []
    for lap in laps:
        drift = (lap[-1] - lap[0]) / (len(lap) - 1)
        rings.append(
            resampled([point - drift * (at - len(lap) / 2) for at, point in enumerate(lap)], _POINTS)
        )
    ring = sorted(rings, key=length)[len(rings) // 2]
    for _ in range(2):
        passes = list(zip(*(_matched(ring, other) for other in rings), strict=True))
        ring = [middle_of(points) for points in passes]
        error = median(abs(point - at) for at, points in zip(ring, passes, strict=True) for point in points)
        blur = 2.5 * error / (length(ring) / _POINTS)  # in points
        for _ in range(min(60, 1 + round(2 * blur**2))):
            ring = [(ring[at - 1] + 2 * ring[at] + onward) / 4 for at, onward in enumerate(looped(ring)[1:])]
        ring = resampled(looped(ring), _POINTS)
    return ring


def _matched(ring: Curve, other: Curve) -> list[complex]:
    """For each point of a ring, the nearest of another lap's that are about as far round."""
    shift = min(
        range(0, _POINTS, 2),
        key=lambda by: sum(abs(ring[at] - other[at - by]) for at in range(0, _POINTS, 8)),
    )
    nearby = ([other[(at - shift + step) % _POINTS] for step in range(-8, 9)] for at in range(_POINTS))
    return [
        min(points, key=lambda each: abs(each - point)) for point, points in zip(ring, nearby, strict=True)
    ]


def _thinned(line: Curve, size: float) -> Curve:
    """Without the points that add only noise, as when a recorder stands still."""
    least = size * _JITTER
    kept = [line[0]]
    for point in line:
        if abs(point - kept[-1]) > least:
            kept.append(point)
    return kept


def _first_lap(line: Curve) -> Curve:
    """Up to where it first runs on along its own trail, as a lap and a bit does."""
    near = extent(line) * _SAME_ROAD
    if length(line) < 120 * near:
        return line
    points = resampled(line, min(20_000, round(3 * length(line) / near)))
    run = 60  # points for which the two passes must stay together: longer than any two roads run side by side
    seen: dict[tuple[int, int], list[int]] = {}
    for at, point in enumerate(points[:-6]):
        x, y = round(point.real / near), round(point.imag / near)
        around = [old for dx in (-1, 0, 1) for dy in (-1, 0, 1) for old in seen.get((x + dx, y + dy), ())[:8]]
        earlier = [old for old in around if at - old > 4 * run and abs(points[old] - point) < near]
        if earlier:
            old = min(earlier, key=lambda old: abs(points[old] - point))
            together = zip(points[old : old + run], points[at : at + run], strict=False)
            if all(abs(a - b) < 1.5 * near for a, b in together):
                return looped(points[old:at])
        seen.setdefault((x, y), []).append(at)
    return line
