"""The board in a terminal: the rows that matter, straightened out, with the infield at the top."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from generator.racing.model.circuit import PIT_LANE, Circuit, Space
from generator.racing.model.trace import Board

_WIDTH = 100
_MARGIN = 1
_LONGEST_NAME = 10


def strip(circuit: Circuit, board: Board, marked: Iterable[str] = (), focus: Iterable[str] = ()) -> list[str]:
    """Cars stand by name, `*` is on the marked spaces, and the rows of `focus` are shown whatever happens."""
    standing: dict[str, list[str]] = {}
    for car in board.cars:
        if car.at:
            standing.setdefault(car.at, []).append(car.name[:_LONGEST_NAME])
    cells = dict.fromkeys(marked, "*") | {space: "+".join(cars) for space, cars in standing.items()}
    shown = [circuit.spaces[name] for name in (*cells, *focus) if name in circuit.spaces]
    if not shown:
        return []
    lanes = [PIT_LANE] * any(space.lane == PIT_LANE for space in shown)
    lanes += sorted({space.lane for space in circuit.spaces.values()} - {PIT_LANE})
    covering = {
        ((space.row - back - 1) % circuit.rows + 1, space.lane): space
        for space in circuit.spaces.values()
        for back in range(space.length)
    }
    columns = []
    for row in _rows(circuit, shown):
        texts = [_cell(covering.get((row, lane)), row, cells) for lane in lanes]
        columns.append([str(row), *texts] if row else ["...", *[""] * len(lanes)])
        if row == circuit.rows:
            columns.append(["", *["#"] * len(lanes)])
    return list(_wrapped(["", *lanes], columns))


def _cell(space: Space | None, row: int, cells: dict[str, str]) -> str:
    if space is None:
        return ""
    if space.row != row:
        return "-"
    return cells.get(space.name) or (f"({space.limit})" if space.limit else "~" if space.water else ".")


def _rows(circuit: Circuit, spaces: list[Space]) -> Iterator[int]:
    """In driving order from after the longest empty stretch, with 0 where rows are left out."""
    around = range(-_MARGIN, _MARGIN + 1)
    rows = sorted({(space.row + offset - 1) % circuit.rows + 1 for space in spaces for offset in around})
    gaps = [(row - rows[index - 1]) % circuit.rows for index, row in enumerate(rows)]
    first = gaps.index(max(gaps))
    for index in range(first, first + len(rows)):
        if index > first and gaps[index % len(rows)] > 1:
            yield 0
        yield rows[index % len(rows)]


def _wrapped(heads: list[str], columns: list[list[str]]) -> Iterator[str]:
    lines = [f"{head:1} " for head in heads]
    for column in columns:
        width = max(2, *map(len, column)) + 1
        if len(lines[0]) + width > _WIDTH:
            yield from (*(line.rstrip() for line in lines), "")
            lines = [f"{head:1} " for head in heads]
        lines = [f"{line}{text:^{width - 1}} " for line, text in zip(lines, column, strict=True)]
    yield from (line.rstrip() for line in lines)
