"""A game's reference tables, described once. The booklet draws them here, and the site in reference.html."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from generator.drawing.shapes import Drawing
from generator.drawing.text import Run
from generator.rulebook.flow import FlowItem, Passage
from generator.rulebook.style import Book
from generator.rulebook.tables import Cell, Column, short_table, wide_table

STEPS_ACROSS = 7


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A cell that is more than plain words."""

    icon: str = ""  # as a text names it
    name: str = ""
    text: str = ""  # prose. The site leaves it to the entry's page, if it has one
    page: tuple[str, str] | None = None  # the kind and id of what it names


Picture = Callable[[bool], Drawing]  # given whether to draw in low ink


def in_any_ink(drawing: Drawing) -> Picture:
    return lambda _: drawing


@dataclass(frozen=True)
class Heading(Column):
    only: Literal["paper", "site", None] = None
    on_phone: Literal["named", "bare", "beside-name", "long"] = "named"  # where a row is stacked


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[Heading]
    rows: Sequence[Sequence[str | Entry | Picture]]
    is_wide: bool = False  # across a page, and not one of its columns

    def on(self, medium: Literal["paper", "site"]) -> Table:
        kept = [n for n, column in enumerate(self.columns) if column.only in (None, medium)]
        rows = [[row[n] for n in kept] for row in self.rows]
        return Table(self.title, [self.columns[n] for n in kept], rows, self.is_wide)


@dataclass(frozen=True)
class Scale:
    """Runs of figures, under the first run, on which they depend."""

    title: str
    runs: Sequence[tuple[str, Sequence[object]]]  # each after its name
    is_wide = False

    def blocks(self) -> Iterator[list[tuple[str, list[str]]]]:
        """The runs, wrapped."""
        for start in range(0, len(self.runs[0][1]), STEPS_ACROSS):
            yield [(name, [*map(str, run[start : start + STEPS_ACROSS])]) for name, run in self.runs]


def passages(book: Book, tables: Iterable[Table | Scale]) -> Iterator[Passage]:
    for is_wide, group in groupby(tables, lambda table: table.is_wide):
        if is_wide:
            yield from (wide_table(book, table.title, *_cells(book, table)) for table in group)
        else:
            items: list[FlowItem] = []
            for table in group:
                items += short_table(book, table.title, *_cells(book, table))
            yield Passage(book.columns, items)


def _cells(book: Book, table: Table | Scale) -> tuple[Sequence[Column], list[list[Cell]]]:
    if isinstance(table, Table):
        table = table.on("paper")
        return table.columns, [[_cell(book, each) for each in row] for row in table.rows]
    rows: list[list[Cell]] = []
    for (name, steps), *others in table.blocks():
        rows.append([name, *steps])
        rows += ([(Run(text, "bold"),) for text in (name, *run)] for name, run in others)
    return (Column(), *[Column(width=9, align="middle")] * STEPS_ACROSS), rows


def _cell(book: Book, cell: str | Entry | Picture) -> Cell:
    if isinstance(cell, str):
        return cell
    if not isinstance(cell, Entry):
        return cell(book.look.low_ink)
    if cell.icon:
        return (*book.runs(f"[{cell.icon}]"), Run(f"\xa0{cell.name}"))
    if cell.name and not cell.text:
        return cell.name
    return (*([Run(f"{cell.name}. ", "bold")] if cell.name else ()), *book.runs(cell.text))
