"""Finding one clean lap among the lines of a map, a drawing or a recording."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from generator.model.problems import input_error
from generator.model.words import counted
from generator.notes import note
from generator.racing.track.importing.curves import (
    Curve,
    Footprint,
    extent,
    length,
    looped,
    percentile,
    point_at,
    resampled,
)
from generator.racing.track.importing.joining import drawn_once, joined
from generator.racing.track.importing.naming import is_pit_lane
from generator.racing.track.importing.outline import Outline
from generator.racing.track.importing.recordings import one_lap
from generator.racing.track.polygons import meeting

POINTS = 480
_MOST_PIECES = 1000  # of the longest lines, to be joined end to end
_MOST_CANDIDATES = 6
_COUNTED = 30  # crossings
_OPEN = 0.05  # of its length: a wider gap between the ends is not closed for the player
_KNOT = 0.03  # of a lap: a smaller loop is a slip of the pen or of the satellite
_JITTER = 0.004  # of the outline's extent


@dataclass(frozen=True)
class Lap:
    ring: list[complex]  # evenly spaced, from the outline's first point
    crossing: tuple[float, float] | None  # where in the ring it passes the same place twice


def find_lap(outline: Outline) -> Lap:
    line, laps = _longest_loop(outline)
    knotted = resampled(looped(line), POINTS)
    ring = _untied(knotted)
    if _is_flat(ring):
        raise input_error(
            "the outline encloses nothing", "it must go round, not out and back", outline.origin
        )
    crossings = list(islice(_crossings(ring), _COUNTED + 1))
    if len(crossings) > 1:
        cause = f"the outline crosses itself {len(crossings) if len(crossings) <= _COUNTED else 'many'} times"
        raise input_error(cause, "a circuit may cross itself once; give one clean lap", outline.origin)
    ground = Footprint(extent(ring) / 100, looped(ring))
    others = (
        0
        if len(outline.ways) == 1
        else sum(ground.share_of(way.points) < 0.9 for way in outline.ways[:_MOST_PIECES])
    )
    step = percentile([abs(b - a) for a, b in pairwise(line)], 0.5)
    is_broken = _gap(line) > _OPEN / 10 and abs(line[-1] - line[0]) > 2 * step
    for happened, what in (
        (laps > 1, f"it goes round several times, so the lap is the average of {laps} whole ones"),
        (laps == 1, "one lap was taken from a longer line"),
        (is_broken, f"its ends were {_gap(line):.1%} of its length apart, and were joined"),
        (ring is not knotted, "a small loop was taken for a slip, and cut out"),
        (others, f"left out {counted(others, 'line')} off the lap, which is the longest closed one"),
    ):
        if happened:
            note(what, "", outline.origin)
    return Lap(ring, crossings[0] if crossings else None)


def _longest_loop(outline: Outline) -> tuple[Curve, int]:
    """And how many recorded laps it was made from. Pit lanes are used only if it will not close without."""
    ways = [way for way in outline.ways if length(way.points) > 1e-12]
    if not ways:
        raise input_error(
            "the outline is empty", "it needs a line that goes once round the circuit", outline.origin
        )
    track = [way for way in ways if not is_pit_lane(way)]
    for chosen in (track, ways) if 0 < len(track) < len(ways) else (ways,):
        lines = drawn_once(sorted((way.points for way in chosen), key=length, reverse=True)[:_MOST_PIECES])
        chains = sorted(joined(lines), key=length, reverse=True)
        candidates = sorted(map(one_lap, chains[:_MOST_CANDIDATES]), key=lambda lap: -length(lap[0]))
        longest = candidates[0][0]
        for line, laps in candidates:
            # A small closed thing beside a long open line is a grandstand or a letter, not the circuit.
            if _gap(line) <= _OPEN and length(line) > length(longest) / 3:
                return line, laps
    cause = f"the outline is open: its ends are {_gap(longest):.0%} of its length apart"
    raise input_error(cause, f"continue it to within {_OPEN:.0%} of where it starts", outline.origin)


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
