"""Finding one clean lap among the lines of a map, a drawing or a recording."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from generator.model.problems import Origin, refuse
from generator.track.importing.curves import Curve, extent, length, looped, point_at, resampled, unit
from generator.track.polygons import meeting

POINTS = 480
_MOST_PIECES = 1000  # of the longest lines, to be joined end to end
_MOST_CANDIDATES = 6
_COUNTED = 30  # crossings
_OPEN = 0.05  # of its length: a wider gap between the ends is not closed for the player
_KNOT = 0.03  # of a lap: a smaller loop is a slip of the pen or of the satellite
# These three are shares of the outline's extent.
_JITTER = 0.004
_TOUCH = 0.01
_SAME_ROAD = 0.015


@dataclass(frozen=True, kw_only=True)
class Outline:
    """What a file holds, on a flat plane."""

    name: str
    lines: tuple[Curve, ...]
    origin: Origin


@dataclass(frozen=True)
class Lap:
    ring: list[complex]  # evenly spaced, from the outline's first point
    crossing: tuple[float, float] | None  # where in the ring it passes the same place twice


def find_lap(outline: Outline) -> Lap:
    lines = sorted((line for line in outline.lines if len(set(line)) > 1), key=length, reverse=True)
    if not lines:
        raise refuse(
            "the outline is empty", "it needs a line that goes once round the circuit", outline.origin
        )
    joined = sorted(_joined(lines[:_MOST_PIECES]), key=length, reverse=True)
    candidates = [_first_lap(_thinned(line)) for line in joined[:_MOST_CANDIDATES]]
    longest = max(candidates, key=length)
    # A small closed thing beside a long open line is a grandstand or a letter, not the circuit.
    closed = [line for line in candidates if _gap(line) <= _OPEN and length(line) > length(longest) / 3]
    if not closed:
        cause = f"the outline is open: its ends are {_gap(longest):.0%} of its length apart"
        raise refuse(cause, f"continue it to within {_OPEN:.0%} of where it starts", outline.origin)
    ring = _untied(resampled(looped(max(closed, key=length)), POINTS))
    if _is_flat(ring):
        raise refuse("the outline encloses nothing", "it must go round, not out and back", outline.origin)
    crossings = list(islice(_crossings(ring), _COUNTED + 1))
    if len(crossings) > 1:
        cause = f"the outline crosses itself {len(crossings) if len(crossings) <= _COUNTED else 'many'} times"
        raise refuse(cause, "a circuit may cross itself once; give one clean lap", outline.origin)
    return Lap(ring, crossings[0] if crossings else None)


def _gap(line: Curve) -> float:
    return abs(line[-1] - line[0]) / length(line)


def _is_flat(ring: Curve) -> bool:
    """Whether most of it is driven twice, once each way."""
    if length(ring) > 8 * extent(ring):  # a scribble, all of which lies near some other part
        return False
    near = extent(ring) * _JITTER + abs(ring[1] - ring[0]) / 2
    samples = range(0, POINTS, 8)
    doubled = sum(
        any(abs(ring[at] - ring[at - back]) < near for back in range(4, POINTS - 4)) for at in samples
    )
    return doubled > 0.8 * len(samples)


def _joined(lines: list[Curve]) -> Iterator[Curve]:
    """Lines joined end to end, longest first: maps cut a circuit at every junction and change of name."""
    touch = _TOUCH * extent([point for line in lines for point in line])
    spare = [line for line in lines if abs(line[-1] - line[0]) > touch or length(line) < 10 * touch]
    yield from (line for line in lines if all(line is not other for other in spare))
    while spare:
        chain = list(spare.pop(0))
        for _ in range(2):
            while _extend(chain, spare, touch):
                pass
            chain.reverse()
        yield chain


def _extend(chain: list[complex], spare: list[Curve], touch: float) -> bool:
    """Add the piece that carries on most nearly straight, which leaves a pit lane or a link road aside."""
    end = chain[-1]
    way = unit(end - next(point for point in reversed(chain) if point != end))

    def misfit(piece: Curve) -> float:
        onward = unit(next(point for point in piece if point != piece[0]) - piece[0])
        return abs(onward - way) + 4 * abs(piece[0] - end) / touch

    options = [
        (at, line if side == 0 else line[::-1])
        for at, line in enumerate(spare)
        for side in (0, -1)
        if abs(line[side] - end) <= touch
    ]
    if not options or (abs(chain[0] - end) <= touch and length(chain) > 10 * touch):
        return False
    at, piece = min(options, key=lambda option: misfit(option[1]))
    chain += piece
    del spare[at]
    return True


def _thinned(line: Curve) -> Curve:
    """Without the points that add only noise, as when a recorder stands still."""
    least = extent(line) * _JITTER
    kept = [line[0]]
    for point in line:
        if abs(point - kept[-1]) > least:
            kept.append(point)
    return kept


def _first_lap(line: Curve) -> Curve:
    """A recording may start in the paddock and go round several times. Any other line stays as it is."""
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


def _crossings(ring: Curve) -> Iterator[tuple[float, float]]:
    # Nudged off the round numbers of a drawing, on which a crossing would fall exactly between two segments.
    points = [point_at(ring, at + 0.01) for at in range(len(ring) + 1)]
    segments = [((a.real, a.imag), (b.real, b.imag)) for a, b in pairwise(points)]
    reach = 2 * max(abs(b - a) for a, b in pairwise(points))
    for one in range(len(ring)):
        for other in range(one + 2, len(ring) - (one == 0)):
            if abs(points[one] - points[other]) < reach and (met := meeting(segments[one], segments[other])):
                yield one + met[0], other + met[1]


def _untied(ring: list[complex]) -> list[complex]:
    knotted: set[int] = set()
    for one, other in _crossings(ring):
        if other - one < _KNOT * POINTS:
            knotted.update(range(int(one) + 1, int(other) + 1))
        elif other - one > (1 - _KNOT) * POINTS:
            knotted.update(range(int(other) + 1, POINTS), range(int(one) + 1))
    kept = [point for at, point in enumerate(ring) if at not in knotted]
    return resampled(looped(kept), POINTS) if POINTS / 2 < len(kept) < POINTS else ring
