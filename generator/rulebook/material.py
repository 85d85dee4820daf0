"""The rulebook's list of parts, and its reference: what each card does, and the FAQ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from generator.components.as_cut import as_cut, side_by_side
from generator.components.own_parts import make_part
from generator.components.part_kinds import PART_KINDS
from generator.drawing.shapes import Drawing
from generator.layout.text_errors import located_errors
from generator.model.game import Game
from generator.model.markup import Span
from generator.model.problems import input_error
from generator.model.prose import Align, Line, Table, line_of, plain_line, run_on
from generator.model.rules import Chapter, TextSection
from generator.rulebook.flow import FlowItem, Passage, keep_with_next
from generator.rulebook.inventory import Item
from generator.rulebook.prose import prose
from generator.rulebook.prose_tables import prose_table
from generator.rulebook.style import TITLE, Book

_MOST_LISTED = 100  # designs of a part; the site lists any number
_MOST_PICTURED = 24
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
            shown = [as_cut(each.front) for each in made.components[: 1 if made.kind.is_sheet else 3]]
            yield side_by_side(shown, fanned=made.kind.is_deck), part.name, made.count, part.text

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
    """Each has the columns that its pieces show, under the designer's own headings."""
    game, words, across = book.game, book.words, book.area.width
    for part in game.parts:
        pieces = game.pieces_of(part)
        rows = [(*(cell for _, cell in each.printed), each.text) for each in pieces]
        titles = [heading[:1].upper() + heading[1:] for heading, _ in pieces[0].printed]
        titles = [*(words["value"] if title == "Value" else title for title in titles), words["effect"]]
        used = [n for n in range(len(titles)) if any(row[n] for row in rows)]
        longest = max(len(cell) for row in rows for cell in row)
        is_worth_it = any(each.text for each in pieces) or len(used) > (
            0 if PART_KINDS[part.kind].is_deck else 1
        )
        if not (is_worth_it and 1 < len(pieces) <= _MOST_LISTED and longest <= _LONGEST_LISTED):
            continue
        head = [_said(title) for title in (words["name"], *(titles[n] for n in used), words["count"])]
        body = (
            (plain_line(each.name, bold=True), *(line_of(row[n]) for n in used), _said(str(each.copies)))
            for each, row in zip(pieces, rows, strict=True)
        )
        table = [tuple(head), *body]
        if all(each.text and not each.cells.get("title") for each in pieces):
            table = [row[1:] for row in table]  # their names are only the starts of their texts
        if len(pieces) <= _MOST_PICTURED:
            pictures = [(), *((Span("picture", "", each.id),) for each in pieces)]
            table = [(picture, *row) for picture, row in zip(pictures, table, strict=True)]
        aligns: list[Align] = ["start"] * (len(table[0]) - 1)
        with located_errors(f"the list of {part.name}", part.origin):
            flow = prose_table(book, Table(tuple(table), (*aligns, "end")), across)
        yield Passage(1, [book.chapter(part.name, measure=across), *flow])


def _said(words: str) -> Line:
    return (Span("text", words),)


def _questions(book: Book, game: Game) -> Iterator[FlowItem]:
    for each in game.faq:
        numbers = ", ".join(game.rule_numbers[rule] for rule in each.rules)
        with book.going_on(f"the question '{each.id}'", each.origin):
            yield from keep_with_next(book.lines(each.question, 0, book.measure, TITLE, 3.2))
            yield from prose(book, run_on(each.answer, numbers and f"({numbers})"))
