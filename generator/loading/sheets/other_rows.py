"""Rows that people put among their cards and that are none: headings, notes and totals."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.loading.nodes import quote
from generator.loading.sheets.cells import Figure, SheetRow, copies_in
from generator.loading.sheets.columns import Columns
from generator.loading.sheets.source import Spreadsheet
from generator.model.names import slug
from generator.notes import note

_MARKDOWN = re.compile(r"```\w*|~~~\w*|:?-{3,}:?")
_REMARK = re.compile(r"#+ |//|(notes?|nb|n\.b\.|todo|source) ?:", re.IGNORECASE)
_OF_CARDS = "(-(all|cards?|copies|count|decks?|in|no|number|of|the))*"  # but not "Total Eclipse"
_TOTAL = re.compile(rf"((grand|sub|deck)-?)?totals?{_OF_CARDS}|sum|summe|gesamt|totale|totaal")
_SUM = re.compile(r"=(SUM|SUBTOTAL)\(", re.IGNORECASE)
_FOOT = 10  # the last rows, among which a grand total may stand


def pass_over(source: Spreadsheet, row: SheetRow, why: str, fix: str = "") -> None:
    words = quote(", ".join(row.filled))
    note(f"{words} was passed over, as {why}", fix, source.at(row.line))


def card_rows(source: Spreadsheet, columns: Columns, rows: list[SheetRow], keyed: bool) -> Iterator[SheetRow]:
    """The rows that are cards. Each of the others gets a note. A `keyed` list has no notes or totals."""
    shown = {place for use, place in columns.uses.items() if use != "count"}
    shown |= {columns.places[use] for use in ("title", "body") if use in columns.places}
    shown |= {place for use in columns.uses if use != "count" for place in columns.joined.get(use, ())}
    cards: list[SheetRow] = []
    section = 0  # where the cards start that the next subtotal would add up
    for number, row in enumerate(rows):
        if not keyed and (reason := _not_a_card(row, columns)):
            pass_over(source, row, *reason)
            continue
        label = "?" if keyed else _label(row, columns)
        is_shown = any(row.cell(place) for place in shown) or not shown
        if cards and (_TOTAL.fullmatch(label) if label else row is rows[-1] and _label(cards[-1], columns)):
            sums = [cards[section:], cards] if len(rows) - number <= _FOOT else [cards[section:]]
            section = len(cards)
            if any(_adds_up(row, label, above, columns) for above in sums):
                pass_over(source, row, "a row of totals", "if it is a card, give it a title and a body")
                continue
            copies = copies_in(row.cell(columns.places.get("count")))
            if label and is_shown and copies:
                printed = f"{copies} cards" if copies > 1 else "a card"
                cause = f"this row is printed as {printed}, though it may be a total"
                note(cause, "remove it if it is", source.at(row.line))
        elif label not in ("", "?") and row is rows[-1] and _counts_all(row, cards, columns):
            cause = "this row is printed as cards, though its count is that of all the others"
            note(cause, "remove it if it is a total", source.at(row.line))
        if is_shown:
            cards.append(row)
            yield row
        else:
            pass_over(source, row, "it has nothing that a card shows")


def _not_a_card(row: SheetRow, columns: Columns) -> tuple[str, ...]:
    filled = row.filled
    if row.cells == columns.headings:
        return ("a repeat of the header",)
    if all(map(_MARKDOWN.fullmatch, filled)):
        return ("a line of Markdown",)
    if row.heading:
        return "a heading merged across columns", "if it is a card, unmerge it"
    unparted = len(row.cells) == 1 < len(columns.headings)
    if unparted and (row.after_blank or _REMARK.match(filled[0])):
        return "a heading or a note", "if it is a card, end its line with a separator"
    if len(filled) == 1 < sum(map(bool, columns.headings)) and row.cells[0] and _REMARK.match(filled[0]):
        return "a note", "if it is a card, fill in another of its cells"
    return ()


def _label(row: SheetRow, columns: Columns) -> str:
    """The one thing that a row of totals would say. Empty if it says nothing, and "?" if it says more."""
    title, body = (row.cell(columns.places.get(use)) for use in ("title", "body"))
    if title and body:
        return "?"
    words = title or body or next((cell for cell in row.cells if cell and copies_in(cell) is None), "")
    return words and (slug(words[:40]) or "?")


def _counts_all(row: SheetRow, above: list[SheetRow], columns: Columns) -> bool:
    place = columns.places.get("count")
    stated = row.cell(place) and copies_in(row.cell(place))
    return len(above) > 1 and stated == sum(copies_in(card.cell(place)) or 0 for card in above)


def _adds_up(row: SheetRow, label: str, above: list[SheetRow], columns: Columns) -> bool:
    if label and any(isinstance(cell, Figure) and _SUM.match(cell.formula) for cell in row.cells):
        return True
    if len(above) < 2:
        return False
    count = columns.places.get("count")
    # "Sum" is as good a name for a card as any, among cards that have no text either.
    by_count_only = label == "sum" and not above[-1].cell(columns.places.get("body"))
    for place, cell in enumerate(row.cells):
        if (stated := cell and copies_in(cell)) and (place == count or not by_count_only):
            figures = [card.cell(place) for card in above]
            total = sum(copies_in(figure) or 0 for figure in figures if figure)
            if stated in (total, total + figures.count("") * (place == count)):  # an empty count is 1
                return True
    return False
