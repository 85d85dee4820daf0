"""An .xlsx workbook's sheets as rows of text."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from itertools import count
from pathlib import Path
from typing import Any

from openpyxl import load_workbook

from generator.loading.cells import MOST_COLUMNS, SheetRow, doubtful
from generator.loading.text import MEGABYTE
from generator.model.problems import InputError, Origin, refuse

MOST_UNPACKED = 25 * MEGABYTE

_SAVE_AGAIN = "save it again as .xlsx or .csv"


def sheet_readings(path: Path, data: bytes) -> dict[str, Iterator[SheetRow]]:
    """The rows of each visible sheet, read only on demand."""
    with _reading(path):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never yields more than a member's stated size, so the sum can be trusted.
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
                cause = f"unpacked, it is larger than the limit of {MOST_UNPACKED / MEGABYTE:g} MB"
                raise refuse(cause, "save the cards alone, as .csv", Origin(str(path)))
        values, formulas = (
            load_workbook(io.BytesIO(data), read_only=True, data_only=only, keep_links=False)
            for only in (True, False)
        )
        return {
            sheet.title: _rows(path, sheet, formulas[sheet.title])
            for sheet in values.worksheets
            if sheet.sheet_state == "visible"
        }


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception:  # openpyxl meets a damaged file with errors of a dozen kinds
        raise refuse("not an .xlsx workbook, or a damaged one", _SAVE_AGAIN, Origin(str(path))) from None


def _rows(path: Path, values: Any, formulas: Any) -> Iterator[SheetRow]:
    bounds = {"min_row": 1, "min_col": 1, "max_col": MOST_COLUMNS + 1}
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state them wrongly
    pairs = zip(values.iter_rows(**bounds), formulas.iter_rows(**bounds, values_only=True), strict=False)
    for line in count(1):
        with _reading(path):
            pair = next(pairs, None)
            if pair is None:
                return
            cells = [] if pair[1].count(None) == len(pair[1]) else list(map(_text, *pair))
        yield SheetRow(line, cells)


def _text(cell: Any, typed: object) -> str:
    value = cell.value
    if value is None:
        unworked = typed is not None and cell.data_type == "n"
        return (
            doubtful("=", "holds a formula with no result", "open the file and save it") if unworked else ""
        )
    if cell.data_type == "e":
        return doubtful(value, f"holds the error {value}", "mend its formula")
    if isinstance(value, date | time | timedelta):
        text = str(value).removesuffix(" 00:00:00")
        return doubtful(
            text, f"was stored as the date or time {text}", "format the cell as text and type it again"
        )
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value * 100:.12g}%" if cell.number_format.endswith("%") else f"{value:.15g}"
    return str(value).replace("_x000D_", "").strip()
