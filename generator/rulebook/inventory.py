"""The list of what is in a full kit."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil

from generator.art.icons import icon
from generator.drawing.shapes import Drawing, Group, Shape, at, centred
from generator.drawing.text import Run
from generator.model.icons import Icon
from generator.rulebook.flow import GUTTER, FlowItem, column_width
from generator.rulebook.style import SMALL, TITLE, Book
from generator.rulebook.tables import Column, table

Item = tuple[Drawing, str, int, str]  # its picture, its name, how many, and what it is for

_ABREAST = 4
_PICTURE = 34.0  # the depth of one in a gallery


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


def gallery(book: Book, items: Sequence[Item]) -> list[FlowItem]:
    """The same across the page, as pictures over their names."""
    across = book.area.width
    abreast = max(ceil(len(items) / ceil(len(items) / _ABREAST)), 3)
    room = column_width(across, abreast)
    name, use = replace(TITLE, align="middle"), replace(SMALL, align="middle", size=8.5)
    flow = [book.chapter(book.words["components"], measure=across)]
    for start in range(0, len(items), abreast):
        row, depth = items[start : start + abreast], 0.0
        shapes: list[Shape] = []
        for n, (picture, title, count, text) in enumerate(row):
            x, y = (n + (abreast - len(row)) / 2) * (room + GUTTER), _PICTURE + 1
            span = min(room, picture.width, _PICTURE * picture.width / picture.height)
            shapes.append(centred(picture, x + room / 2, _PICTURE / 2, span))
            counted = (Run(f"{count} × ", name.font, book.accent), Run(title, name.font))
            for line in (
                *book.lines(counted, x, room, name, 1),
                *book.lines(book.runs(text), x, room, use, 0.6),
            ):
                shapes.append(Group(line.shapes, at(0, y + line.gap)))
                y += line.gap + line.height
            depth = max(depth, y)
        if depth > book.area.height / 2:
            return inventory(book, items, across)
        flow.append(FlowItem(depth, tuple(shapes), gap=3))
    return flow
