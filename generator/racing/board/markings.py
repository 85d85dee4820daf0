"""What is painted on the road, a row at a time."""

from __future__ import annotations

from collections.abc import Iterator
from math import atan2, degrees

from generator.art.colours import mix
from generator.art.icons import icon
from generator.art.pen import areas, arrowhead, toward
from generator.art.theme import INK, PAPER
from generator.drawing.shapes import Point, Polyline, Shape, Style, centred
from generator.racing.board import symbols
from generator.racing.board.scene import Scene, upright
from generator.racing.board.strip import lane_index
from generator.racing.board.symbols import put, turned
from generator.racing.model.circuit import PIT_LANE, Arrow, Space
from generator.racing.model.road import LANES
from generator.racing.track.layout import Cell, Line, Pose, Row

SQUARE = 1.8  # of the chequered line: three columns, which leave a counter its room


def _on(cell: Cell, ahead: float, right: float = 0) -> Point:
    """A point by its distance from a space's centre."""
    return Pose(*cell.centre, cell.heading).advanced(ahead, 0).beside(right)


def underlay(scene: Scene, row: Row) -> Iterator[Shape]:
    """What the other markings may cover: ripples, the crossover's frames and the arrows' bands."""
    palette = scene.palette
    for space in () if scene.is_second_pass(row) else scene.spaces_in(row):
        cell = scene.layout.cells[space.name]
        if space.water:
            aside = 3 if space.length == 1 else -4  # clear of the space's name
            for ahead, right in ((aside, -5.6), (-aside, 0), (aside, 5.6)):
                yield put(symbols.ripple(palette.wave), _on(cell, ahead, right), cell.heading)
        if space.crossover or space.box:
            frame = tuple(toward(point, cell.centre, 1.5) for point in cell.outline)
            yield Polyline(frame, Style(None, palette.warning, 0.5), closed=True)
    for arrow, place in _arrows_from(scene, row):
        yield from _arrow_band(scene, arrow, place)


def _arrows_from(scene: Scene, row: Row) -> Iterator[tuple[Arrow, int]]:
    """Each step of an arrow that starts in this row."""
    names = {space.name for space in scene.spaces_in(row)}
    for arrow in scene.circuit.arrows:
        yield from ((arrow, place) for place, name in enumerate(arrow.spaces[:-1]) if name in names)


def _step(scene: Scene, arrow: Arrow, place: int) -> Line:
    """A smooth curve from one space of an arrow to the next."""
    cells = [scene.layout.cells[name] for name in arrow.spaces]
    guide = [_on(cells[0], -30), *(cell.centre for cell in cells), _on(cells[-1], 30)][place : place + 4]

    def spline(t: float, a: float, b: float, c: float, d: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    xs, ys = zip(*guide, strict=True)
    return tuple((spline(n / 10, *xs), spline(n / 10, *ys)) for n in range(11))


def _arrow_band(scene: Scene, arrow: Arrow, place: int) -> Iterator[Shape]:
    colour, line = scene.palette.band, _step(scene, arrow, place)
    first, last = (scene.layout.cells[arrow.spaces[end]] for end in (0, -1))
    if place == 0:
        line = (_on(first, -9), *line)
    if place == len(arrow.spaces) - 2:
        line = (*line, _on(last, 6))
        yield from areas([arrowhead(last.centre, _on(last, 13), 7, 9.5)], colour)
    yield Polyline(line, Style(None, colour, 3.4, rounded=True))


def dividers(scene: Scene, row: Row) -> Iterator[Shape]:
    """Barriers between lanes, and a line across the row's front."""
    for pair in row.section.barriers:
        yield from symbols.barrier(row.line(LANES.index(max(pair)) / row.lanes))
    kind = None if row is scene.layout.underpass else scene.lines.get(row.number)
    ends = (row.point(1, 0, -row.pit), row.point(1, 1))
    if kind == "restart":
        yield Polyline(ends, Style(None, PAPER, 3.2))
        yield Polyline(ends, Style(None, scene.palette.restart, 2.4))
    elif kind:
        yield from _chequered(ends, row.pose(1), columns=3 if kind == "line" else 2)


def _chequered(ends: tuple[Point, Point], pose: Pose, columns: int) -> Iterator[Shape]:
    yield Polyline(ends, Style(None, PAPER, columns * SQUARE))
    dash = symbols.striped(ends, SQUARE)
    for column in range(columns):
        shift = Pose(0, 0, pose.heading).advanced((column - (columns - 1) / 2) * SQUARE, 0)
        line = tuple((x + shift.x, y + shift.y) for x, y in ends)
        # The pattern ends on a gap, so a column drawn from the other end is its opposite.
        yield Polyline(line[::-1] if column % 2 else line, Style(None, INK, SQUARE, dash=dash))


def ways(scene: Scene, row: Row) -> Iterator[Shape]:
    """An arrow on each branch of a fork, and on the ways into and out of a pit lane."""
    palette, spaces = scene.palette, scene.circuit.spaces
    onward_row = scene.neighbour(row, 1)
    if onward_row is None:
        return
    way, heading = symbols.way(palette.warning, palette.halo), row.pose(1).heading
    for space in scene.spaces_in(row):
        for onward in (spaces[name] for name in space.steps or space.ahead):
            if onward.lane == PIT_LANE != space.lane:
                yield put(way, row.point(0.8, 0, -2.5), heading + 35 * row.infield)
            elif space.lane == PIT_LANE != onward.lane:
                yield put(way, onward_row.point(0.2, 0, -2.5), heading - 35 * row.infield)
            elif space.lane != PIT_LANE and row.lanes != onward_row.lanes and scene.style.forks:
                lanes = ((lane_index(space), row.lanes), (lane_index(onward), onward_row.lanes))
                inner, outer = max(n / of for n, of in lanes), min((n + 1) / of for n, of in lanes)
                yield put(way, row.point(1, (inner + outer) / 2), heading)


def legends(scene: Scene, row: Row) -> Iterator[Shape]:
    for space in scene.spaces_in(row):
        yield from _legend(scene, row, space)
        if space.lane != PIT_LANE or not (scene.style.apron or space.box):
            yield _name(scene, row, space)
        if space.name in scene.rival_line:
            yield _diamond(scene, row, space)
    for arrow, place in _arrows_from(scene, row):
        _, before, middle, after, _ = _step(scene, arrow, place)[3:8]
        heading = degrees(atan2(after[1] - before[1], after[0] - before[0]))
        yield put(symbols.arrow_tag(arrow.limit, scene.palette), middle, upright(heading))


def _legend(scene: Scene, row: Row, space: Space) -> Iterator[Shape]:
    """The one thing in the middle of a space."""
    palette, cell = scene.palette, scene.layout.cells[space.name]
    angle = upright(cell.heading)
    if space.limit:
        yield put(symbols.roundel(space.limit), cell.centre, angle)
    elif space.name in scene.grid:
        yield put(symbols.grid_slot(palette.paint), _on(cell, -1), cell.heading)
        yield turned(_on(cell, 2), angle, str(scene.grid[space.name]), 22, palette.paint, "display-italic")
    elif space.box:
        yield centred(icon(scene.style.pit_boxes[space.box], palette.paint), *cell.centre, 10, angle)
    elif space.lane == PIT_LANE:
        yield from _pit_legend(scene, row, cell)
    elif space.lane in scene.circuit.restart_lanes:
        yield put(symbols.chevrons(2, palette.restart), cell.centre, cell.heading)
    elif space.twin:
        yield put(symbols.chevrons(1, palette.warning), _on(cell, 6.8), cell.heading)
    elif not space.water and (scene.style.forks or lane_index(space) == row.lanes // 2):
        yield put(symbols.chevrons(1, mix(palette.asphalt, palette.faint, 0.45)), cell.centre, cell.heading)


def _pit_legend(scene: Scene, row: Row, cell: Cell) -> Iterator[Shape]:
    palette, angle = scene.palette, upright(cell.heading)
    if not scene.style.apron:
        yield turned(cell.centre, angle, scene.words["pit"].upper(), 14, palette.paint, "display-italic")
    elif scene.numbered:
        yield turned(cell.centre, angle, str(row.number), 17, palette.paint, "display")


def _name(scene: Scene, row: Row, space: Space) -> Shape:
    """A space's name, along its outer edge, where a counter does not hide it."""
    in_pits = space.lane == PIT_LANE
    framed = in_pits or space.crossover or _is_barred(row, space)
    along = _clear_of_legend(space, framed)
    place = row.point(along, 0 if in_pits else (lane_index(space) + 1) / row.lanes, -2.9 if framed else -2.1)
    text = space.name if scene.numbered else space.lane
    colour = scene.palette.paint if space.water or in_pits else scene.palette.faint
    return turned(place, upright(row.pose(along).heading), text, 8, colour)


def _diamond(scene: Scene, row: Row, space: Space) -> Shape:
    """Across the space from its name."""
    framed = space.crossover or any(max(pair) == space.lane for pair in row.section.barriers)
    along = 0.25 if space.twin else _clear_of_legend(space, framed)
    place = row.point(along, lane_index(space) / row.lanes, 3.2 if framed else 2.1)
    return put(symbols.diamond(scene.palette.paint, scene.palette.halo), place, row.pose(along).heading)


def _clear_of_legend(space: Space, framed: bool) -> float:
    """How far along its front row a space's edge is free. A long space has its legend further back."""
    return 0.25 if space.length == 1 and (space.water or (space.limit and framed)) else 0.5


def _is_barred(row: Row, space: Space) -> bool:
    return any(min(pair) == space.lane for pair in row.section.barriers)
