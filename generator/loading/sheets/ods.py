"""An OpenDocument spreadsheet's sheets as rows of text. The file holds each cell as it is shown."""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring

from generator.loading.sheets.cells import (
    MOST_COLUMNS,
    MergedCells,
    SheetRow,
    failed_formula,
    figure,
    stored_as_date,
    uncalculated,
)

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_BLANKS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def ods_sheets(archive: ZipFile) -> Iterator[tuple[str, bool, Iterator[SheetRow]]]:
    root = fromstring(archive.read("content.xml"))
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"*[@{_TABLE}display='false']") is not None
    }
    for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        yield table.get(f"{_TABLE}name", ""), table.get(f"{_TABLE}style-name", "") not in hidden, _rows(table)


def _rows(table: Element) -> Iterator[SheetRow]:
    merged, line = MergedCells(), 1
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        spans = {}
        for cell in row:
            span = _count(cell, "columns-spanned"), _count(cell, "rows-spanned")
            if span != (1, 1):
                spans[len(cells)] = span
            text = _text(cell) if cell.tag == f"{_TABLE}table-cell" else ""  # else it is under a merged one
            cells += [text] * min(_count(cell, "columns-repeated"), MOST_COLUMNS + 1 - len(cells))
        repeats, hidden = _count(row, "rows-repeated"), row.get(f"{_TABLE}visibility", "visible") != "visible"
        if any(cells):
            yield from (merged.row(each, cells, spans, hidden) for each in range(line, line + repeats))
        line += repeats


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _text(cell: Element) -> str:
    shown = "\n".join(map(_words, cell.iterfind(f"{_TEXT}p"))).strip()
    kind, formula = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_TABLE}formula", "").removeprefix("of:")
    if cell.get(_CALC_TYPE) == "error":
        return failed_formula(shown)
    if kind in ("date", "time"):
        return stored_as_date(shown or cell.get(f"{_OFFICE}{kind}-value", ""))
    if value := cell.get(f"{_OFFICE}value"):
        return figure(shown if len(cell) else f"{float(value):.15g}", float(value), formula)
    return uncalculated() if formula and not kind and not len(cell) else shown


def _words(element: Element) -> str:
    inner = "".join(_words(child) + (child.tail or "") for child in element)
    return _BLANKS.get(element.tag) or (element.text or "") + inner
