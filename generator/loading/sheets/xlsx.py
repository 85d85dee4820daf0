"""An .xlsx workbook's sheets as rows of text."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from generator.loading.sheets.cells import (
    MOST_COLUMNS,
    MergedCells,
    SheetRow,
    failed_formula,
    figure,
    stored_as_date,
    uncalculated,
)
from generator.loading.sheets.number_formats import as_shown

_LAST_ROW = 1_048_576
# openpyxl tells of neither when it streams a sheet, and its other mode makes every cell of a merged range.
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_HIDDEN = re.compile(rb"""<(?:\w+:)?row(?=[^<>]*\shidden=["'](?:1|true))[^<>]*\sr=["'](\d+)""")


def xlsx_sheets(archive: ZipFile, data: bytes) -> Iterator[tuple[str, bool, Iterator[SheetRow]]]:
    values, formulas = (
        load_workbook(BytesIO(data), read_only=True, data_only=only, keep_links=False)
        for only in (True, False)
    )
    for sheet in values.worksheets:
        yield sheet.title, sheet.sheet_state == "visible", _rows(archive, sheet, formulas[sheet.title])


def _rows(archive: ZipFile, values: Any, formulas: Any) -> Iterator[SheetRow]:
    source = archive.read(values._worksheet_path)
    hidden = set(map(int, _HIDDEN.findall(source)))
    spans = defaultdict[int, dict[int, tuple[int, int]]](dict)
    for area in (CellRange(found.decode()) for found in _MERGED.findall(source)):
        spans[area.min_row][area.min_col - 1] = area.size["columns"], area.size["rows"]
    bounds = {"min_row": 1, "min_col": 1, "max_col": MOST_COLUMNS + 1}
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state them wrongly
    merged = MergedCells()
    rows = values.iter_rows(**bounds), formulas.iter_rows(**bounds, values_only=True)
    for line, row, typed in zip(range(1, _LAST_ROW + 1), *rows, strict=False):
        if typed.count(None) < len(typed) and any(cells := list(map(_text, row, typed))):
            yield merged.row(line, cells, spans.get(line, {}), line in hidden)


def _text(cell: Any, typed: object) -> str:
    value = cell.value
    if value is None:
        return uncalculated() if typed is not None and cell.data_type == "n" else ""
    if cell.data_type == "e":
        return failed_formula(value)
    if isinstance(value, date | time | timedelta):
        return stored_as_date(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        formula = "" if typed == value else str(getattr(typed, "text", typed))
        return figure(as_shown(value, cell.number_format), value, formula)
    return str(value).replace("_x000D_", "").strip()
