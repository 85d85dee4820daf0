"""Tables, a row to a flow item, with the head repeated after a break."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from generator.art.theme import INK, MIST
from generator.drawing.shapes import Drawing, Font, Group, Rect, Shape, Style, at, centred
from generator.drawing.text import Line, OverflowingTextError, Setting, Words, clean, set_lines, width, wrap
from generator.layout.label_fitting import blaming_labels
from generator.rulebook.flow import FlowItem, Passage, keep_with_next
from generator.rulebook.style import SMALL, Book

Cell = Words | Drawing  # a drawing fills its column's width

PADDING = 1.1
_MOST_GROWTH = 0.8  # of a column's width
HEAD = Setting(size=7.5, font="condensed", fill=INK)


@dataclass(frozen=True)
class Column:
    title: str = ""
    width: float = 0  # 0: whatever the others leave
    align: Literal["start", "middle", "end"] = "start"
    font: Font = "text"


def _cell(
    book: Book, cell: Cell, x: float, width: float, setting: Setting
) -> tuple[float, tuple[Shape, ...]]:
    """A cell's depth, and its shapes centred on y = 0."""
    if isinstance(cell, Drawing):
        return cell.height * width / cell.width, (centred(cell, x + width / 2, 0, width),)
    wrapped: Sequence[Line] = ()
    setting = book.fonts.setting(setting)
    with blaming_labels(cell):
        wrapped = wrap(book.fonts.words(cell), width, setting)
    depth = len(wrapped) * setting.line_height
    return depth, set_lines(wrapped, x, -depth / 2, width, setting)


def _row(book: Book, cells: Sequence[Cell], widths: Sequence[float], settings: Sequence[Setting]) -> FlowItem:
    set_cells = [
        _cell(book, cell, sum(widths[:n]) + PADDING, widths[n] - 2 * PADDING, settings[n])
        for n, cell in enumerate(cells)
    ]
    depth = max(depth for depth, _ in set_cells) + 1.8
    shapes = tuple(shape for _, cell in set_cells for shape in cell)
    return FlowItem(depth, (Group(shapes, at(0, depth / 2)),))


def _widths(columns: Sequence[Column], measure: float, head: Setting) -> list[float]:
    """A column widens for a long word in its head, out of what the others leave."""
    spare = measure - sum(column.width for column in columns)

    def lack(column: Column) -> float:
        words = clean(column.title).upper().split()
        needs = max((width(word, head.font, head.size) for word in words), default=0) + 2 * PADDING
        return min(max(needs - column.width, 0), column.width * _MOST_GROWTH)

    lacks = [lack(column) for column in columns]
    share = min(1, spare / 2 / sum(lacks)) if any(lacks) else 0
    spare -= sum(lacks) * share
    return [
        column.width + more * share if column.width else spare
        for column, more in zip(columns, lacks, strict=True)
    ]


def table(
    book: Book, columns: Sequence[Column], rows: Iterable[Sequence[Cell]], measure: float
) -> list[FlowItem]:
    widths = _widths(columns, measure, book.fonts.setting(HEAD))
    settings = [replace(SMALL, align=column.align, font=column.font) for column in columns]
    head = None
    if any(column.title for column in columns):
        head = _row(
            book, [c.title.upper() for c in columns], widths, [replace(HEAD, align=c.align) for c in columns]
        )
        rule = Rect(0, head.height - 0.3, measure, 0.3, Style(fill=INK))
        head = replace(head, shapes=(*head.shapes, rule), gap=0.8, keep=True)
    flow = [head] if head else []
    for n, cells in enumerate(rows):
        row = _row(book, cells, widths, settings)
        if row.height > book.area.height / 2:
            raise OverflowingTextError("a row of a table is over half a page deep", "shorten its text")
        stripe = [Rect(0, 0, measure, row.height, Style(fill=book.tint))] if book.tint and n % 2 else []
        rule = Rect(0, row.height - 0.12, measure, 0.12, Style(fill=MIST))
        flow.append(replace(row, shapes=(*stripe, rule, *row.shapes), keep=n == 0, header=head))
    return flow


def short_table(
    book: Book, title: str, columns: Sequence[Column], rows: Iterable[Sequence[Cell]]
) -> list[FlowItem]:
    """A titled table in one column, not broken if that can be helped."""
    *body, last = book.chapter(title), *table(book, columns, rows, book.measure)
    return [*keep_with_next(body), replace(last, keep=False)]


def wide_table(book: Book, title: str, columns: Sequence[Column], rows: Iterable[Sequence[Cell]]) -> Passage:
    return Passage(
        1, [book.chapter(title, measure=book.area.width), *table(book, columns, rows, book.area.width)]
    )
