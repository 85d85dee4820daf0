"""What the rulebook says of the parts: how many there are, and what each card does."""

from __future__ import annotations

from collections.abc import Iterator

from generator.components.deck import deck_part
from generator.drawing.outlines import outlined
from generator.drawing.shapes import Circle, Drawing, Group, Rect, Use
from generator.games.own.model import OwnGame, OwnPart
from generator.games.own.parts.pieces import deck_of
from generator.rulebook.flow import Passage
from generator.rulebook.inventory import Item
from generator.rulebook.style import Book
from generator.rulebook.tables import Cell, Column, wide_table

_MOST_LISTED = 100  # designs of a part; the site lists any number
_LONGEST_LISTED = 600  # characters of a text


def inventory(book: Book, game: OwnGame) -> Iterator[Item]:
    for part in game.parts:
        made = deck_part(deck_of(game, part), book.look).components
        yield _picture(part, made[0].front), part.name, sum(each.copies for each in made), part.text


def tables(book: Book, game: OwnGame) -> Iterator[Passage]:
    words = book.words
    for part in game.parts:
        pieces = game.pieces_of(part)
        longest = max(len(piece.text) for piece in pieces)
        if not (1 < len(pieces) <= _MOST_LISTED and 0 < longest <= _LONGEST_LISTED):
            continue
        columns = (
            Column(words["name"], 44, font="bold"),
            Column(words["effect"]),
            Column(words["count"], 12, "end"),
        )
        rows: list[tuple[Cell, ...]] = [
            (piece.name, book.runs(piece.text), str(piece.copies)) for piece in pieces
        ]
        yield wide_table(book, part.name, columns, rows)


def _picture(part: OwnPart, front: Drawing) -> Drawing:
    """In outlines, so that it has no small print for a search to find."""
    half = front.width / 2
    cut = Circle(half, half, half) if part.shape == "round" else Rect(0, 0, front.width, front.height)
    return Drawing(front.width, front.height, (Group((Use(outlined(front)),), clip=cut),))
