"""A .csv or .tsv file as rows, whichever program saved it."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from io import StringIO

from generator.loading.sheets.cells import MOST_ROWS, SheetRow
from generator.model.problems import Origin, input_error

SEPARATORS = ",;\t|"

_MOST_CELLS = 1000  # read from a row; a data logger may write hundreds
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_QUOTING = 'put quotes round the whole cell, and write " in it as ""'


def separators_of(text: str, usual: str = SEPARATORS) -> str:
    """Those to try: the one that a first line such as `sep=;` declares, or else the usual ones."""
    declared = _DECLARED.match(text)
    return declared[1] if declared else usual


def delimited_rows(file: str, text: str, separator: str, most: int = MOST_ROWS) -> Iterator[SheetRow]:
    """The rows that hold anything, read on demand. A run of blanks is one separator, unless declared."""
    declared = _DECLARED.match(text)
    # A sheet formatted to its last row is saved with a million empty ones.
    last = _REST_OF_LINE.match(text, len(text.rstrip(f"{SEPARATORS} \r\n")))
    text = text[declared.end() if declared else 0 : last.end() if last else None]
    lines, line, after_blank = StringIO(text, newline=""), 1, False
    skips_blanks = separator != " " or not declared
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=skips_blanks, strict=True)
    for _ in range(most):
        start, before = lines.tell(), reader.line_num
        try:
            cells, length = next(reader), reader.line_num - before
        except StopIteration:
            return
        except csv.Error:
            lines.seek(start)
            cells, length = _as_typed(lines.readline(), separator, Origin(file, line)), 1
        swallows = length > 1 and _are_rows(text[start : lines.tell()], separator, len(cells))
        cells = [cell.strip() for cell in cells[:_MOST_CELLS]]
        if any(cells):
            yield SheetRow(line, cells, after_blank, swallowed=(length - 1) * swallows)
        line, after_blank = line + length, not any(cells)
    raise input_error(f"the file passes the limit of {most:,} rows here", "shorten it", Origin(file, line))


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
