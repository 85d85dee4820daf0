"""The rows and cells that every kind of spreadsheet is read into."""

from __future__ import annotations

from typing import NamedTuple

MOST_COLUMNS = 100
MOST_ROWS = 100_000


class SheetRow(NamedTuple):
    """A row that has something in it."""

    line: int
    cells: list[str]
    after_blank: bool = False
    hidden: bool = False
    heading: bool = False  # all that it holds is one cell, merged across columns
    merged_up: bool = False  # a cell of a row above reaches into it
    swallowed: int = 0  # further lines inside its quotes, if each looks like a row


class Figure(str):
    """A number as its sheet shows it, such as "$5". In arithmetic it is the number itself."""

    __slots__ = ("formula", "number")
    number: float
    formula: str

    def __float__(self) -> float:
        return float(self.number)


def figure(shown: str, number: float, formula: str = "") -> Figure:
    cell = Figure(shown)
    cell.number, cell.formula = number, formula
    return cell


class Doubtful(str):
    """A cell that may not hold what was typed into it."""

    __slots__ = ("cause", "fix")
    cause: str
    fix: str


def doubtful(text: str, cause: str, fix: str) -> Doubtful:
    cell = Doubtful(text)
    cell.cause, cell.fix = cause, fix
    return cell


def failed_formula(error: str) -> Doubtful:
    return doubtful(error, f"holds the error {error}", "mend its formula")


def uncalculated() -> Doubtful:
    return doubtful("=", "holds a formula with no result", "open the file and save it")


def stored_as_date(text: str) -> Doubtful:
    return doubtful(
        text, f"was stored as the date or time {text}", "format the cell as text and type it again"
    )


class MergedCells:
    """Gives a merged cell's value to each of its rows. Rows must come in order."""

    def __init__(self) -> None:
        self._above: dict[int, tuple[str, int]] = {}  # by column: the value, and its last line
        self._last = 0

    def row(self, line: int, cells: list[str], spans: dict[int, tuple[int, int]], hidden: bool) -> SheetRow:
        """`spans` has the columns and rows of each merged cell that starts here, by its column."""
        filled = [column for column, cell in enumerate(cells) if cell]
        heading = len(filled) == 1 and spans.get(filled[0], (1, 1))[0] > 1
        cells = cells + [""] * (MOST_COLUMNS + 1 - len(cells))
        reaching = {column: value for column, (value, last) in self._above.items() if line <= last}
        for column, value in reaching.items():
            cells[column] = value
        for column, (_, rows) in spans.items():
            if column <= MOST_COLUMNS:
                self._above[column] = cells[column], line + rows - 1
        after_blank, self._last = line > self._last + 1, line
        return SheetRow(line, cells, after_blank, hidden, heading, any(reaching.values()))
