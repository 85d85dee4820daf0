"""What a diagram draws over the track: a route, the spaces to look at, a refusal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist

from generator.components.board.palette import Palette
from generator.components.board.pen import arrowhead, curves, lines, toward
from generator.components.board.strip import Cell, Strip
from generator.components.look import PAPER, RED
from generator.drawing.shapes import Circle, Point, Shape, Style

HEAD = 2.6
CROSS = 2.3


def legs(strip: Strip, spaces: Sequence[str]) -> list[list[Point]]:
    """A route through the middle of its spaces: one line for each stretch that it touches."""
    cells = [strip.cells[name] for name, _ in groupby(spaces) if name in strip.cells]
    groups = [list(group) for _, group in groupby(cells, lambda cell: cell.stretch)]
    found = [[cell.centre for cell in group] for group in groups]
    rows = strip.circuit.rows
    for n in range(1, len(groups)):
        left, entered = groups[n - 1][-1], groups[n][0]
        forward = (entered.space.row - left.space.row) % rows <= rows / 2
        found[n - 1].append(_end(strip, left, front=forward))
        found[n].insert(0, _end(strip, entered, front=not forward))
    return found


def _end(strip: Strip, cell: Cell, *, front: bool) -> Point:
    along = len(cell.stretch.rows) * strip.gauge.pitch + 1 if front else -1
    return cell.stretch.at(along, (cell.inner + cell.outer) / 2)


def route(strip: Strip, spaces: Sequence[str], palette: Palette, *, refused: bool = False) -> Iterator[Shape]:
    """An arrow from the edge of the first space's car to the edge of the last's."""
    found = [leg for leg in legs(strip, spaces) if len(leg) > 1]
    if not found:
        return
    first, last = found[0], found[-1]
    start = toward(first[0], first[1], _clear(first[0], first[1], 3.6, 2.2))
    tip = toward(last[-1], last[-2], _clear(last[-1], last[-2], *((CROSS, CROSS) if refused else (4.2, 2.2))))
    head = arrowhead(last[-2], tip, HEAD, HEAD)
    first[0], last[-1] = start, toward(tip, last[-2], HEAD * 0.8)
    colour = palette.refusal if refused else palette.route
    yield from curves(found, Style(None, palette.halo, 1.3, rounded=True), 2.5)
    yield from lines([head], Style(colour, palette.halo, 0.3, rounded=True), closed=True)
    yield from curves(found, Style(None, colour, 0.8, dash=(1.6, 1) if refused else ()), 2.5)


def _clear(centre: Point, other: Point, along: float, across: float) -> float:
    """How far from a car's middle, toward another point, a box of these half-sizes ends."""
    x, y = abs(other[0] - centre[0]), abs(other[1] - centre[1])
    return dist(centre, other) / max(x / along, y / across, 2)


def rings(strip: Strip, spaces: Sequence[str], colour: str) -> list[Shape]:
    cells = (strip.cells[name] for name in dict.fromkeys(spaces) if name in strip.cells)
    outlines = ([toward(corner, cell.centre, 0.5) for corner in cell.outline] for cell in cells)
    return lines(outlines, Style(None, colour, 0.7, rounded=True), closed=True)


def cross(centre: Point) -> list[Shape]:
    x, y = centre
    strokes = (((x - 1, y - 1), (x + 1, y + 1)), ((x - 1, y + 1), (x + 1, y - 1)))
    return [
        Circle(x, y, CROSS, Style(RED, PAPER, 0.35)),
        *lines(strokes, Style(None, PAPER, 0.6, rounded=True)),
    ]
