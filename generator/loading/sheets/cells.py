"""The rows and cells that every kind of spreadsheet is read into."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from generator.model.pictures import PICTURE_SUFFIXES

MOST_COLUMNS = 100
MOST_ROWS = 100_000
MOST_ELEMENTS = 2_000_000  # of XML, in one part of a workbook

_WHOLE = re.compile(r"([+-]?\d{1,15})(?:[.,]00?)?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,15})?E\+0\d", re.IGNORECASE)
_TIMES = re.compile(r"^[x×] ?(?=\d)|(?<=\d) ?[x×]$", re.IGNORECASE)  # as in "3x"


class SheetRow(NamedTuple):
    """A row that has something in it."""

    line: int
    cells: list[str]
    after_blank: bool = False
    hidden: bool = False
    heading: bool = False  # all that it holds is one cell, merged across columns
    merged_up: bool = False  # a cell of a row above reaches into it
    swallowed: int = 0  # further lines inside its quotes, if each looks like a row

    def cell(self, place: int | None) -> str:
        return self.cells[place] if place is not None and place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    name: str
    rows: Iterator[SheetRow]  # read on demand
    visible: bool = True
    keyed: bool = False  # a YAML or JSON list: the first row holds its keys, and every other is a card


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


def whole(cell: str) -> int | None:
    if isinstance(cell, Figure):
        return int(cell.number) if float(cell).is_integer() else None
    match = _WHOLE.fullmatch(cell)
    return int(match[1]) if match else None


def copies_in(cell: str) -> int | None:
    """What a count says. An empty one is 1."""
    if isinstance(cell, Figure):
        return whole(cell)
    text = _TIMES.sub("", normalize("NFKC", cell)) or "1"
    return whole(figure(text, float(text.replace(",", "."))) if _SCIENTIFIC.fullmatch(text) else text)


def without_zeros(cell: str) -> str:
    """Some programs save 3 as 3.0."""
    match = None if isinstance(cell, Figure) else _WHOLE.fullmatch(cell)
    return match[1] if match else cell


def is_picture(cell: str) -> bool:
    return cell.lower().endswith(PICTURE_SUFFIXES)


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
