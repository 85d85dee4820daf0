"""Cutting a smooth course into as few straights and even bends as follow it well."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise

from generator.racing.track.importing.curves import Curve, turns
from generator.racing.track.importing.spreading import STEP, Course

_SHORTEST = 2  # points: one row
_MOST_TURN = 200
# In squared degrees, summed over points: how much better it must follow the course to be worth a section.
_STRAIGHT_PRICE, _BEND_PRICE = 50, 400
_BEFORE, _AFTER = 21, 18  # points that the line keeps from a crossing, for the pits and the grid
_CENTRE = 3  # points either side of a crossing that its own section takes


@dataclass(frozen=True, kw_only=True)
class Stretch:
    """A section in the making. It starts and ends so many points after the line."""

    start: float
    end: float
    turn: float = 0
    crossing: bool = False
    rows: int = 0

    @property
    def length(self) -> float:
        return (self.end - self.start) * STEP

    @property
    def radius(self) -> float:
        return self.length / math.radians(abs(self.turn)) if self.turn else math.inf


def place_line(course: Course, wanted: int, rows_behind: int, *, firmly: bool) -> int:
    """The point near the one wanted that has a straight for the grid behind it, and no crossing."""
    count = len(course.ring)
    bends = [abs(turn) for turn in turns(course.ring)]
    around = range(-2 * rows_behind, 7)

    def badness(at: int) -> float:
        away = min((at - wanted) % count, (wanted - at) % count)
        passes = (0, course.crossing) if course.crossing else ()
        blocked = any((at + _BEFORE - crossing) % count <= _BEFORE + _AFTER for crossing in passes)
        # What matters most is the road right by the line.
        bent = sum(bends[(at + step) % count] * (1 if step >= -8 else 0.15) for step in around)
        return bent + away * (12 if firmly else 6) + 1e6 * blocked

    return min(range(count), key=badness)


def cut(ring: Curve, crossings: list[int], arm: int) -> list[Stretch]:
    """The stretches of a ring that starts at the line."""
    angles = turns(ring)
    first = math.degrees(cmath.phase(ring[1] - ring[0]))
    chords = list(accumulate([*angles[1:], angles[0]], initial=first))
    headings = [chord - angle / 2 for chord, angle in zip(chords, [*angles, angles[0]], strict=True)]
    pieces: list[tuple[int, int, str]] = []
    start = 0
    for at in sorted(crossings):
        pieces += _best_pieces(headings, start, at - arm)
        edges = (at - arm, at - _CENTRE, at + _CENTRE, at + arm)
        pieces += zip(edges, edges[1:], ("straight", "crossing", "straight"), strict=False)
        start = at + arm
    pieces += _best_pieces(headings, start, len(ring))
    return _merged(_with_turns(pieces, headings))


def _best_pieces(headings: list[float], first: int, last: int) -> list[tuple[int, int, str]]:
    """Dynamic programming on the heading, which is level along a straight and slopes evenly in a bend."""
    sums = [0.0, *accumulate(headings)]
    squares = [0.0, *accumulate(heading**2 for heading in headings)]
    moments = [0.0, *accumulate(at * heading for at, heading in enumerate(headings))]

    def error(start: int, end: int, base: float, slope: float) -> float:
        n, total = end - start + 1, sums[end + 1] - sums[start]
        moment = moments[end + 1] - moments[start] - start * total
        line = n * (base**2 + base * slope * (n - 1) + slope**2 * (n - 1) * (2 * n - 1) / 6)
        return squares[end + 1] - squares[start] - 2 * (base * total + slope * moment) + line

    # For each point and kind: the least cost of a run that ends there so, and the run before its last piece.
    best = {(first, "bend"): (0.0, first, "")}
    for end in range(first + _SHORTEST, last + 1):
        options: dict[str, list[tuple[float, int, str]]] = {"straight": [], "bend": []}
        for start in range(first, end - _SHORTEST + 1):
            turn = headings[end] - headings[start]
            mean = (sums[end + 1] - sums[start]) / (end - start + 1)
            # A long piece that is slightly wrong strays far, so its error counts for more.
            weight = 1 + (end - start) / 12
            bend = error(start, end, headings[start], turn / (end - start)) * weight + _BEND_PRICE
            for before in ("straight", "bend"):
                if (known := best.get((start, before))) is None:
                    continue
                if abs(turn) <= _MOST_TURN:
                    options["bend"].append((known[0] + bend, start, before))
                if before == "bend":
                    straight = error(start, end, mean, 0) * weight + _STRAIGHT_PRICE
                    options["straight"].append((known[0] + straight, start, before))
        best |= {(end, kind): min(found) for kind, found in options.items() if found}
    end, kind = min((key for key in best if key[0] == last), key=lambda key: best[key])
    pieces = []
    while end > first:
        _, start, before = best[end, kind]
        pieces.append((start, end, kind))
        end, kind = start, before
    return pieces[::-1]


def _with_turns(pieces: list[tuple[int, int, str]], headings: list[float]) -> list[Stretch]:
    """Each bend turns from the heading of the straight before it to that of the straight after."""
    at_joint = dict(enumerate(headings))
    for is_bend, group in groupby(pieces, key=lambda piece: piece[2] == "bend"):
        if not is_bend:
            run = list(group)
            start, end = run[0][0], run[-1][1]
            at_joint[start] = at_joint[end] = sum(headings[start : end + 1]) / (end - start + 1)
    last, lap = len(headings) - 1, headings[-1] - headings[0]
    if pieces[0][2] == "bend":
        at_joint[0] = at_joint[last] - lap
    else:
        at_joint[last] = at_joint[0] + lap
        if pieces[-1][2] != "bend":
            at_joint[next(end for _, end, kind in reversed(pieces) if kind == "bend")] = at_joint[last]
    return [
        Stretch(
            start=start,
            end=end,
            turn=at_joint[end] - at_joint[start] if kind == "bend" else 0,
            crossing=kind == "crossing",
        )
        for start, end, kind in pieces
    ]


def _merged(stretches: list[Stretch]) -> list[Stretch]:
    merged = stretches[:1]
    for before, stretch in pairwise(stretches):
        if before.turn or stretch.turn or before.crossing or stretch.crossing:
            merged.append(stretch)
        else:
            merged[-1] = replace(merged[-1], end=stretch.end)
    return merged


def split(stretches: list[Stretch], row: int) -> list[Stretch]:
    """The same road, with a boundary after this row."""
    for at, stretch in enumerate(stretches):
        if 0 < row < stretch.rows:
            share = row / stretch.rows
            middle = stretch.start + (stretch.end - stretch.start) * share
            rear = replace(stretch, end=middle, turn=stretch.turn * share, rows=row)
            front = replace(stretch, start=middle, turn=stretch.turn - rear.turn, rows=stretch.rows - row)
            return [*stretches[:at], rear, front, *stretches[at + 1 :]]
        row -= stretch.rows
    return stretches
