"""Which row of a sheet names its columns. Where that is in doubt, its owner is asked."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, dropwhile, islice

from generator.loading.nodes import quote
from generator.loading.sheets.cells import Figure, Sheet, SheetRow, copies_in, is_picture
from generator.loading.sheets.columns import column_name
from generator.loading.sheets.source import Spreadsheet
from generator.model.problems import InputError, input_error
from generator.notes import note

_HEADER_WITHIN = 30  # rows
TITLE_AND_BODY = 1000  # the score of a row that names both
_NUMBER = re.compile(r"[-+−]?[$€£]?\d[\d.,/]*%?")
# These mark a header, though no use is taken from them.
_USUAL_HEADINGS = {"card", "cards", "word", "words", "prompt", "question", "answer", "type", "cost", "id"}


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    first: list[SheetRow]  # the rows already taken from the sheet
    place: int  # of the header among those, or -1
    score: int = 0  # how many of its names are known
    verdict: str = "header"  # or "card", or "unknown"

    @property
    def header(self) -> SheetRow | None:
        return self.first[self.place] if self.place >= 0 else None

    @property
    def has_cards(self) -> bool:
        return len(self.first) > self.place + 1 or self.verdict == "card"

    def rows(self) -> Iterator[SheetRow]:
        return chain(self.first[self.place + 1 :], self.sheet.rows)


def table_of(source: Spreadsheet, sheet: Sheet, known: Collection[str]) -> Table:
    """`known` is the names that would mark a row as the header."""
    first = list(islice(sheet.rows, _HEADER_WITHIN + (source.header or 0)))
    if sheet.keyed and source.header is not None:
        cause = "a YAML or JSON list has keys, and no header"
        raise input_error(cause, f"leave out {source.option('header', source.header or 'none')}", source.at())
    if source.header == 0 or not first:
        return Table(sheet, first, -1)
    if sheet.keyed or source.header:
        place = next((at for at, row in enumerate(first) if row.line >= (source.header or 0)), len(first) - 1)
        score, verdict = _score(first[place], known), "header"
    else:
        place, score = _likeliest(first, known)
        verdict = _verdict(source, first[place], first[place + 1 :], score)
    while first[place + 1 : place + 2] and first[place + 1].merged_up:
        # A header of several rows, such as Stats over Attack and Defence: the lowest names count.
        names = zip(first[place].cells, first.pop(place + 1).cells, strict=True)
        first[place] = first[place]._replace(cells=[lower or upper for upper, lower in names])
    return Table(sheet, first, place, score, verdict)


def check_header(source: Spreadsheet, table: Table) -> None:
    """Stop if the header is in doubt, and show each reading."""
    line = table.header.line if table.header else 0
    if source.header and source.header != line:
        cause = f"{source.option('header', source.header)}: no row with anything in it starts on that line"
    elif table.verdict == "card" or (table.verdict == "unknown" and source.asks and table.has_cards):
        cause = "it is not clear whether this row is the header or a card"
    else:
        if table.verdict == "unknown":
            fix = f"if it is a card, give {source.option('header', 'none')}"
            note("this row is taken as the header", fix, source.at(line))
        return
    shown = table.first[: max(table.place + 1, 3)]
    readings = {source.option("header", row.line): f"the header is {preview(row)}" for row in shown}
    by_number = source.column_option("title", "1")
    readings[source.option("header", "none")] = f"every row is a card; columns go by number, as {by_number}"
    raise input_error(cause, choices(readings), source.at(line))


def choices(readings: dict[str, str]) -> str:
    width = max(map(len, readings))
    return "give one of these:" + "".join(f"\n  {flag:{width}}  {shown}" for flag, shown in readings.items())


def preview(row: SheetRow) -> str:
    return quote(" | ".join(row.filled))


def separator_likelihood(rows: Iterator[SheetRow], known: Collection[str], start: int) -> tuple[int, ...]:
    """The right separator gives known names, or else several columns and rows of one length."""
    first: list[SheetRow] = []
    with suppress(InputError):  # with a wrong separator, a sound file can seem broken
        first.extend(islice(dropwhile(lambda row: row.line < start, rows), _HEADER_WITHIN))
    if not first:
        return (-1,)
    place, score = _likeliest(first, known)
    width = len(first[place].cells)
    even = sum(len(row.cells) == width for row in first)
    return score, width > 1 and (score > 0 or 2 * even > len(first)), even, width


def _score(row: SheetRow, known: Collection[str]) -> int:
    names = set(map(column_name, row.filled))
    return TITLE_AND_BODY if {"title", "body"} <= names else len(names.intersection(known))


def _likeliest(rows: list[SheetRow], known: Collection[str]) -> tuple[int, int]:
    """The place and score of the row with the most known names, or else of the first full one."""
    widths, scores = [len(row.filled) for row in rows], [_score(row, known) for row in rows]
    for place, score in enumerate(scores):
        # One known word may be chance, such as a card called "Art" under a header that we do not know.
        if score == 1 and max(widths) > 1 and widths[place] <= max(widths[:place], default=0):
            scores[place] = 0
    if best := max(scores):
        return scores.index(best), best
    return next(place for place, width in enumerate(widths) if 2 * width > max(widths)), 0


def _verdict(source: Spreadsheet, row: SheetRow, below: list[SheetRow], score: int) -> str:
    """A header has words where the rows below have numbers, pictures or sentences. A card has the same."""
    names = set(map(column_name, row.filled))
    if score > 1 or (score and names & {"title", "name", *map(column_name, source.all_headings)}):
        return "header"
    alike = differs = False
    for place, cell in enumerate(row.cells):
        kinds = [_kind(each.cell(place)) for each in below if each.cell(place)]
        if cell and _kind(cell) != "words":
            alike |= _kind(cell) in kinds or not below
        elif cell:
            differs |= 3 * kinds.count("words") < len(kinds)
    signs = bool(score) + differs + bool(names & _USUAL_HEADINGS)
    return "header" if signs > alike else "card" if alike > signs else "unknown"


def _kind(cell: str) -> str:
    if isinstance(cell, Figure) or _NUMBER.fullmatch(cell) or copies_in(cell) is not None:
        return "number"
    if is_picture(cell):
        return "picture"
    # "No." and "Qty." are headings.
    return "sentence" if (cell[-1] in ".!。！" and len(cell) > 4) or len(cell.split()) > 4 else "words"
