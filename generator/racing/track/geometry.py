"""Laying a circuit out on the table."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.drawing.bounds import Bounds
from generator.racing.model.circuit import PIT_LANE, Circuit, Space
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import LANES
from generator.racing.model.sizes import VERGE
from generator.racing.track import closing
from generator.racing.track.clearance import counter_inset, pit_width, road_widths
from generator.racing.track.layout import Cell, Layout, Line, Point, Pose, Row

_WORTH_TILTING = 0.9  # the start straight lies level unless another way up leaves this much of the area


def lay_out(plan: CircuitFile, circuit: Circuit, *, close: bool = True) -> Layout:
    """A circuit that is too far from closing is laid out as written, so that a drawing shows the gap."""
    closed = closing.close(plan) if close else None
    arcs = closed or closing.written(plan)
    heading = _best_heading(plan, arcs) if plan.heading is None else plan.heading - 90
    road = list(_road(plan, arcs, heading))
    box = bounds_of(point for row in road for point in row.outline(VERGE))
    road = [replace(r, start=Pose(r.start.x - box.left, r.start.y - box.top, r.start.heading)) for r in road]
    rows = tuple(row for row in road if row.section.row_count)
    cells = {name: _cell(space, rows) for name, space in circuit.spaces.items()}
    return Layout(
        rows=rows,
        cells=cells,
        barriers=tuple(_barriers(plan, rows)),
        underpass=next((row for row in road if not row.section.row_count), None),
        bounds=Bounds(left=0, top=0, right=box.width, bottom=box.height),
        closed=closed is not None,
    )


def bounds_of(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return Bounds(left=min(xs), top=min(ys), right=max(xs), bottom=max(ys))


def turned(points: Iterable[Point], degrees: float) -> list[Point]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in points]


def _best_heading(plan: CircuitFile, arcs: list[closing.Arc]) -> float:
    """The way up that takes the least table: wider than deep, with the line on the near side."""
    middles = [row.start.beside(0) for row in _road(plan, arcs, 0)]

    def area(heading: float) -> float:
        box = bounds_of(turned(middles, heading))
        return (box.width + 100) * (box.height + 100) * (1 if heading else _WORTH_TILTING)

    level = (round(-pose.heading % 90, 3) for pose in closing.starts(arcs))
    heading = min(dict.fromkeys([0, *level, *range(5, 90, 5)]), key=area)
    box = bounds_of(turned(middles, heading))
    if box.height > box.width:
        heading += 90
        box = bounds_of(turned(middles, heading))
    return heading if box.top + box.bottom <= 0 else heading + 180


def _road(plan: CircuitFile, arcs: list[closing.Arc], heading: float) -> Iterator[Row]:
    widths = road_widths(plan)
    side, widest = plan.infield_side, plan.widest
    for (section, numbers), arc, start in zip(
        plan.spans(), arcs, closing.starts(arcs, heading), strict=False
    ):
        count = max(1, len(numbers))
        for index, number in enumerate(numbers or [numbers.start - 1]):
            yield Row(
                number=number or plan.rows,
                section=section,
                start=start.advanced(arc.length * index / count, arc.turn * index / count),
                length=arc.length / count,
                turn=arc.turn / count,
                widths=(widths[number - 1], widths[number]),
                infield=side,
                lanes=plan.lanes_of(section) if plan.style.forks else widest,
                pit=pit_width(plan, section),
            )


def _along(rows: tuple[Row, ...], across: float, beyond: float = 0) -> Line:
    first, *others = (row.line(across, beyond) for row in rows)
    return first + tuple(point for line in others for point in line[1:])


def _strip(rows: tuple[Row, ...], lane: int) -> Line:
    return _along(rows, lane / rows[0].lanes) + _along(rows, (lane + 1) / rows[0].lanes)[::-1]


def _cell(space: Space, rows: tuple[Row, ...]) -> Cell:
    covered = rows[space.row - space.length : space.row]
    row, along = covered[space.length // 2], space.length % 2 / 2
    if space.lane == PIT_LANE:
        outline = _along(covered, 0, -row.pit) + _along(covered, 0)[::-1]
        across, beyond = 0.0, -row.pit / 2
    else:
        outline = _strip(covered, LANES.index(space.lane))
        across, beyond = (LANES.index(space.lane) + 0.5) / row.lanes, 0
    if row.turn:
        pivot = row.start.beside(row.length / math.radians(row.turn))
        inset = counter_inset(math.dist(pivot, row.point(along, across, beyond)))
        beyond -= math.copysign(inset, row.turn) * row.infield
    # Not always the row's own heading: where the road flares, its outer lanes run at a slant.
    (x1, y1), (x2, y2) = (row.point(along + nudge, across, beyond) for nudge in (-0.01, 0.01))
    heading = round(math.degrees(math.atan2(y2 - y1, x2 - x1)), 6)
    return Cell(outline=outline, centre=row.point(along, across, beyond), heading=heading % 360)


def _barriers(plan: CircuitFile, rows: tuple[Row, ...]) -> Iterator[Line]:
    for section, numbers in plan.spans():
        for pair in dict.fromkeys(section.barriers):
            yield _along(rows[numbers[0] - 1 : numbers[-1]], LANES.index(pair[1]) / plan.widest)
