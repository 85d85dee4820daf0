"""Measuring, wrapping and fitting text. Lines are broken here, so that every back end has the same ones."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, inf
from typing import Literal, NamedTuple

from generator.drawing.direction import has_right_to_left
from generator.drawing.errors import (
    MissingGlyphError,
    NarrowBoxError,
    OverflowingTextError,
    TextError,
    excerpt,
)
from generator.drawing.fonts import face, font_for
from generator.drawing.line_breaking import SLACK, Breaking, Line, balanced, broken
from generator.drawing.right_to_left import directed, reordered
from generator.drawing.shapes import PT, Drawing, Font, Rect, Shape, Text, Use
from generator.drawing.shaping import shaper
from generator.drawing.words import (
    ICON_HEIGHT,
    Inline,
    Run,
    Word,
    Words,
    clean,
    joined,
    paragraphs_of,
    plain,
    uniform,
)

__all__ = [
    "Fitted",
    "Inline",
    "Line",
    "MissingGlyphError",
    "OverflowingTextError",
    "Run",
    "Setting",
    "TextError",
    "Words",
    "cap_height",
    "clean",
    "fit",
    "label",
    "set_lines",
    "width",
    "wrap",
]

SINGLE_LINE = 0.95  # ems of height that one line needs
SIZE_STEP = 0.25  # points
MOST_BALANCED = 4  # lines; centred text this short looks lopsided with a word alone on its last
SHARE = {"start": 0.0, "top": 0.0, "middle": 0.5, "end": 1.0, "bottom": 1.0}  # of spare room goes before


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting:
    size: float = 9
    smallest: float | None = None  # None: the text may not shrink
    font: Font = "text"  # of a plain string
    fill: str = "#000000"
    align: Literal["start", "middle", "end"] = "start"
    mirrors: bool = True  # a right-to-left paragraph starts at the right
    valign: Literal["top", "middle", "bottom"] = "top"
    leading: float = 1.2
    tracking: float = 0
    lines: int | None = None  # the most there may be
    hyphenate: bool = True  # as a last resort

    @property
    def line_height(self) -> float:
        return self.size * PT * self.leading


class Fitted(NamedTuple):
    shapes: tuple[Shape, ...]
    size: float


def width(text: str, font: Font = "text", size: float = 9, tracking: float = 0) -> float:
    ems, letters = shaper(font_for(text, font), tracking).measure(text)
    return ems * size * PT + tracking * max(letters - 1, 0)


def cap_height(font: Font, size: float) -> float:
    return face(font).cap_height * size * PT


def label(x: float, y: float, text: str, setting: Setting, room: float | None = None) -> Text:
    """One line on its baseline, as large as fits the room."""
    line = clean(text).replace("\n", " ")
    font = font_for(line, setting.font)
    for size in _sizes(setting.size, setting.smallest):
        if width(line, font, size, setting.tracking) <= (inf if room is None else room + SLACK):
            return Text(x, y, line, font, size, setting.fill, setting.align, setting.tracking)
    raise OverflowingTextError(f"{excerpt(line)} is too wide for {room:.0f} mm at {size:g} pt", "shorten it")


def wrap(words: Words, width: float, setting: Setting) -> tuple[Line, ...]:
    paragraphs = paragraphs_of(words, setting.font, setting.tracking)

    def lines(breaking: Breaking) -> tuple[Line, ...]:
        found = [list(broken(each, width, setting.size, setting.tracking, breaking)) for each in paragraphs]
        return tuple(_in_order(found, words))

    for breaking in ("usual", "any dash"):
        with suppress(OverflowingTextError):
            return lines(breaking)
    return lines("wide words")


def fit(words: Words, box: Rect, setting: Setting) -> Fitted:
    """The text at the largest size that fits the box both ways. It breaks badly only if no size does."""
    paragraphs = paragraphs_of(words, setting.font, setting.tracking)
    tries: list[Breaking] = ["usual", "wide words", "any word"] if setting.hyphenate else ["usual"]
    while True:
        breaking = tries.pop(0)
        try:
            size, lines = _fit(paragraphs, box, setting, breaking)
        except OverflowingTextError as error:
            if breaking == "usual" and isinstance(error, NarrowBoxError):
                tries.insert(0, "any dash")
            if not tries:
                raise
        else:
            setting = setting if size == setting.size else replace(setting, size=size)
            return _placed(_in_order(lines, words), box, setting)


def _fit(
    paragraphs: list[list[Word]], box: Rect, setting: Setting, breaking: Breaking
) -> tuple[float, list[list[Line]]]:
    """The size, and each paragraph's lines."""
    *larger, smallest = _sizes(setting.size, setting.smallest)
    room, tracking = box.width, setting.tracking
    ems = gap = 0.0
    for size in larger:
        most, em = _most_lines(box.height, size, setting), size * PT
        if size < setting.size and not ems:
            ems = sum([word.ems + word.gap for each in paragraphs for word in each])
            gap = max([word.gap for each in paragraphs for word in each], default=0)
        if ems * em > most * (room + gap * em) + SLACK:
            continue  # not even full lines would hold it, which is far quicker to see than to break it
        try:
            lines = [list(broken(each, room, size, tracking, breaking)) for each in paragraphs]
        except OverflowingTextError:
            continue
        if (count := sum(map(len, lines))) <= most:
            break
    else:
        size = smallest
        lines = [list(broken(each, room, size, tracking, breaking)) for each in paragraphs]
        if (count := sum(map(len, lines))) > (most := _most_lines(box.height, size, setting)):
            needs = "1 line" if count == 1 else f"{count} lines"
            start = excerpt(plain(next((each for each in paragraphs if each), [])[:20]))
            cause = f"{start} does not fit: it needs {needs} at {size:g} pt, and there is room for {most}"
            raise OverflowingTextError(cause, "shorten it")
    if breaking == "usual" and setting.align == "middle" and len(paragraphs) < count <= MOST_BALANCED:
        lines = [balanced(each, room, size, tracking) for each in paragraphs]
    return size, lines


def _in_order(paragraphs: list[list[Line]], words: Words) -> list[Line]:
    texts = [words] if isinstance(words, str) else [run.text for run in words if isinstance(run, Run)]
    if any(map(has_right_to_left, texts)):
        paragraphs = [directed(lines) for lines in paragraphs]
    return [line for lines in paragraphs for line in lines]


def set_lines(lines: Sequence[Line], x: float, y: float, width: float, setting: Setting) -> tuple[Shape, ...]:
    """Wrapped lines as shapes, from their top edge down."""
    size, tracking, step, share = setting.size, setting.tracking, setting.line_height, SHARE[setting.align]
    em, capital = size * PT, cap_height(setting.font, size)
    shapes: list[Shape] = []
    for number, line in enumerate(lines):
        before = 1 - share if line.right_to_left and setting.mirrors else share
        left, middle = x + (width - line.width) * before, y + (number + 0.5) * step
        baseline = middle + capital / 2
        if not line.levels and (whole := uniform(line.words)):
            text, font, fill = whole
            shapes.append(Text(left, baseline, text, font, size, fill or setting.fill, "start", tracking))
            continue
        for piece, ems, letters in reordered(line, setting.font) if line.levels else joined(line.words):
            start = left + ems * em + letters * tracking
            if isinstance(piece, Drawing):
                scale = ICON_HEIGHT * em / piece.height
                shapes.append(Use(piece, (scale, 0, 0, scale, start, middle - ICON_HEIGHT * em / 2)))
            else:
                fill = piece.fill or setting.fill
                shapes.append(Text(start, baseline, piece.text, piece.font, size, fill, "start", tracking))
    return tuple(shapes)


@lru_cache(maxsize=256)
def _sizes(largest: float, smallest: float | None) -> tuple[float, ...]:
    smallest = min(smallest or largest, largest)
    return (*(largest - step * SIZE_STEP for step in range(ceil((largest - smallest) / SIZE_STEP))), smallest)


def _most_lines(height: float, size: float, setting: Setting) -> int:
    ems = height / (size * PT) + SLACK
    room = max(int(min(ems / setting.leading, 1e6)), int(ems >= SINGLE_LINE))
    return min(room, setting.lines or room)


def _placed(lines: Sequence[Line], box: Rect, setting: Setting) -> Fitted:
    spare = box.height - len(lines) * setting.line_height
    top = box.y + spare * (SHARE[setting.valign] if spare > 0 else 0.5)
    shapes = set_lines(lines, box.x, top, box.width, setting)
    return Fitted(shapes, setting.size)
