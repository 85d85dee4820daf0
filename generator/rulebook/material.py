"""The rulebook's list of parts, and its reference: what each card does, and the FAQ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from generator.components.own_parts import make_part
from generator.drawing.cut_outs import trimmed
from generator.drawing.outlines import outlined
from generator.drawing.shapes import Drawing
from generator.layout.text_errors import located_errors
from generator.model.game import Game
from generator.model.problems import input_error
from generator.model.rules import Chapter, TextSection
from generator.rulebook.flow import FlowItem, Passage, keep_with_next
from generator.rulebook.inventory import Item
from generator.rulebook.style import TITLE, Book, lines
from generator.rulebook.tables import Cell, Column, wide_table

_MOST_LISTED = 100  # designs of a part; the site lists any number
_LONGEST_LISTED = 600  # characters of a text


@dataclass
class BookMaterial:
    """What a game puts in its book besides its rules and lessons. One with worked examples overrides it."""

    book: Book
    welcome = "welcome-play"  # the label that heads the first page
    has_examples = False

    def inventory(self) -> Iterator[Item]:
        book = self.book
        for part in book.game.parts:
            made = make_part(book.game, part, book.look, book.branding)
            yield _picture(made.components[0].front), part.name, made.count, part.text

    def reference(self) -> Iterator[Passage]:
        book = self.book
        yield from part_tables(book)
        if book.game.faq:
            yield Passage(book.columns, [book.chapter(book.words["faq"]), *_questions(book, book.game)])

    def worth_showing(self, chapter: Chapter) -> set[str]:
        """The rules that get their example beside them."""
        return set()

    def figure(self, example: str | None, number: str = "") -> list[FlowItem]:
        return []

    def lesson_picture(self, lesson: TextSection) -> Drawing:
        cause = f"{self.book.game.title} has no picture '{lesson.picture}'"
        raise input_error(cause, "leave `picture` out", lesson.origin)


def part_tables(book: Book) -> Iterator[Passage]:
    game, words = book.game, book.words
    for part in game.parts:
        pieces = game.pieces_of(part)
        longest = max(len(piece.text) for piece in pieces)
        if not (1 < len(pieces) <= _MOST_LISTED and 0 < longest <= _LONGEST_LISTED):
            continue
        valued = any(piece.value for piece in pieces)
        columns = (
            Column(words["name"], 44, font="bold"),
            *([Column(words["value"], 24)] if valued else []),
            Column(words["effect"]),
            Column(words["count"], 12, "end"),
        )
        rows: list[tuple[Cell, ...]] = [
            (each.name, *([book.runs(each.value)] if valued else []), book.runs(each.text), str(each.copies))
            for each in pieces
        ]
        yield wide_table(book, part.name, columns, rows)


def _questions(book: Book, game: Game) -> Iterator[FlowItem]:
    for each in game.faq:
        numbers = ", ".join(game.rule_numbers[rule] for rule in each.rules)
        with located_errors(f"the question '{each.id}'", each.origin, into=book.problems):
            yield from keep_with_next(lines(each.question, 0, book.measure, TITLE, 3.2))
            yield from book.prose(each.answer + (f" ({numbers})" if numbers else ""))


def _picture(front: Drawing) -> Drawing:
    """In outlines, so that it has no small print for a search to find."""
    return trimmed(outlined(front))
