"""The list of what is in a full kit."""

from __future__ import annotations

from collections.abc import Iterable

from generator.art.icons import icon
from generator.drawing.shapes import Drawing
from generator.drawing.text import Run
from generator.model.icons import Icon
from generator.rulebook.flow import FlowItem
from generator.rulebook.style import Book
from generator.rulebook.tables import Column, table

Item = tuple[Drawing, str, int, str]  # its picture, its name, how many, and what it is for


def item(book: Book, picture: Icon, key: str, count: int) -> Item:
    """An item that the book's fixed words describe."""
    return icon(picture), book.words[key], count, book.words[f"{key}-use"]


def inventory(book: Book, items: Iterable[Item], measure: float = 0) -> list[FlowItem]:
    words, measure = book.words, measure or book.measure
    cells = [
        (picture, (Run(f"{name}. ", "bold"), *book.runs(use)), str(count))
        for picture, name, count, use in items
    ]
    columns = (Column(width=9.5), Column(), Column(width=9.5, align="end", font="bold"))
    return [book.chapter(words["kit"], measure=measure), *table(book, columns, cells, measure)]
