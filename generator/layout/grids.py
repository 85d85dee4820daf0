"""The cells of a grid of squares or hexes, for boards and score tracks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from generator.art.pen import lines
from generator.drawing.box import Box
from generator.drawing.cut_outs import HEX, Ring, corners, hexagon
from generator.drawing.shapes import Point, Shape, Style
from generator.layout.values import LayoutError

MOST_CELLS = 2500
CELL_NAMES = ("cell", "row", "column", "letter")
_SMALLEST = 1  # mm
_SLACK = 1e-6


class GridSize(NamedTuple):
    """As much of it as a layout gives."""

    columns: int | None
    rows: int | None
    cell: float | None  # from side to side
    gap: float


class Cell(NamedTuple):
    corners: Ring
    room: Box  # for its label
    names: dict[str, object]


def cells(form: str, order: str, box: Box, size: GridSize) -> list[Cell]:
    """As large as fit, in the middle of the box, and in the order in which they are numbered."""
    flat, is_hex = form == "flat-hexes", form != "squares"
    way = -1 if flat else 1  # a grid of flat hexes is one of pointed hexes, with across and down exchanged
    room, counts = (box.width, box.height)[::way], (size.columns, size.rows)[::way]
    side, across, down = _fitted(room, counts, size, is_hex)
    whole = box.centre(*_extent(side, across, down, size.gap, is_hex)[::way])
    columns, rows = (across, down)[::way]
    if (count := 2 * (columns + rows) if order == "around" else columns * rows) > MOST_CELLS:
        raise LayoutError(f"{count:,} cells pass the limit of {MOST_CELLS:,}", "make them larger, or fewer")
    width, height = (side, side * HEX if is_hex else side)[::way]
    found = []
    for number, (column, row) in enumerate(_in_order(order, columns, rows), 1):
        along, line = (column, row)[::way]
        pitch = side + size.gap
        x, y = ((along + is_hex * (line % 2) / 2) * pitch, line * pitch / (HEX if is_hex else 1))[::way]
        cell = Box(whole.x + x, whole.y + y, width, height)
        inside = cell.centre(width * 0.84, height * 0.84)
        if is_hex:
            inside = cell.centre(width * (0.7 if flat else 0.88), height * 0.56)
        names = dict(zip(CELL_NAMES, (number, row + 1, column + 1, _letter(column)), strict=True))
        found.append(Cell((hexagon if is_hex else corners)(cell), inside, names))
    return found


def _extent(side: float, across: int, down: int, gap: float, is_hex: bool) -> tuple[float, float]:
    pitch = side + gap
    if is_hex:
        return (across + (down > 1) / 2) * pitch - gap, (down - 1) * pitch / HEX + side * HEX
    return across * pitch - gap, down * pitch - gap


def _fitted(
    room: Sequence[float], counts: Sequence[int | None], size: GridSize, is_hex: bool
) -> tuple[float, int, int]:
    """A cell's width, and how many there are each way. What is not given is as much as fits."""
    (across, down), gap = counts, size.gap
    bare, unit = (_extent(side, across or 1, down or 2, gap, is_hex) for side in (0, 1))
    largest = [(room[axis] - bare[axis]) / (unit[axis] - bare[axis]) for axis in (0, 1) if counts[axis]]
    side = size.cell or min(largest)
    if side < _SMALLEST:
        raise LayoutError("there is no room for so many cells", "enlarge the box, or narrow the gap")
    least = _extent(side, 1, 1, gap, is_hex)[1]
    down = down or max(1 + int((room[1] - least) / (side + gap) * (HEX if is_hex else 1) + _SLACK), 1)
    across = across or max(
        1 + int((room[0] - _extent(side, 1, down, gap, is_hex)[0]) / (side + gap) + _SLACK), 1
    )
    needed = _extent(side, across, down, gap, is_hex)
    if size.cell and any(need > has + 0.01 for need, has in zip(needed, room, strict=True)):
        raise LayoutError(f"so many cells of {side:g} mm do not fit their box", "enlarge it, or use fewer")
    return side * min(1, *(has / need for need, has in zip(needed, room, strict=True))), across, down


def _in_order(order: str, columns: int, rows: int) -> Iterator[tuple[int, int]]:
    if order == "around":
        right, bottom = columns - 1, rows - 1
        yield from dict.fromkeys(
            [(column, 0) for column in range(columns)]
            + [(right, row) for row in range(rows)]
            + [(right - column, bottom) for column in range(columns)]
            + [(0, bottom - row) for row in range(rows)]
        )
        return
    for row in range(rows):
        yield from ((column, row) for column in range(columns)[:: -1 if order == "snake" and row % 2 else 1])


def _letter(column: int) -> str:
    """As in a spreadsheet: A to Z, then AA."""
    return (_letter(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def ruling(grid: Sequence[Cell], style: Style) -> list[Shape]:
    """A line that two cells share is drawn once, or their dashes would fill each other's gaps."""
    edges: dict[frozenset[Point], tuple[Point, Point]] = {}
    for cell in grid:
        for edge in pairwise((*cell.corners, cell.corners[0])):
            edges.setdefault(frozenset((round(x + 1e-4, 2), round(y + 1e-4, 2)) for x, y in edge), edge)
    return lines(edges.values(), replace(style, fill=None, rounded=not style.dash))
