"""Someone's own cards, from a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice
from pathlib import Path

from generator.loading.cells import MOST_COLUMNS, Doubtful, SheetRow, csv_readings
from generator.loading.nodes import quote
from generator.loading.text import MEGABYTE, decode, decode_as, read_bytes
from generator.model.names import slug
from generator.model.problems import InputError, Origin, Problem, refuse

MOST_BYTES = 10 * MEGABYTE
MOST_CARDS = 25_000  # rows, and also copies in all
MOST_ROWS = 100_000  # under the header, blank ones included
MOST_COPIES = 1000  # of one card
LONGEST_CELL = 5000
COLUMNS = ("title", "body", "value", "count", "back")

_HEADER_WITHIN = 30  # rows
_ALSO_COUNT = ("copies", "quantity", "qty")
_TOTALS = ("total", "grand-total", "sum")
_WHOLE = re.compile(r"([+-]?[0-9]{1,15})(?:[.,]00?)?")
_MARKDOWN = re.compile(r"```\w*|~~~\w*|:?-{3,}:?")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, slots=True)
class CardRow:
    cells: dict[str, str]  # by column, named as a layout names it: "mana_cost"
    count: int
    origin: Origin


def read_cards(path: Path, encoding: str | None = None) -> list[CardRow]:
    """The cards to print. Each has every column of COLUMNS, and any further ones."""
    file = str(path)
    header, rows = _table(path, encoding)
    names = _column_names(header, file)
    filled = _filled_rows(file, header, rows)
    if len(filled) > 2 and _is_total(names, filled[-1], filled[:-1]):
        filled.pop()
    problems: list[Problem] = []
    cards = [_card(names, row, Origin(file, row.line), problems) for row in filled]
    if problems:
        raise InputError(problems)
    for card, total in zip(cards, accumulate(card.count for card in cards), strict=True):
        if total > MOST_CARDS:
            raise _too_many(f"{MOST_CARDS:,} cards", card.origin)
    if not any(card.count for card in cards):
        raise refuse("there are no cards to print", "add a row under the header for each", Origin(file))
    return [card for card in cards if card.count]


def _filled_rows(file: str, header: SheetRow, rows: Iterator[SheetRow]) -> list[SheetRow]:
    filled = []
    for number, row in enumerate(rows):
        if any(row.cells) and row.cells != header.cells and not _is_markdown(row):
            filled.append(row)
        if len(filled) > MOST_CARDS or number >= MOST_ROWS:
            raise _too_many(f"{MOST_CARDS:,} cards and {MOST_ROWS:,} rows", Origin(file, row.line))
    return filled


def _is_markdown(row: SheetRow) -> bool:
    """Whether the row is only a fence, or the rule under a table's header, pasted along with the cards."""
    return all(_MARKDOWN.fullmatch(cell) for cell in row.cells if cell)


def _too_many(limit: str, origin: Origin) -> InputError:
    return refuse(f"the deck passes the limit of {limit} here", "split it into several files", origin)


def _readings(path: Path, encoding: str | None) -> dict[str, Iterator[SheetRow]]:
    data = read_bytes(path, MOST_BYTES)
    if data.startswith(_OLD_EXCEL):
        cause = "an old .xls workbook, or one with a password"
        raise refuse(cause, "save it as .xlsx or .csv, with no password", Origin(str(path)))
    if data.startswith(_ZIP):
        # Imported late: openpyxl takes longer to load than a large .csv takes to read.
        from generator.loading.workbooks import sheet_readings

        return sheet_readings(path, data)
    origin = Origin(str(path))
    if encoding:
        return csv_readings(path, decode_as(data, encoding, origin))
    fix = "save it as UTF-8, or name its code page, as in --encoding windows-1251"
    return csv_readings(path, decode(data, fix, origin))


def _table(path: Path, encoding: str | None) -> tuple[SheetRow, Iterator[SheetRow]]:
    """The header and the rows under it, from the one separator or sheet that gives both columns."""
    found, seen, faults = {}, [], []
    for name, rows in _readings(path, encoding).items():
        try:
            for row in islice(rows, _HEADER_WITHIN):
                if {"title", "body"} <= {slug(cell) for cell in row.cells}:
                    found[name] = (row, rows)
                    break
                seen.append(row)
        except InputError as error:
            faults.append(error)
    if len(found) > 1:
        cause = f"there are cards on more than one sheet: {', '.join(map(quote, found))}"
        raise refuse(cause, "hide the others, or save one as .csv", Origin(str(path)))
    if not found:
        raise faults[0] if faults and not seen else _no_header(str(path), seen)
    return next(iter(found.values()))


def _no_header(file: str, seen: list[SheetRow]) -> InputError:
    def likeness(row: SheetRow) -> tuple[int, int, int]:
        return sum(slug(cell) in COLUMNS for cell in row.cells), any(row.cells) * -row.line, len(row.cells)

    fix = "name the columns title, body and, if wanted, value, count and back"
    filled = [row for row in seen if any(row.cells)]
    if not filled:
        return refuse("the file is empty", fix, Origin(file))
    nearest = max(filled, key=likeness)
    missing = " or ".join(f"'{name}'" for name in COLUMNS[:2] if name not in map(slug, nearest.cells))
    columns = ", ".join(quote(cell) for cell in nearest.cells[:8] if cell)
    return refuse(f"there is no {missing} column among {columns}", fix, Origin(file, nearest.line))


def _column_names(header: SheetRow, file: str) -> list[str]:
    origin = Origin(file, header.line)
    if any(header.cells[MOST_COLUMNS:]):
        raise refuse(f"there are more than {MOST_COLUMNS} columns", "remove those that no card shows", origin)
    names = [slug(cell).replace("-", "_") for cell in header.cells]
    if "count" not in names:
        names = ["count" if name in _ALSO_COUNT else name for name in names]
    problems = [
        Problem(origin, f"there are {names.count(name)} columns named '{name}'", "rename all but one")
        for name in names
        if name and names.count(name) > 1
    ]
    # A slip in an optional column's name would otherwise pass unseen.
    problems += [
        Problem(origin, f"unknown column '{name}'", f"did you mean '{known}'?")
        for name in names
        for known in COLUMNS
        if known not in names and sorted(name.removesuffix("s")) == sorted(known)
    ]
    if problems:
        raise InputError(problems)
    return names


def _is_total(names: list[str], last: SheetRow, above: list[SheetRow]) -> bool:
    """Whether the last row only adds up the counts or the values above it."""
    foot, *cards = (dict(zip(names, row.cells, strict=False)) for row in (last, *above))
    if foot.get("body") or slug(foot.get("title") or "total") not in _TOTALS:
        return False
    return any(
        _whole(foot.get(name, "")) == sum(_whole(card.get(name, "")) or 0 for card in cards)
        for name in ("count", "value")
    )


def _whole(cell: str) -> int | None:
    match = _WHOLE.fullmatch(cell)
    return int(match[1]) if match else None


def _card(names: list[str], row: SheetRow, origin: Origin, problems: list[Problem]) -> CardRow:
    cells = dict.fromkeys((*COLUMNS, *names), "") | dict(zip(names, row.cells, strict=False))
    cells.pop("", None)
    faults = list(_faults(cells, row, len(names)))
    copies = _whole(cells["count"] or "1")
    if copies is None or not 0 <= copies <= MOST_COPIES:
        fix = f"use a whole number from 0 to {MOST_COPIES}, with no separator for thousands"
        faults.append((f"the count is {quote(cells['count'])}", fix))
    if faults or copies is None:
        card = f"card {quote(cells['title'])}" if cells["title"] else "this row"
        problems += [Problem(origin, f"{card}: {cause}", fix) for cause, fix in faults]
        return CardRow(cells, 0, origin)
    if value := _WHOLE.fullmatch(cells["value"]):
        cells["value"] = value[1]
    cells["count"] = str(copies)
    return CardRow(cells, copies, origin)


def _faults(cells: dict[str, str], row: SheetRow, width: int) -> Iterator[tuple[str, str]]:
    if not cells["title"]:
        yield "it has no title", "give it one, or remove the row"
    if len(row.cells) == 1:
        yield (
            "its line has no separator",
            "remove it if it is a note; for a card with no body, end it with one",
        )
    if any(row.cells[width:]):
        yield "it has more cells than the header", "put quotes round text that holds the separator"
    for name, cell in cells.items():
        if len(cell) > LONGEST_CELL:
            yield f"the {name} is longer than the limit of {LONGEST_CELL:,} characters", "shorten it"
        elif isinstance(cell, Doubtful) and name in COLUMNS:
            yield f"the {name} {cell.cause}", cell.fix
