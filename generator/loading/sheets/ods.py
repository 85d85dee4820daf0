"""An OpenDocument spreadsheet's sheets as rows of text. The file holds each cell as it is shown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from generator.loading.safe_xml import parse_xml
from generator.loading.sheets.cells import (
    MOST_COLUMNS,
    MOST_ELEMENTS,
    MergedCells,
    Sheet,
    SheetRow,
    failed_formula,
    figure,
    stored_as_date,
    uncalculated,
)
from generator.loading.sheets.number_formats import general
from generator.loading.text import decode
from generator.model.problems import NOWHERE

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_BLANKS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")


def ods_sheets(archive: ZipFile) -> Iterator[Sheet]:
    root = parse_xml(decode(archive.read("content.xml")), NOWHERE, MOST_ELEMENTS)
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"*[@{_TABLE}display='false']") is not None
    }
    for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        visible = table.get(f"{_TABLE}style-name", "") not in hidden
        yield Sheet(table.get(f"{_TABLE}name", ""), _rows(table), visible)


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
    shown = "\n".join(_paragraphs(cell)).strip() or cell.get(f"{_OFFICE}string-value", "").strip()
    kind, formula = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_TABLE}formula", "").removeprefix("of:")
    if cell.get(_CALC_TYPE) == "error":
        return failed_formula(shown)
    if kind in ("date", "time"):
        return stored_as_date(shown or cell.get(f"{_OFFICE}{kind}-value", ""))
    if value := cell.get(f"{_OFFICE}value"):
        return figure(shown if len(cell) else general(float(value)), float(value), formula)
    return uncalculated() if formula and not kind and not len(cell) else shown


def _paragraphs(element: Element) -> Iterator[str]:
    """Those in lists too, but not those of a comment or a drawing."""
    for child in element:
        if child.tag in (f"{_TEXT}p", f"{_TEXT}h"):
            yield _words(child)
        elif child.tag.startswith(_TEXT):
            yield from _paragraphs(child)


def _words(element: Element) -> str:
    """In the file, a run of white space stands for one blank."""
    if element.tag in (f"{_TEXT}ruby-text", f"{_OFFICE}annotation"):
        return ""
    inner = "".join(_words(child) + _WHITE_SPACE.sub(" ", child.tail or "") for child in element)
    return _BLANKS.get(element.tag) or _WHITE_SPACE.sub(" ", element.text or "") + inner
