"""The how-to-play. A lesson with a picture runs across the page, and the others in columns."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from generator.art.theme import INK, MIST, YELLOW
from generator.drawing.outlines import outlined
from generator.drawing.shapes import PT, Circle, Drawing, Rect, Shape, Style, Text, Use, at
from generator.model.prose import on_one_line
from generator.model.rules import TextSection
from generator.rulebook.chapters import sections
from generator.rulebook.flow import FlowItem, Passage, keep_with_next
from generator.rulebook.material import BookMaterial
from generator.rulebook.prose import prose
from generator.rulebook.style import BODY, Book, beside

GUTTER, HANG = 5.0, 6.2
PICTURE_SHARE = 0.5  # of the page's width
DEEPEST_PICTURE = 0.4  # of its height


def lessons(book: Book, material: BookMaterial) -> Iterator[Passage]:
    for is_pictured, run in groupby(book.game.lessons, lambda lesson: bool(lesson.picture)):
        if not is_pictured:
            yield Passage(book.columns, list(sections(book, list(run), material)))
            continue
        for lesson in run:
            picture = material.lesson_picture(lesson)
            with book.going_on(f"the section '{lesson.title}'", lesson.origin):
                yield Passage(1, _band(book, lesson, picture))
            yield Passage(book.columns, material.figure(lesson.example))


def _band(book: Book, lesson: TextSection, picture: Drawing) -> list[FlowItem]:
    """The words on the left, and the picture on the right: in outlines, as its small print is not to read."""
    area = book.area
    scale = min(area.width * PICTURE_SHARE / picture.width, area.height * DEEPEST_PICTURE / picture.height)
    frame = Rect(area.width - picture.width * scale, 0, picture.width * scale, picture.height * scale)
    measure = frame.x - GUTTER
    words = prose(book, lesson.text, measure=measure) or [FlowItem(0, ())]
    for number, text in enumerate(lesson.key.values(), 1):
        entry = book.lines(book.runs(on_one_line(text)), HANG, measure - HANG, BODY, 1.2)
        words += beside(entry, *badge(number, 2.1, BODY.line_height / 2, 2.1))
    words[0] = replace(words[0], gap=0)
    spare = frame.height - sum(item.gap + item.height for item in words)
    shown = Use(outlined(picture), at(frame.x, 0, scale)), replace(frame, style=Style(stroke=MIST))
    heading = replace(book.chapter(lesson.title, measure=area.width), heading="", gap=4)
    return [heading, *keep_with_next([FlowItem(2, ()), *beside(words, *shown)]), FlowItem(max(spare, 0), ())]


def badge(number: int, x: float, y: float, radius: float) -> Iterator[Shape]:
    size = radius * 4
    yield Circle(x, y, radius, Style(YELLOW, INK, radius / 9))
    yield Text(x, y + size * PT * 0.35, str(number), "display", size, INK, "middle")
