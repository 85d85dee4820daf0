"""An .xls workbook's sheets as rows of text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from io import StringIO

import xlrd

from generator.loading.sheets.cells import MOST_COLUMNS, MergedCells, Sheet, SheetRow, failed_formula
from generator.loading.sheets.number_formats import number_cell


def xls_sheets(data: bytes, encoding: str | None) -> list[Sheet]:
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        encoding_override=encoding,
        logfile=StringIO(),
    )
    return [Sheet(sheet.name, _rows(book, sheet), not sheet.visibility) for sheet in book.sheets()]


def _rows(book: xlrd.Book, sheet: xlrd.sheet.Sheet) -> Iterator[SheetRow]:
    merged, spans = MergedCells(), defaultdict[int, dict[int, tuple[int, int]]](dict)
    for top, below, left, right in sheet.merged_cells:
        spans[top][left] = right - left, below - top
    for row in range(sheet.nrows):
        if any(cells := [_text(book, cell) for cell in sheet.row(row)[: MOST_COLUMNS + 1]]):
            hidden = row in sheet.rowinfo_map and bool(sheet.rowinfo_map[row].hidden)
            yield merged.row(row + 1, cells, spans[row], hidden)


def _text(book: xlrd.Book, cell: xlrd.sheet.Cell) -> str:
    if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        code = book.format_map[book.xf_list[cell.xf_index or 0].format_key].format_str
        code = code or ("d" if cell.ctype == xlrd.XL_CELL_DATE else "General")
        return number_cell(float(cell.value), code, from_1904=bool(book.datemode))
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return failed_formula(xlrd.error_text_from_code[int(cell.value)])
    return str(bool(cell.value)).upper() if cell.ctype == xlrd.XL_CELL_BOOLEAN else str(cell.value).strip()
