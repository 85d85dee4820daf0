"""The faults that would spoil a race or a board, each named by row and lane."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from generator.model.problems import Problem
from generator.racing.model.circuit import PIT_LANE, Circuit, Space
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import RoadSection
from generator.racing.model.sizes import CAR_LENGTH, CAR_WIDTH, SPARE
from generator.racing.track import graph
from generator.racing.track.clearance import Room
from generator.racing.track.closure_hints import misses
from generator.racing.track.geometry import bounds_of, lay_out
from generator.racing.track.layout import Cell, Layout, Line, Point, Pose, Row
from generator.racing.track.polygons import encloses, overlap

LARGEST_BOARD = 4800  # mm, either way: a PDF page cannot be much larger
_NAMED = 8
_TOUCHING = 0.01  # of an outline's size: shapes that only share an edge do not overlap


def faults(plan: CircuitFile, circuit: Circuit) -> list[Problem]:
    layout = lay_out(plan, circuit)
    return [
        *(_overlaps(circuit, layout) if layout.closed else misses(plan)),
        *_oversize(plan, layout),
        *_small_spaces(plan, circuit, layout),
        *_dead_ends(plan, circuit),
        *_unreachable(plan, circuit),
        *_arrows(plan, circuit),
        *_grid("grid", graph.grid_names(plan, plan.rows, graph.grid_places(plan)), plan, circuit),
        *_grid("second grid", graph.second_grid_names(plan, circuit.second_line), plan, circuit),
        *_pits(plan, layout),
    ]


def _listed(names: Iterable[str]) -> str:
    every = list(dict.fromkeys(names))
    more = f" and {len(every) - _NAMED} more" if len(every) > _NAMED else ""
    return " ".join(every[:_NAMED]) + more


def _by_section(plan: CircuitFile, spaces: list[Space]) -> Iterator[tuple[int, RoadSection, str]]:
    for index, (section, rows) in enumerate(plan.spans()):
        if names := [space.name for space in spaces if space.row in rows]:
            yield index, section, _listed(names)


def _oversize(plan: CircuitFile, layout: Layout) -> Iterator[Problem]:
    width, height = layout.bounds.width, layout.bounds.height
    if max(width, height) > LARGEST_BOARD:
        cause = f"the board is {width:.0f} by {height:.0f} mm, and may be {LARGEST_BOARD} at most"
        yield Problem(plan.origin, cause, "shorten it, or fold it up with more bends")


def _shrunk(outline: Line, centre: Point) -> Line:
    return tuple((x + (centre[0] - x) * _TOUCHING, y + (centre[1] - y) * _TOUCHING) for x, y in outline)


def _clashing_rows(layout: Layout) -> Iterator[tuple[Row, Row]]:
    rows = layout.rows
    outlines = [_shrunk(row.outline(), row.point(0.5, 0.5)) for row in rows]
    boxes = [bounds_of(outline) for outline in outlines]
    for one, other in combinations(range(len(rows)), 2):
        a, b = boxes[one], boxes[other]
        if a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top:
            continue
        neighbours = other - one in (1, len(rows) - 1)
        twins = rows[one].section.crossing == rows[other].section.crossing == "level"
        if not neighbours and not twins and overlap(outlines[one], outlines[other]):
            yield rows[one], rows[other]


def _overlaps(circuit: Circuit, layout: Layout) -> Iterator[Problem]:
    """One problem for each place where the road runs over itself."""
    places: list[list[tuple[Row, Row]]] = []
    for one, other in _clashing_rows(layout):
        for place in places:
            if any(one.number - a.number <= 1 and abs(other.number - b.number) <= 2 for a, b in place[-6:]):
                place.append((one, other))
                break
        else:
            places.append([(one, other)])
        if len(places) > _NAMED or sum(map(len, places)) > 20 * _NAMED:
            break
    ground = {name: _shrunk(cell.outline, cell.centre) for name, cell in layout.cells.items()}
    for place in places:
        pairs = [
            (a, b)
            for one, other in place[:_NAMED]
            for a in _names_in(circuit, one)
            for b in _names_in(circuit, other)
            if a != b and overlap(ground[a], ground[b])
        ]
        one, other = place[0]
        under, over = {a for a, _ in pairs}, {b for _, b in pairs}
        first = _listed(name for name in circuit.spaces if name in under) or f"row {one.number}"
        second = _listed(name for name in circuit.spaces if name in over) or f"row {other.number}"
        fix = "move the two stretches apart, or give each a 'crossing' if they are meant to cross"
        yield Problem(other.section.origin, f"overlap: the road at {second} runs over {first}", fix)


def _names_in(circuit: Circuit, row: Row) -> list[str]:
    return [space.name for space in circuit.spaces.values() if 0 <= space.row - row.number < space.length]


def counter_outline(cell: Cell, spare: float = 0) -> Line:
    """The corners of a counter that stands on a space."""
    middle = Pose(*cell.centre, cell.heading)
    nose, tail = (middle.advanced(way * (CAR_LENGTH / 2 + spare), 0) for way in (1, -1))
    side = CAR_WIDTH / 2 + spare
    return nose.beside(side), nose.beside(-side), tail.beside(-side), tail.beside(side)


def _small_spaces(plan: CircuitFile, circuit: Circuit, layout: Layout) -> Iterator[Problem]:
    small = [
        circuit.spaces[name]
        for name, cell in layout.cells.items()
        if not encloses(cell.outline, counter_outline(cell, SPARE))
    ]
    room = Room(plan)
    for index, section, names in _by_section(plan, small):
        least = room.least(index, section.turn)
        if section.turn:
            fewer = "fewer 'spaces' in the inside lane" if "spaces" in plan.style.keys else "fewer 'rows'"
            radius = math.ceil(least / math.radians(abs(section.turn)))
            fix = f"give the bend a 'radius' of {radius}, or {fewer}"
        else:
            fix = f"give the straight a 'length' of {math.ceil(least)} or more"
        yield Problem(section.origin, f"too small for a {CAR_LENGTH:g} by {CAR_WIDTH:g} mm car: {names}", fix)


def _onward(plan: CircuitFile, space: Space) -> tuple[str, ...]:
    return space.ahead if plan.style.forks else space.steps


def _dead_ends(plan: CircuitFile, circuit: Circuit) -> Iterator[Problem]:
    ends = [space for space in circuit.spaces.values() if not _onward(plan, space)]
    for _, section, names in _by_section(plan, ends):
        fix = "in the next row, open the same lane or one beside it with no barrier between"
        yield Problem(section.origin, f"dead end: no step leads on from {names}", fix)


def _unreachable(plan: CircuitFile, circuit: Circuit) -> Iterator[Problem]:
    """Spaces that nothing leads to, and then those that only they lead to."""
    live = dict(circuit.spaces)
    entries = dict.fromkeys(live, 0)
    for space in live.values():
        for name in _onward(plan, space):
            entries[name] += 1
    lost = [live[name] for name, count in entries.items() if not count]
    for space in lost:
        for name in _onward(plan, space):
            entries[name] -= 1
            if not entries[name]:
                lost.append(live[name])
    if len(lost) == len(live):  # the road is cut, and only the cut is worth naming
        lost = [space for space in lost if all(space.name not in _onward(plan, s) for s in live.values())]
    for _, section, names in _by_section(plan, lost):
        fix = "in the row before, open the same lane or one beside it with no barrier between"
        yield Problem(section.origin, f"unreachable: no car can get to {names}", fix)


def _arrows(plan: CircuitFile, circuit: Circuit) -> Iterator[Problem]:
    sections = [section for section in plan.sections if section.arrow]
    taken: set[str] = set()
    for section, arrow in zip(sections, circuit.arrows, strict=True):
        for one, other in pairwise(arrow.spaces):
            if other not in circuit.spaces[one].steps:
                cause = f"the arrow cannot be driven: no step leads from {one} to {other}"
                yield Problem(section.origin, cause, "change one lane at a time, and cross no barrier")
        if shared := [name for name in arrow.spaces if name in taken]:
            cause = f"the arrow shares {_listed(shared)} with an earlier one"
            yield Problem(section.origin, cause, "end one before the next begins")
        taken.update(arrow.spaces)
        limits = [limit for name in arrow.spaces if (limit := circuit.spaces[name].limit)]
        if not limits or arrow.limit <= min(limits):
            cause = f"the arrow over {_listed(arrow.spaces)} is no faster than the spaces under it"
            yield Problem(section.origin, cause, "give it a 'limit' above the corner's 'limits'")


def _grid(what: str, names: list[str], plan: CircuitFile, circuit: Circuit) -> Iterator[Problem]:
    fix = "put more straight before its line, or give 'grid' other 'lanes' or fewer 'places'"
    if any(name[0] in "-0" for name in names):
        rows = len({name[:-1] for name in names})
        yield Problem(plan.origin, f"the {what} does not fit: it needs {rows} rows before its line", fix)
    elif unfit := [n for n in names if n not in circuit.spaces or not graph.is_plain(circuit.spaces[n])]:
        cause = f"the {what} does not fit at {_listed(unfit)}: each place needs a single space with no limit"
        yield Problem(plan.origin, cause, fix)
    elif what != "grid" and (shared := [name for name in names if name in circuit.grid]):
        yield Problem(plan.origin, f"both grids use {_listed(shared)}", "move 'second-line'")


def _pits(plan: CircuitFile, layout: Layout) -> Iterator[Problem]:
    rows = graph.pit_rows(plan)
    if not rows:
        return
    origin = layout.row(rows[0]).section.origin
    names = _listed(f"{row}{PIT_LANE}" for row in rows)
    if len(rows) < (boxes := len(plan.style.pit_boxes)):
        cause = f"the pit lane does not fit: {names} cannot hold {boxes} boxes"
        yield Problem(origin, cause, f"put 'pits' on {boxes} rows or more")
    if len(rows) > plan.rows - 2:
        yield Problem(origin, "the pit lane has no way in or out", "leave 2 rows or more without 'pits'")
    for row in (layout.row(rows[0] - 1), layout.row(rows[-1] + 1)):
        if "a" in row.section.closed or row.section.crossing == "level":
            cause = f"the pit lane does not fit: it joins the track at {row.number}a, which is not open road"
            yield Problem(origin, cause, "start it later, or end it sooner")
