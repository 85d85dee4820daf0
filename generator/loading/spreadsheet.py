"""Someone's own cards, from a spreadsheet."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, islice

from generator.loading.nodes import quote
from generator.loading.sheets.cells import Doubtful, Figure, SheetRow
from generator.loading.sheets.columns import ON_FRONT, USES, Columns, choose_columns, column_name, known_names
from generator.loading.sheets.header import find_table
from generator.loading.sheets.other_rows import WHOLE, card_rows, copies_in, pass_over, whole
from generator.loading.sheets.source import Spreadsheet
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.words import listed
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
    table = find_table(source, known_names(source, shown))
    header, rows = table.header, list(islice(table.rows(), MOST_CARDS + 1))
    if len(rows) > MOST_CARDS:
        raise _too_many(source.at(rows[-1].line))
    for row in table.above:
        pass_over(source, row, f"it is above the header, on line {header.line}")
    columns = choose_columns(source, header, shown)
    if guess_title and rows and "title" not in columns.uses:
        columns = _with_title(source, header, columns, rows)
    problems: list[Problem] = []
    kept = list(card_rows(source, columns, rows))
    cards = [_card(columns, row, source.at(row.line), problems) for row in kept]
    if problems:
        raise InputError(problems)
    for card, total in zip(cards, accumulate(card.count for card in cards), strict=True):
        if total > MOST_CARDS:
            raise _too_many(card.origin)
    if unused := _unused(source, columns, kept, shown):
        note(*unused, source.at(header.line))
    _note_odd_rows(kept, cards, columns)
    if not any(card.count for card in cards):
        raise input_error("there are no cards to print", "add a row under the header for each", source.at())
    return CardTable([card for card in cards if card.count], columns)


def _too_many(origin: Origin) -> InputError:
    cause = f"the deck passes the limit of {MOST_CARDS:,} cards here"
    return input_error(cause, "split it into several files", origin)


def _with_title(source: Spreadsheet, header: SheetRow, columns: Columns, rows: list[SheetRow]) -> Columns:
    """The first column of words serves, if it looks like the title or there is nothing else to show."""
    free = [place for place, name in enumerate(header.cells) if name and place not in columns.uses.values()]
    if not free or "title" in columns.chosen:
        return columns
    sample = dict(enumerate(rows[0].cells))
    place = next((place for place in free if whole(sample.get(place) or "0") is None), free[0])
    if shown := {use: columns.uses[use] for use in ON_FRONT if use in columns.uses}:
        leads = shown.keys() <= columns.chosen and place < min(shown.values())
        if whole(sample.get(place) or "0") is not None or not (
            leads or column_name(header.cells[place]) == "card"
        ):
            return columns
    cause = f"this row is taken as the header, and {quote(header.cells[place])} as the cards' titles"
    note(cause, f"for another column, give {source.column_option('title', 'NAME')}", source.at(header.line))
    return replace(columns, places=columns.places | {"title": place}, uses={"title": place} | columns.uses)


def _unused(
    source: Spreadsheet, columns: Columns, rows: list[SheetRow], shown: Collection[str]
) -> tuple[str, str] | None:
    """A note's cause and fix, if any column is left unused."""
    names, fix = [], ""
    for place, heading in enumerate(columns.headings):
        if place in columns.uses.values():
            continue
        sample = next((row.cells[place] for row in rows if place < len(row.cells) and row.cells[place]), "")
        if heading or sample:
            names.append(quote(heading) if heading else f"number {place + 1}, which has no name")
        suited = ("body", "title") if whole(sample) is None else ("count", "value")
        free = [use for use in suited if use in {*shown, "count"} and use not in columns.uses]
        if heading and sample and free and not fix:
            fix = f"to use one, give {listed((source.column_option(use, heading) for use in free), 'or')}"
    cause = f"unused column{'s' * (len(names) > 1)}: {listed(names)}"
    return (cause, fix or "a layout can show any column") if names else None


def _note_odd_rows(rows: list[SheetRow], cards: list[CardRow], columns: Columns) -> None:
    """Rows that are read as they stand, though their author may have meant something else."""
    lone = [len(row.cells) - row.cells.count("") == 1 for row in rows]
    mostly_full = 2 * sum(lone) < len(rows)
    for row, card, alone in zip(rows, cards, lone, strict=True):
        for cause, fix in _oddities(row, card, columns, alone and mostly_full):
            note(f"card {quote(card.name)}: {cause}", fix, card.origin)


def _oddities(row: SheetRow, card: CardRow, columns: Columns, alone: bool) -> Iterator[tuple[str, str]]:
    if not card.count:
        typed = row.cells[columns.uses["count"]]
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
    faults = list(_faults(cells, row, len(columns.headings)))
    count = cells["count"]
    copies = copies_in(count)
    if (copies is None or not 0 <= copies <= MOST_COPIES) and not isinstance(count, Doubtful):
        fix = f"use a whole number from 0 to {MOST_COPIES}, with no separator for thousands"
        faults.append((f"the count is {quote(count)}", fix))
    card = CardRow(cells, copies or 0, origin)
    problems += [Problem(origin, f"card {quote(card.name)}: {cause}", fix) for cause, fix in faults]
    if not isinstance(cells["value"], Figure) and (value := WHOLE.fullmatch(cells["value"])):
        cells["value"] = value[1]
    cells["count"] = str(copies)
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
