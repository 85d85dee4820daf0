"""An .xlsx workbook's sheets as rows of text. Names match in any namespace, so strict files are read too."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from generator.loading.safe_xml import parse_xml, tag_of
from generator.loading.sheets.cells import (
    MOST_COLUMNS,
    MOST_ELEMENTS,
    MergedCells,
    Sheet,
    SheetRow,
    failed_formula,
    stored_as_date,
    uncalculated,
)
from generator.loading.sheets.number_formats import number_cell
from generator.loading.text import decode
from generator.model.problems import NOWHERE

# The formats that a workbook names only by number (ECMA-376, 18.8.30). Any date's will do for all of them.
_BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 48: "##0.0E+0"},
    **{12: "# ?/?", 13: "# ??/??", 41: '#,##0;(#,##0);"-"', 43: '#,##0.00;(#,##0.00);"-"'},
    **{42: '$#,##0;$(#,##0);$"-"', 44: '$#,##0.00;$(#,##0.00);$"-"'},
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    **dict.fromkeys((*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)), "d"),
}
_ADDRESS = re.compile(r"([A-Z]{1,3})(\d+)")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_TRUE = ("1", "true")


class Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._members = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        main = self._links("")["officeDocument"]
        self._book, self._parts = self._xml(main), self._links(main)
        self._from_1904 = any(each.get("date1904") in _TRUE for each in self._book.iterfind("{*}workbookPr"))
        self._strings = list(map(_words, self._xml(self._parts.get("sharedStrings")).iterfind("{*}si")))
        styles = self._xml(self._parts.get("styles"))
        own = styles.iterfind("{*}numFmts/{*}numFmt")
        codes = _BUILT_IN | {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in own}
        cells = styles.iterfind("{*}cellXfs/{*}xf")
        self._codes = {str(at): codes.get(int(each.get("numFmtId") or 0)) for at, each in enumerate(cells)}

    def sheets(self) -> Iterator[Sheet]:
        for sheet in self._book.findall("{*}sheets/{*}sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            if "chartsheets/" not in (part := self._parts.get(link, "")):
                yield Sheet(
                    sheet.attrib["name"], self._rows(part), sheet.get("state", "visible") == "visible"
                )

    def _xml(self, part: str | None, ended: Callable[[Element], None] | None = None) -> Element:
        if not part:
            return Element("absent")
        return parse_xml(decode(self._archive.read(self._members[part])), NOWHERE, MOST_ELEMENTS, ended)

    def _links(self, part: str) -> dict[str, str]:
        """The parts that this one names and that are there, by the link's id and by its type."""
        folder, name = posixpath.split(part)
        found = {}
        for link in self._xml(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/").lower()
            kind = posixpath.basename(link.attrib["Type"])
            if target in self._members or kind == "worksheet":
                found[link.attrib["Id"]] = found[kind] = target
        return found

    def _rows(self, part: str) -> Iterator[SheetRow]:
        rows: list[tuple[int, list[str], bool]] = []
        line = 0

        def ended(element: Element) -> None:
            nonlocal line
            if element.tag.endswith("main}row"):
                line = int(element.get("r") or line + 1)
                if any(cells := self._cells(element)):
                    rows.append((line, cells, element.get("hidden") in _TRUE))
                element.clear()  # a whole sheet's elements would take thirty times its size

        merged, spans = MergedCells(), defaultdict[int, dict[int, tuple[int, int]]](dict)
        for area in self._xml(part, ended).iterfind("{*}mergeCells/{*}mergeCell"):
            corners = [_place(corner) for corner in area.attrib["ref"].split(":")]
            (left, top), (right, bottom) = corners[0], corners[-1]
            spans[top][left] = right - left + 1, bottom - top + 1
        for at, cells, hidden in rows:
            yield merged.row(at, cells, spans.get(at, {}), hidden)

    def _cells(self, row: Element) -> list[str]:
        cells: dict[int, str] = {}
        column = -1
        for cell in row:
            column = _place(address)[0] if (address := cell.get("r")) else column + 1
            if len(cell) and column <= MOST_COLUMNS:
                cells[column] = self._text(cell)
        return [cells.get(column, "") for column in range(max(cells, default=-1) + 1)]

    def _text(self, cell: Element) -> str:
        inner = {tag_of(child): child for child in cell}
        kind, value = cell.get("t", "n"), "v" in inner and inner["v"].text
        if "is" in inner:
            return _words(inner["is"])
        if not value:
            return uncalculated() if "f" in inner and kind == "n" else ""
        if kind == "n":
            formula = f"={inner['f'].text or ''}" if "f" in inner else ""
            code = self._codes.get(cell.get("s") or "0") or "General"
            return number_cell(float(value), code, formula, self._from_1904)
        if kind == "s":
            return self._strings[int(value)]
        if kind == "e":
            return failed_formula(value)
        if kind == "d":
            return stored_as_date(value.replace("T", " ").removesuffix(" 00:00:00"))
        return str(value in _TRUE).upper() if kind == "b" else _unescaped(value)


def _place(address: str) -> tuple[int, int]:
    """The column, from 0, and the line of a cell such as B7."""
    letters, line = _ADDRESS.findall(address)[0]
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1, int(
        line
    )


def _words(text: Element) -> str:
    """Its plain text and its runs, without the phonetic guides."""
    return _unescaped(
        "".join(each.text or "" for each in (*text.iterfind("{*}t"), *text.iterfind("{*}r/{*}t")))
    )


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text).replace("\r", "").strip()
