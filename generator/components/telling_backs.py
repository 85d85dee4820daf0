"""Which decks' backs carry some of the game, so that even a lean kit must print them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.components.deck import Deck, deck_rows
from generator.components.part import Part
from generator.drawing.shapes import Drawing, Text, leaves

_LONGEST_NAME = 4  # words: more on a back are there to be read


def with_telling_backs(parts: Sequence[Part]) -> Iterator[Part]:
    designs = {part.back_design for part in parts if part.kind.is_deck}
    for part in parts:
        first, *others = {piece.back for piece in part.components}
        is_read = first is not None and _word_count(first) > _LONGEST_NAME
        names_its_deck = len(designs) > 1 and any(part.back_design)
        yield replace(part, has_telling_backs=bool(others) or is_read or names_its_deck)


def back_design(deck: Deck) -> tuple[object, ...]:
    """What its first back is made from, all of it empty for the plain pattern."""
    cells = deck_rows(deck)[0].cells
    return cells["back"], cells["back_image"], deck.back_image, deck.layout if deck.has_own("back") else None


def _word_count(side: Drawing) -> int:
    return sum(len(leaf.text.split()) for leaf in leaves(side.shapes) if isinstance(leaf, Text))
