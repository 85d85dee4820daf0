"""A table in someone's prose. Its columns are sized by their words, and none of it is ever cut off."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.art.colours import mix
from generator.art.theme import INK, MIST, PAPER, SMALLEST_TYPE
from generator.drawing.shapes import PT, Drawing, Rect, Shape, Style, Use, at
from generator.drawing.text import Setting, Words, set_lines, wrap
from generator.drawing.words import paragraphs_of
from generator.model.prose import Align, Line, Table
from generator.rulebook.flow import FlowItem, depth_of, keep_with_next
from generator.rulebook.style import SMALL, Book

PADDING = 1.3
LONGEST_WORD = 32.0  # a longer one is broken
COMFORT = 24.0  # the width that a column of sentences should have
THUMBNAIL = 13.0  # a picture that has a cell to itself
MOST_LINES = 16  # of a row, that stay together
WHOLE_TABLE = 0.25  # of a page: a deeper table may be split

Cell = Words | Drawing


@dataclass(frozen=True)
class _Column:
    cells: list[Cell]  # the head first
    align: Align
    word: float  # its longest, in ems
    line: float  # its longest cell on one line
    has_pictures: bool

    def width(self, ems: float, size: float, most: float) -> float:
        return max(min(ems * size * PT, most), THUMBNAIL if self.has_pictures else 2) + 2 * PADDING + 0.1

    def least(self, size: float) -> float:
        return self.width(self.word, size, LONGEST_WORD)

    def comfortable(self, size: float) -> float:
        return max(self.least(size), self.width(self.line, size, COMFORT))


def prose_table(book: Book, table: Table, measure: float, *, may_widen: bool = False) -> list[FlowItem]:
    """One that is too wide runs across the page, then takes smaller type, and then is set in parts."""
    columns = [_column(book, [row[n] for row in table.rows], align) for n, align in enumerate(table.aligns)]
    wide = may_widen and sum(column.comfortable(SMALL.size) for column in columns) > measure
    measure = book.area.width if wide else measure
    size = SMALL.size if sum(column.least(SMALL.size) for column in columns) <= measure else SMALLEST_TYPE
    parts = [columns[:1]]
    for column in columns[1:]:
        if len(parts[-1]) > 1 and sum(each.least(size) for each in (*parts[-1], column)) > measure:
            parts.append(columns[:1])
        parts[-1].append(column)
    return [replace(item, wide=wide) for part in parts for item in _rows(book, part, measure, size)]


def _column(book: Book, lines: Sequence[Line], align: Align) -> _Column:
    cells: list[Cell] = [
        book.picture(line[0])
        if [span.kind for span in line] == ["picture"]
        else book.fonts.words(book.line_runs(line, "text" if row else "bold"))
        for row, line in enumerate(lines)
    ]
    texts = [each for cell in cells if not isinstance(cell, Drawing) for each in paragraphs_of(cell, "text")]
    return _Column(
        cells,
        align,
        max((word.ems for words in texts for word in words), default=0),
        max((sum(word.ems + word.gap for word in words) for words in texts), default=0),
        any(isinstance(cell, Drawing) for cell in cells),
    )


def _widths(columns: Sequence[_Column], measure: float, size: float) -> list[float]:
    """Each has room for its longest word, then for a short line. The rest goes to those with most to say."""
    widths = [column.least(size) for column in columns]
    for wanted in ([c.comfortable(size) for c in columns], [c.width(c.line, size, measure) for c in columns]):
        lacks = [max(want - has, 0) for want, has in zip(wanted, widths, strict=True)]
        share = min(max(measure - sum(widths), 0) / sum(lacks), 1) if any(lacks) else 0
        widths = [has + lack * share for has, lack in zip(widths, lacks, strict=True)]
    growing = [
        0 if column.has_pictures and not column.line else has
        for column, has in zip(columns, widths, strict=True)
    ]
    growing = growing if any(growing) else widths
    return [
        has + (measure - sum(widths)) * part / sum(growing) for has, part in zip(widths, growing, strict=True)
    ]


def _rows(book: Book, columns: Sequence[_Column], measure: float, size: float) -> list[FlowItem]:
    widths = _widths(columns, measure, size)
    settings = [book.fonts.setting(replace(SMALL, size=size, align=column.align)) for column in columns]
    tint = None if book.look.low_ink else mix(book.accent, PAPER, 0.86)
    flow: list[FlowItem] = []
    head = None
    for n, cells in enumerate(zip(*(column.cells for column in columns), strict=True)):
        if not n and not any(cells):
            continue
        for row in _row(cells, widths, settings):
            ground = [Rect(0, 0, measure, row.height, Style(fill=tint))] if tint and not n else []
            weight, colour = (0.12, MIST) if n else (0.3, INK if book.look.low_ink else book.accent)
            rule = Rect(0, row.height - weight, measure, weight, Style(fill=colour))
            flow.append(replace(row, shapes=(*ground, rule, *row.shapes), keep=not n, header=head))
        head = head if n else flow[0]
    if not flow:
        return []
    flow[0] = replace(flow[0], gap=2.2)
    if depth_of(flow) <= book.area.height * WHOLE_TABLE:
        flow = keep_with_next(flow)
    return [*flow[:-1], replace(flow[-1], height=flow[-1].height + 1, keep=False)]


def _row(cells: Sequence[Cell], widths: Sequence[float], settings: Sequence[Setting]) -> list[FlowItem]:
    """A very deep one comes in slices."""
    slices: dict[int, list[tuple[float, Sequence[Shape]]]] = {0: [(settings[0].line_height, ())]}
    beside_picture = THUMBNAIL * any(isinstance(cell, Drawing) for cell in cells)
    for n, (cell, setting) in enumerate(zip(cells, settings, strict=True)):
        x, room = sum(widths[:n]) + PADDING, widths[n] - 2 * PADDING
        if isinstance(cell, Drawing):
            scale = min(min(room, THUMBNAIL) / cell.width, THUMBNAIL / cell.height)
            spare = (room - cell.width * scale) * ("start", "middle", "end").index(setting.align) / 2
            slices[0].append(
                (THUMBNAIL, [Use(cell, at(x + spare, 0.9 + (THUMBNAIL - cell.height * scale) / 2, scale))])
            )
            continue
        lines = wrap(cell, room, setting)
        for start in range(0, len(lines), MOST_LINES):
            some = lines[start : start + MOST_LINES]
            depth = len(some) * setting.line_height
            placed = set_lines(some, x, 0.9 + max(beside_picture - depth, 0) / 2, room, setting)
            slices.setdefault(start, []).append((depth, placed))
    return [
        FlowItem(max(depth for depth, _ in parts) + 1.8, tuple(s for _, shapes in parts for s in shapes))
        for _, parts in sorted(slices.items())
    ]
