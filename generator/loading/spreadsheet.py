"""Someone's own cards, from a spreadsheet or a YAML or JSON list."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, islice

from generator.gathering import gathering
from generator.loading.nodes import quote
from generator.loading.sheets.cells import Doubtful, Figure, SheetRow, copies_in, without_zeros
from generator.loading.sheets.columns import USES, Columns, choose_columns, known_names, place_of
from generator.loading.sheets.header import Table, check_header
from generator.loading.sheets.other_rows import card_rows, pass_over
from generator.loading.sheets.source import Spreadsheet
from generator.loading.sheets.tables import find_tables
from generator.loading.sheets.unused_columns import note_unused
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.notes import note

__all__ = ["CardRow", "CardTable", "Spreadsheet", "read_cards"]

MOST_CARDS = 25_000  # rows, and also copies in all
MOST_COPIES = 1000  # of one card
LONGEST_CELL = 5000

_MUST_BE_SOUND = ("title", "body", "value", "count", "back")


@dataclass(frozen=True, slots=True)
class CardRow:
    cells: dict[str, str]  # by column, named as a layout names it, and by every one of USES
    count: int
    origin: Origin

    @property
    def name(self) -> str:
        words = self.cells["title"] or self.cells["body"][:40] or self.cells["value"]
        return " ".join(words.split()) or f"Row {self.origin.line}"


@dataclass(frozen=True)
class CardTable:
    cards: list[CardRow]
    columns: Columns


def read_cards(source: Spreadsheet, shown: Collection[str] = USES, *, guess_title: bool = True) -> CardTable:
    """The cards to print. `shown` is the names that their design takes from a row."""
    tables = find_tables(source, known_names(source, shown))
    read = [_sheet_cards(_for_sheet(source, table, tables), table, shown, guess_title) for table in tables]
    columns = sum((each.columns for each in read[1:]), read[0].columns)
    cards = [card for each in read for card in each.cards]
    if len(read) > 1:
        cards = [replace(card, cells=dict.fromkeys(columns.places, "") | card.cells) for card in cards]
    for card, total in zip(cards, accumulate(card.count for card in cards), strict=True):
        if total > MOST_CARDS:
            raise _too_many(card.origin)
    return CardTable(cards, columns)


def _for_sheet(source: Spreadsheet, table: Table, tables: list[Table]) -> Spreadsheet:
    """Of several sheets, one that lacks a chosen column goes by its own headings."""
    if len(tables) == 1:
        return source

    def has(sheet: Table, heading: str) -> bool:
        return not sheet.header or place_of(heading, sheet.header.cells) is not None

    columns = {
        use: [each for each in headings if has(table, each) or not any(has(other, each) for other in tables)]
        for use, headings in source.headings.items()
    }
    return replace(
        source, columns={use: each for use, each in columns.items() if each}, reading=table.sheet.name
    )


def _sheet_cards(source: Spreadsheet, table: Table, shown: Collection[str], guess_title: bool) -> CardTable:
    check_header(source, table)
    rows = list(islice(table.rows(), MOST_CARDS + 1))
    if len(rows) > MOST_CARDS:
        raise _too_many(source.at(rows[-1].line))
    header = table.header or SheetRow(0, [""] * max((len(row.cells) for row in rows), default=0))
    for row in table.first[: max(table.place, 0)]:
        pass_over(source, row, f"it is above the header, on line {header.line}")
    columns = choose_columns(source, header, rows, shown, guess_title)
    with gathering() as problems:
        kept = list(card_rows(source, columns, rows, table.sheet.keyed))
        cards = [_card(columns, row, source.at(row.line), problems) for row in kept]
    note_unused(source, columns, rows, shown, header.line)
    _note_odd_rows(kept, cards, columns, table.sheet.keyed)
    if not any(card.count for card in cards):
        raise input_error("there are no cards to print", "add a row under the header for each", source.at())
    return CardTable([card for card in cards if card.count], columns)


def _too_many(origin: Origin) -> InputError:
    cause = f"the deck passes the limit of {MOST_CARDS:,} cards here"
    return input_error(cause, "split it into several files", origin)


def _note_odd_rows(rows: list[SheetRow], cards: list[CardRow], columns: Columns, keyed: bool) -> None:
    """Rows that are read as they stand, though their author may have meant something else."""
    lone = [len(row.cells) - row.cells.count("") == 1 for row in rows]
    mostly_full = 2 * sum(lone) < len(rows) and not keyed
    for row, card, alone in zip(rows, cards, lone, strict=True):
        for cause, fix in _oddities(row, card, columns, alone and mostly_full):
            note(f"card {quote(card.name)}: {cause}", fix, card.origin)


def _oddities(row: SheetRow, card: CardRow, columns: Columns, alone: bool) -> Iterator[tuple[str, str]]:
    if not card.count:
        typed = row.cell(columns.uses["count"])
        if isinstance(typed, Figure) and typed.formula:
            cause = f"its count is the formula {typed.formula}, saved as 0, so it is left out"
            yield cause, "if the formula was never calculated, open the file, recalculate it and save it"
        else:
            yield "its count is 0, so it is left out", ""
        return
    if row.swallowed:
        cause = f"a quotation mark makes one card of lines {row.line} to {row.line + row.swallowed}"
        yield cause, "if each is a card, close or remove the mark on this line"
    if row.hidden:
        yield "its row is hidden, and is printed all the same", "to leave it out, give it a count of 0"
    if alone and card.cells["title"] and "body" in columns.uses:
        yield "its row has only a title, and is printed as a card", "remove it if it is a heading or a note"
    elif "title" in columns.uses and card.cells["body"] and not card.cells["title"]:
        yield "it has no title", ""
    for use in columns.uses:
        cell = card.cells[use]
        if isinstance(cell, Doubtful):
            yield f"the {use} {cell.cause}", cell.fix
        elif isinstance(cell, Figure) and cell.formula and not cell.number:
            yield f"the {use} is the formula {cell.formula}, saved as 0", "if that is wrong, recalculate it"


def _card(columns: Columns, row: SheetRow, origin: Origin, problems: list[Problem]) -> CardRow:
    typed = row.cells + [""] * (len(columns.headings) - len(row.cells))
    cells = dict.fromkeys((*USES, *columns.chosen), "")
    cells |= {name: typed[place] for name, place in columns.places.items()}
    for name, places in columns.joined.items():
        parts = [typed[place] for place in places if typed[place]]
        doubted = next((part for part in parts if isinstance(part, Doubtful)), "")
        paragraphs = name == "body" and len({columns.headings[place].casefold() for place in places}) > 1
        cells[name] = doubted or (
            parts[0] if len(parts) == 1 else ("\n\n" if paragraphs else "\n").join(parts)
        )
    faults = list(_faults(cells, row, len(columns.headings)))
    count = cells["count"]
    copies = copies_in(count)
    if (copies is None or not 0 <= copies <= MOST_COPIES) and not isinstance(count, Doubtful):
        fix = f"use a whole number from 0 to {MOST_COPIES}, with no separator for thousands"
        faults.append((f"the count is {quote(count)}", fix))
    card = CardRow(cells, copies or 0, origin)
    problems += [Problem(origin, f"card {quote(card.name)}: {cause}", fix) for cause, fix in faults]
    cells["value"], cells["count"] = without_zeros(cells["value"]), str(copies)
    return card


def _faults(cells: dict[str, str], row: SheetRow, width: int) -> Iterator[tuple[str, str]]:
    if len(row.cells) == 1 < width:
        yield "its line has no separator", "start it with '# ' if it is a note, or end it with a separator"
    if any(row.cells[width:]):
        yield "it has more cells than the header", "put quotes round text that holds the separator"
    for name, cell in cells.items():
        if len(cell) > LONGEST_CELL:
            yield f"the {name} is longer than the limit of {LONGEST_CELL:,} characters", "shorten it"
        elif isinstance(cell, Doubtful) and name in _MUST_BE_SOUND:
            yield f"the {name} {cell.cause}", cell.fix
