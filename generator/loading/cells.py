"""A .csv or .xlsx file as rows of text, whichever program saved it."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generator.model.problems import Origin, refuse

MOST_COLUMNS = 100
SEPARATORS = ",;\t|"

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|.+")  # str.splitlines would also break at U+2028 and the like
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)


class SheetRow(NamedTuple):
    line: int
    cells: list[str]


class Doubtful(str):
    """A cell that may not hold what was typed into it."""

    __slots__ = ("cause", "fix")
    cause: str
    fix: str


def doubtful(text: str, cause: str, fix: str) -> Doubtful:
    cell = Doubtful(text)
    cell.cause, cell.fix = cause, fix
    return cell


def csv_readings(path: Path, text: str) -> dict[str, Iterator[SheetRow]]:
    """The file's rows as each separator would part them, read only on demand."""
    if declared := _DECLARED.match(text):
        return {declared[1]: _csv_rows(path, text[declared.end() :], declared[1])}
    return {separator: _csv_rows(path, text, separator) for separator in SEPARATORS}


def _csv_rows(path: Path, text: str, separator: str) -> Iterator[SheetRow]:
    line = 1
    try:
        lines = (found[0] for found in _LINE.finditer(text))
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=True)
        for cells in reader:
            yield SheetRow(line, [cell.strip() for cell in cells[: MOST_COLUMNS + 1]])
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        cause = (
            "a cell is far too long" if "limit" in str(error) else "a quotation mark is not closed properly"
        )
        raise refuse(
            cause, 'put quotes round the whole cell, and write " in it as ""', Origin(str(path), line)
        ) from None
