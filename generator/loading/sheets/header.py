"""Finding the table in a file: its sheet or separator, and the row that names its columns."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from generator.loading.nodes import quote
from generator.loading.sheets.cells import SheetRow
from generator.loading.sheets.columns import column_name
from generator.loading.sheets.delimited import delimited_readings
from generator.loading.sheets.source import Spreadsheet
from generator.loading.text import MEGABYTE, decode, decode_as, read_bytes
from generator.model.names import suggest
from generator.model.problems import InputError, input_error
from generator.model.words import listed
from generator.notes import note

MOST_BYTES = 10 * MEGABYTE
_HEADER_WITHIN = 30  # rows
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHER_FILES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf", b"<?xml", b"<!DOC", b"<html", b'{"', b"[{")
_CERTAIN = 1000  # the score of a row that names both title and body


@dataclass(frozen=True)
class Reading:
    """One sheet of a workbook, or a text as one separator parts it."""

    first: list[SheetRow]
    place: int  # of the header among those
    score: int  # how many of its names are known
    rest: Iterator[SheetRow]

    @property
    def header(self) -> SheetRow:
        return self.first[self.place]

    @property
    def above(self) -> list[SheetRow]:
        return self.first[: self.place]

    def rows(self) -> Iterator[SheetRow]:
        return chain(self.first[self.place + 1 :], self.rest)

    def likelihood(self) -> tuple[int, bool, int, int]:
        """The right separator gives known names, or else several columns and rows of one length."""
        width = len(self.header.cells)
        even = sum(len(row.cells) == width for row in self.first)
        return self.score, width > 1 and (self.score > 0 or 2 * even > len(self.first)), even, width


def find_table(source: Spreadsheet, known: Collection[str]) -> Reading:
    """`known` is the names that would mark a row as the header."""
    data = read_bytes(source.path, MOST_BYTES)
    if data.startswith(_OLD_EXCEL):
        cause = "an old .xls workbook, or one with a password"
        raise input_error(cause, "save it as .xlsx or .csv, with no password", source.at())
    found = _in_workbook(source, data, known) if data.startswith(_ZIP) else _in_text(source, data, known)
    if found is None:
        fix = "name the columns in its first row, as in title, body, count, and add a row for each card"
        raise input_error(f"the {'sheet' if source.sheet else 'file'} is empty", fix, source.at())
    return found


def _in_text(source: Spreadsheet, data: bytes, known: Collection[str]) -> Reading | None:
    if source.sheet:
        cause = "only a workbook has sheets, and this is text"
        raise input_error(cause, f"leave out {source.option('sheet', source.sheet)}", source.at())
    if data.startswith(_OTHER_FILES):
        raise input_error("not a spreadsheet", "give a .csv, .tsv, .xlsx or .ods file", source.at())
    fix = f"save it as UTF-8, or name its encoding, as in {source.option('encoding', 'windows-1250')}"
    text = (
        decode_as(data, source.encoding, source.at()) if source.encoding else decode(data, fix, source.at())
    )
    if "\0" in text[:20]:
        raise input_error("not text in UTF-8, UTF-16 or Windows-1252", fix, source.at())
    readings = [_reading(rows, known) for rows in delimited_readings(str(source.path), text).values()]
    return max(filter(None, readings), key=Reading.likelihood, default=None)


def _in_workbook(source: Spreadsheet, data: bytes, known: Collection[str]) -> Reading | None:
    from generator.loading.sheets.workbooks import workbook_sheets

    sheets = list(workbook_sheets(str(source.path), data))
    if wanted := source.sheet:
        named = {str(number): rows for number, (_, _, rows) in enumerate(sheets, 1)}
        named |= {name.strip().casefold(): rows for name, _, rows in sheets}
        if wanted.strip().casefold() not in named:
            fix = suggest(wanted, [name for name, _, _ in sheets])
            raise input_error(f"there is no sheet named {quote(wanted)}", fix, source.at())
        return _reading(named[wanted.strip().casefold()], known, strict=True)
    filled = {
        name: found for name, shown, rows in sheets if shown and (found := _reading(rows, known, strict=True))
    }
    for least in (_CERTAIN, 2, 1, 0):
        likely = [name for name, reading in filled.items() if reading.score >= least]
        if len(likely) > 1:
            cause = f"there are cards on more than one sheet: {', '.join(map(quote, likely))}"
            raise input_error(cause, f"choose one, as in {source.option('sheet', likely[0])}", source.at())
        if likely:
            if others := [
                name for name, shown, _ in sheets if name != likely[0] and (name in filled or not shown)
            ]:
                cause = f"the sheet {quote(likely[0])} was read, and not {listed(map(quote, others), 'or')}"
                note(cause, f"for another, give {source.option('sheet', others[0])}", source.at())
            return filled[likely[0]]
    return None


def _reading(rows: Iterator[SheetRow], known: Collection[str], *, strict: bool = False) -> Reading | None:
    first: list[SheetRow] = []
    try:
        first.extend(islice(rows, _HEADER_WITHIN))
    except InputError as error:
        # With a wrong separator a sound file can seem broken, so the error waits until this one is chosen.
        if strict:
            raise
        rows = _failing(error)
        if not first:
            return Reading([SheetRow(0, [])], 0, -1, rows)
    if not first:
        return None
    place, score = _header(first, known)
    while first[place + 1 : place + 2] and first[place + 1].merged_up:
        # A header of several rows, such as Stats over Attack and Defence: the lowest names count.
        names = zip(first[place].cells, first.pop(place + 1).cells, strict=True)
        first[place] = first[place]._replace(cells=[lower or upper for upper, lower in names])
    return Reading(first, place, score, rows)


def _failing(error: InputError) -> Iterator[SheetRow]:
    raise error
    yield


def _header(rows: list[SheetRow], known: Collection[str]) -> tuple[int, int]:
    """The place and score of the row with the most known names, or else of the first full one."""
    widths = [sum(map(bool, row.cells)) for row in rows]
    scores = []
    for place, row in enumerate(rows):
        names = {column_name(cell) for cell in row.cells if cell}
        score = _CERTAIN if {"title", "body"} <= names else len(names.intersection(known))
        # One known word may be chance, such as a card called "Art" under a header that we do not know.
        chance = score == 1 and max(widths) > 1 and widths[place] <= max(widths[:place], default=0)
        scores.append(0 if chance else score)
    if best := max(scores):
        return scores.index(best), best
    return next(place for place, width in enumerate(widths) if 2 * width > max(widths)), 0
