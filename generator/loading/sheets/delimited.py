"""A .csv or .tsv file as rows, whichever program saved it."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from io import StringIO

from generator.loading.sheets.cells import MOST_COLUMNS, MOST_ROWS, SheetRow
from generator.model.problems import Origin, input_error

SEPARATORS = ",;\t|"

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_QUOTING = 'put quotes round the whole cell, and write " in it as ""'


def delimited_readings(file: str, text: str) -> dict[str, Iterator[SheetRow]]:
    """The file's rows as each separator would part them, read only on demand."""
    # A sheet formatted to its last row is saved with a million empty ones.
    last = _REST_OF_LINE.match(text, len(text.rstrip(f"{SEPARATORS} \r\n")))
    text = text[: last.end()] if last else text
    if declared := _DECLARED.match(text):
        return {declared[1]: _rows(file, text[declared.end() :], declared[1])}
    return {separator: _rows(file, text, separator) for separator in SEPARATORS}


def _rows(file: str, text: str, separator: str) -> Iterator[SheetRow]:
    lines, line, after_blank = StringIO(text, newline=""), 1, False
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    for _ in range(MOST_ROWS):
        start, before = lines.tell(), reader.line_num
        try:
            cells, length = next(reader), reader.line_num - before
        except StopIteration:
            return
        except csv.Error:
            lines.seek(start)
            cells, length = _as_typed(lines.readline(), separator, Origin(file, line)), 1
        swallows = length > 1 and _are_rows(text[start : lines.tell()], separator, len(cells))
        cells = [cell.strip() for cell in cells[: MOST_COLUMNS + 1]]
        if any(cells):
            yield SheetRow(line, cells, after_blank, swallowed=(length - 1) * swallows)
        line, after_blank = line + length, not any(cells)
    cause = f"the file passes the limit of {MOST_ROWS:,} rows here"
    raise input_error(cause, "split it into several files", Origin(file, line))


def _are_rows(text: str, separator: str, width: int) -> bool:
    """Whether each line has a whole row's separators. One with a blank after it is punctuation."""
    parting = re.compile(f"{re.escape(separator)}(?! )")
    return width > 1 and all(len(parting.findall(line)) >= width - 1 for line in text.splitlines() if line)


def _as_typed(line: str, separator: str, origin: Origin) -> list[str]:
    """One line in which quotation marks are part of the text, as in: "Box, box" says the engineer."""
    if len(line) > csv.field_size_limit():
        raise input_error("a cell is far too long", _QUOTING, origin)
    sign = re.escape(separator)
    cells = re.findall(rf'(?: *"((?:[^"]|"")*+)" *|([^{sign}]*)){sign}', line.rstrip("\r\n") + separator)
    # Text holds no tabs, but an odd mark beside any other separator may mean that a cell was cut in two.
    if separator != "\t" and any(plain.count('"') % 2 for _, plain in cells):
        raise input_error("a quotation mark is not closed properly", _QUOTING, origin)
    return [plain or quoted.replace('""', '"') for quoted, plain in cells]
