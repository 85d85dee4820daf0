"""Anyone's own cards, from a spreadsheet."""

from __future__ import annotations

from pathlib import Path

from generator.art.theme import RenderOptions
from generator.components.deck import Deck, deck_part
from generator.drawing.pdf import to_pdf
from generator.layout.label_fitting import gathering_long_labels
from generator.loading.fixed_words import FixedWords
from generator.model.words import counted
from generator.output import write_file
from generator.printing.imposition import flip_note, impose, in_feeding_order
from generator.printing.options import Printer


def write_deck(deck: Deck, out: Path, printer: Printer, look: RenderOptions, words: FixedWords) -> str:
    """Write the PDF, and say what is in it."""
    part = deck_part(deck, look)
    with gathering_long_labels():
        printed = impose([part], printer, words=words)
    pages, more = in_feeding_order(printed.pages, printer), []
    if printed.two_sided and not printer.duplex:
        more.append(
            f"The backs start at page {printed.sheets + 1}: feed the sheets again in the same order, "
            "each turned over sideways."
        )
    if printer.cutter:
        from generator.printing.cutter import write_pdf

        more.append(write_pdf(out, pages, part.title))
    else:
        write_file(out, to_pdf(pages, part.title))
    cards = counted(sum(card.copies for card in part.components), "card", grouped=True)
    sides = flip_note(printer) if printed.two_sided else "one-sided"
    sides += "; then fold, glue and cut" if printed.folded else ""
    sheets = counted(printed.sheets, "sheet", grouped=True)
    return "\n".join([f"{cards} on {sheets}. Print at 100%, {sides}.", *more])
