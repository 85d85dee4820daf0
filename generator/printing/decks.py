"""Anyone's own cards, from a spreadsheet."""

from __future__ import annotations

from pathlib import Path

from generator.art.theme import Look
from generator.components.deck import deck_part
from generator.drawing.pdf import to_pdf
from generator.output import write_file
from generator.printing.imposition import flip_note, impose
from generator.printing.options import Printer


def write_deck(
    spreadsheet: Path,
    out: Path,
    printer: Printer,
    look: Look,
    layout: Path | None = None,
    encoding: str | None = None,
) -> str:
    """Write the PDF, and say what is in it."""
    part = deck_part(spreadsheet, look, layout, encoding)
    printed = impose([part], printer)
    write_file(out, to_pdf(printed.pages, part.title))
    cards = _counted(sum(card.copies for card in part.components), "card")
    sides = flip_note(printer) if printed.two_sided else "one-sided"
    sides += "; then fold, glue and cut" if printed.folded else ""
    return f"{cards} on {_counted(printed.sheets, 'sheet')}. Print at 100%, {sides}."


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
