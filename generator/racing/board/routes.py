"""What a diagram draws over the track: a route, the spaces to look at, a refusal."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from math import dist

from generator.art.pen import arrowhead, curves, length_of, lines, toward
from generator.art.theme import PAPER, RED
from generator.drawing.shapes import Circle, Point, Shape, Style
from generator.racing.board.palette import Palette
from generator.racing.board.strip import Cell, Strip

HEAD = 3.0
CROSS = 2.3
CAR = (4.2, 2.2)  # how near the middle of a car a route comes, along it and across it


def route(
    strip: Strip, spaces: Sequence[str], cars: Collection[str], palette: Palette, *, refused: bool
) -> Iterator[Shape]:
    """An arrow through the middle of each space. It passes under the cars on the spaces in `cars`."""
    legs = [leg for leg in _legs(strip, spaces) if len(leg) > 1]
    if not legs:
        return
    before, end = legs[-1][-2:]
    hidden = {strip.cells[name].centre for name in (*cars, spaces[0]) if name in strip.cells}
    tip = _short_of(strip, end, before, CAR if end in hidden else (CROSS, CROSS) if refused else (0.01, 0.01))
    legs[-1][-1] = toward(tip, before, HEAD * 0.8)
    shafts = [part for leg in legs for part in _visible(strip, leg, hidden) if length_of(part) > 0.5]
    colour = palette.refusal if refused else palette.route
    yield from curves(shafts, Style(None, palette.halo, 1.3, rounded=True), 2.5)
    yield from lines(
        [arrowhead(before, tip, HEAD, HEAD + 0.4)],
        Style(colour, palette.halo, 0.3, rounded=True),
        closed=True,
    )
    yield from curves(shafts, Style(None, colour, 0.8, dash=(1.6, 1) if refused else ()), 2.5)


def _legs(strip: Strip, spaces: Sequence[str]) -> list[list[Point]]:
    """One line for each stretch that a route touches."""
    cells = [strip.cells[name] for name, _ in groupby(spaces)]
    groups = [list(group) for _, group in groupby(cells, lambda cell: cell.stretch)]
    legs = [[cell.centre for cell in group] for group in groups]
    rows = strip.circuit.rows
    for n in range(1, len(groups)):
        left, entered = groups[n - 1][-1], groups[n][0]
        forward = (entered.space.row - left.space.row) % rows <= rows / 2
        legs[n - 1].append(_end(strip, left, front=forward))
        legs[n].insert(0, _end(strip, entered, front=not forward))
    return legs


def _end(strip: Strip, cell: Cell, *, front: bool) -> Point:
    along = len(cell.stretch.rows) * strip.gauge.pitch + 1 if front else -1
    return cell.stretch.at(along, cell.across)


def _visible(strip: Strip, leg: Sequence[Point], hidden: Collection[Point]) -> Iterator[list[Point]]:
    part: list[Point] = []
    for start, end in pairwise(leg):
        part = part or [_short_of(strip, start, end, CAR) if start in hidden else start]
        part.append(_short_of(strip, end, start, CAR) if end in hidden else end)
        if end in hidden:
            yield part
            part = []
    yield part


def _short_of(strip: Strip, centre: Point, other: Point, reach: tuple[float, float]) -> Point:
    """Where the way from a point to another leaves a box of these half-sizes, and at most half-way."""
    along, across = (max(reach),) * 2 if strip.crossed else reach
    x, y = abs(other[0] - centre[0]), abs(other[1] - centre[1])
    return toward(centre, other, dist(centre, other) / max(x / along, y / across, 2))


def rings(strip: Strip, spaces: Sequence[str], colour: str) -> list[Shape]:
    cells = (strip.cells[name] for name in dict.fromkeys(spaces))
    outlines = ([toward(corner, cell.centre, 0.5) for corner in cell.outline] for cell in cells)
    return lines(outlines, Style(None, colour, 0.7, rounded=True), closed=True)


def cross(centre: Point) -> list[Shape]:
    x, y = centre
    strokes = (((x - 1, y - 1), (x + 1, y + 1)), ((x - 1, y + 1), (x + 1, y - 1)))
    return [
        Circle(x, y, CROSS, Style(RED, PAPER, 0.35)),
        *lines(strokes, Style(None, PAPER, 0.6, rounded=True)),
    ]
