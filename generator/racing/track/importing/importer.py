"""The import from end to end, tried on a larger board each time until the circuit passes its checks."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from generator.model.problems import input_error
from generator.notes import note
from generator.racing.model.circuit_file import MOST_SECTIONS, CircuitFile
from generator.racing.model.road import RoadSection
from generator.racing.model.sizes import LANE, PIT, ROW, VERGE
from generator.racing.model.track_style import TrackStyle
from generator.racing.track.checks import faults
from generator.racing.track.clearance import Room
from generator.racing.track.closing import Arc
from generator.racing.track.geometry import lay_out
from generator.racing.track.graph import build_circuit
from generator.racing.track.importing import stretches
from generator.racing.track.importing.corners import with_corners
from generator.racing.track.importing.curves import is_clockwise, looped, resampled, turns
from generator.racing.track.importing.fitting import fitted
from generator.racing.track.importing.lap import Lap, find_lap
from generator.racing.track.importing.naming import circuit_name
from generator.racing.track.importing.outline import Outline
from generator.racing.track.importing.sections import dressed, with_rows
from generator.racing.track.importing.spreading import Course, Needs, relaxed, scaled

_USUAL_ROWS = (50, 102)  # for an oval, and for the most winding of circuits
_DEGREES_A_ROW = 10
_RACE_ROWS = 180
_GROWTH = (1, 1.1, 1.25, 1.5)
_OTHER_LENGTHS = ((120, 1), (90, 1.1), (140, 1.25), (70, 1), (160, 1.25))  # rows, and growth
_SNAP = 1.1  # rows up to this much longer than usual are written as usual ones


@dataclass(frozen=True, kw_only=True)
class Wishes:
    game: str
    style: TrackStyle
    name: str = ""
    rows: int | None = None
    laps: int | None = None
    clockwise: bool | None = None  # by default, as the outline is drawn
    start: float | None = None  # the line, as a share of the lap on from the outline's first point


def import_outline(outline: Outline, wishes: Wishes) -> CircuitFile:
    lap = find_lap(outline)
    start = wishes.start or 0
    if wishes.clockwise not in (None, is_clockwise(lap.ring)):
        lap, start = _reversed(lap), -start
    blank = CircuitFile(
        name=_printable(wishes.name) or _printable(circuit_name(outline, lap.ring)) or "Circuit",
        game=wishes.game,
        style=wishes.style,
        infield="right" if is_clockwise(lap.ring) else "left",
        sections=(),
    )
    usual, needs, style = _usual_rows(lap), _needs(blank), blank.style
    for rows, growth in _attempts(wishes.rows):
        # With few rows the board stays large enough for the shape, and the rows grow longer.
        size = max(rows * style.importing.row_length, 0.75 * usual * ROW) if rows else usual * ROW
        course = relaxed(scaled(lap, size * growth, needs), needs)
        wanted = course.first + round(start * len(course.ring))
        line = stretches.place_line(
            course, wanted, style.grid_places // 2 + 1, firmly=wishes.start is not None
        )
        if plan := _attempt(blank, course, line, rows):
            if rows != wishes.rows:
                note(f"it did not fit a board at its usual length, so it has {rows} rows", "", outline.origin)
            return replace(plan, laps=wishes.laps or min(4, max(2, round(_RACE_ROWS / plan.rows))))
    if wishes.rows:
        fix = f"try --rows {usual}, or leave --rows out" if wishes.rows < usual else "leave --rows out"
        raise input_error(f"this outline does not go into {wishes.rows} rows", fix, outline.origin)
    fix = "smooth its tightest loops, or move apart the stretches that run closest"
    raise input_error("this outline is too intricate to fit a board", fix, outline.origin)


def _attempts(rows: int | None) -> list[tuple[int | None, float]]:
    """Each number of rows to try, and how much larger than it needs the board is."""
    others = () if rows else _OTHER_LENGTHS
    return [*((rows, growth) for growth in _GROWTH), *others]


def _printable(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())[:60].strip()


def _reversed(lap: Lap) -> Lap:
    count = len(lap.ring)
    crossing = (count - lap.crossing[1], count - lap.crossing[0]) if lap.crossing else None
    return Lap(lap.ring[:1] + lap.ring[:0:-1], crossing)


def _usual_rows(lap: Lap) -> int:
    """More for a circuit that winds more."""
    winding = sum(map(abs, turns(resampled(looped(lap.ring), 120))))
    fewest, most = _USUAL_ROWS
    return min(most, max(fewest + 22 * bool(lap.crossing), round(winding / _DEGREES_A_ROW)))


def _needs(plan: CircuitFile) -> Needs:
    style = plan.style
    apron = PIT if style.apron else 0
    tightest = 48.0
    left, right = (tightest + 1.25 * apron * (plan.infield_side == side) for side in (-1, 1))
    clearance = plan.lanes * LANE + apron + VERGE + 6
    # A level crossing's arms take in the rows over which the road flares.
    arm = 7 if style.level_crossings else 5
    return Needs(clearance=clearance, left_radius=left, right_radius=right, arm=arm)


def _attempt(blank: CircuitFile, course: Course, line: int, rows: int | None) -> CircuitFile | None:
    ring = course.ring[line:] + course.ring[:line]
    crossings = [(at - line) % len(ring) for at in (0, course.crossing)] if course.crossing else []
    road = with_rows(blank, stretches.cut(ring, crossings, _needs(blank).arm), rows)
    if road is None:
        return None
    # Make the straights whole rows of the usual length, so that the file need not give theirs.
    straights = [stretch for stretch in road if not stretch.turn and not stretch.crossing]
    row = sum(s.length for s in straights) / sum(s.rows for s in straights) if straights else ROW
    plan = dressed(blank, road)
    lengths = [round(row) * s.row_count if row > ROW * _SNAP and s.straight else None for s in plan.sections]
    sections = [replace(s, length=length) for s, length in zip(plan.sections, lengths, strict=True)]
    plan = replace(plan, sections=tuple(sections))
    zoom = max(1, ROW / row)
    arcs, heading = fitted(plan, road, [point * zoom for point in ring], VERGE + 2)
    plan = with_corners(_rounded(plan, arcs))
    if len(plan.sections) > MOST_SECTIONS or any(
        complaint for section in plan.sections for complaint in section.problems()
    ):
        return None
    circuit = build_circuit(plan)
    if faults(plan, circuit):
        return None
    # Of the two ways up that suit a table, take the one that has north nearer the top.
    best = lay_out(plan, circuit).rows[0].start.heading
    flip = 180 if math.cos(math.radians(best - heading)) < 0 else 0
    return replace(plan, heading=round(best + flip + 90) % 360)


def _rounded(plan: CircuitFile, arcs: list[Arc]) -> CircuitFile:
    """In whole degrees and millimetres. It is the heading that is rounded, so that errors do not add up."""
    room = Room(plan)
    sections: list[RoadSection] = []
    heading = 0.0
    for at, (section, arc) in enumerate(zip(plan.sections, arcs, strict=True)):
        turn = round(heading + arc.turn) - round(heading)
        heading += arc.turn
        if turn:
            least = math.ceil(room.least(at, turn) / math.radians(abs(turn)))
            radius = max(least, round(arc.length / math.radians(abs(turn))))
            section = replace(section, right=max(turn, 0) or None, left=max(-turn, 0) or None, radius=radius)
        elif section.turn:
            length = math.ceil(max(arc.length, room.least(at, 0)))
            bare = replace(section, right=None, left=None, radius=None, rows=None)
            section = replace(bare, straight=section.rows, length=length)
        sections.append(section)
    return replace(plan, sections=tuple(sections))
