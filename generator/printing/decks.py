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
from generator.printing.imposition import flip_note, impose
from generator.printing.options import Printer


def write_deck(deck: Deck, out: Path, printer: Printer, look: RenderOptions, words: FixedWords) -> str:
    """Write the PDF, and say what is in it."""
    part = deck_part(deck, look)
    with gathering_long_labels():
        printed = impose([part], printer, words=words)
    write_file(out, to_pdf(printed.pages, part.title))
    cards = counted(sum(card.copies for card in part.components), "card", grouped=True)
    sides = flip_note(printer) if printed.two_sided else "one-sided"
    sides += "; then fold, glue and cut" if printed.folded else ""
    return f"{cards} on {counted(printed.sheets, 'sheet', grouped=True)}. Print at 100%, {sides}."
