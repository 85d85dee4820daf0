"""What a racing game puts in its book: its pieces and tables, worked examples, and lessons' pictures."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Generic, TypeVar

from generator.drawing.shapes import Drawing
from generator.model.rules import Chapter, TextSection
from generator.racing.art.tokens import marker_token
from generator.racing.design import KitDesign
from generator.racing.game import RacingGame
from generator.racing.rulebook.figures import Figures
from generator.racing.rulebook.labelled import labelled_picture
from generator.rulebook.flow import FlowItem, Passage
from generator.rulebook.inventory import Item, item
from generator.rulebook.material import BookMaterial, part_tables
from generator.rulebook.reference import passages
from generator.rulebook.style import Book

G = TypeVar("G", bound=RacingGame)


class RacingMaterial(BookMaterial, Generic[G]):
    welcome = "welcome"

    def __init__(self, book: Book, game: G, design: KitDesign[G]) -> None:
        super().__init__(book)
        self._game, self._design, self._figures = game, design, Figures(book, game)
        self.has_examples = bool(game.scenarios)

    def inventory(self) -> Iterator[Item]:
        yield from self._design.inventory(self.book, self._game)
        yield from super().inventory()
        yield item(self.book, "chequered-flag", "circuit", 1)
        for marker in self._game.markers:
            yield marker_token(marker, self.book.look.low_ink), marker.name, marker.copies, marker.text

    def reference(self) -> Iterator[Passage]:
        yield from passages(self.book, self._design.tables(self._game).values())
        yield from part_tables(self.book)

    def worth_showing(self, chapter: Chapter) -> set[str]:
        return self._figures.worth_showing(chapter)

    def figure(self, example: str | None, number: str = "") -> list[FlowItem]:
        return self._figures.figure(example, number)

    def lesson_picture(self, lesson: TextSection) -> Drawing:
        return labelled_picture(self._game, self._design, self.book.look, lesson)
