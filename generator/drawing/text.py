"""Measuring, wrapping and fitting text. Lines are broken here, so that every back end has the same ones."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, inf
from typing import Literal, NamedTuple

from generator.drawing.errors import MissingGlyphError, OverflowingTextError, TextError, excerpt
from generator.drawing.fonts import face
from generator.drawing.shapes import PT, Drawing, Font, Rect, Shape, Text, Use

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

ICON_HEIGHT = 1.1  # ems
SINGLE_LINE = 0.95  # ems of height that one line needs
SIZE_STEP = 0.25  # points
SHARE = {"start": 0.0, "top": 0.0, "middle": 0.5, "end": 1.0, "bottom": 1.0}  # of the spare room, before
_SLACK = 1e-6
_LINE_ENDS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_STAND_INS = {"\t": " ", "\n": "\n", "\xa0": "\xa0", "\u2007": "\xa0", "\u202f": "\xa0", "\u2011": "-"}
_SEAMS = re.compile("(?<=[-/–—])(?=.)")


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    font: Font = "text"
    fill: str | None = None  # None: the setting's


Inline = Run | Drawing
Words = str | Sequence[Inline]


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting:
    size: float = 9
    smallest: float | None = None  # None: the text may not shrink
    font: Font = "text"  # of a plain string
    fill: str = "#000000"
    align: Literal["start", "middle", "end"] = "start"
    valign: Literal["top", "middle", "bottom"] = "top"
    leading: float = 1.2
    tracking: float = 0
    lines: int | None = None  # the most there may be

    @property
    def line_height(self) -> float:
        return self.size * PT * self.leading


class _Word(NamedTuple):
    """What stays together on a line."""

    pieces: tuple[Inline, ...]
    ems: float
    letters: int
    gap: float  # the space before it, in ems


@dataclass(frozen=True, slots=True)
class Line:
    words: Sequence[_Word]
    width: float


@dataclass(frozen=True, slots=True)
class Fitted:
    shapes: tuple[Shape, ...]
    size: float
    height: float
    width: float


def clean(text: str) -> str:
    """Text as it can be set: composed, with plain spaces and line ends, and nothing invisible."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", "".join(map(_visible, _LINE_ENDS.sub("\n", text))))


def _visible(character: str) -> str:
    if character in _STAND_INS:
        return _STAND_INS[character]
    category = unicodedata.category(character)
    if category in ("Cc", "Cf") or "\ufe00" <= character <= "\ufe0f":
        return ""
    return " " if category == "Zs" else character


def width(text: str, font: Font = "text", size: float = 9, tracking: float = 0) -> float:
    return face(font).ems(text) * size * PT + tracking * max(len(text) - 1, 0)


def cap_height(font: Font, size: float) -> float:
    return face(font).cap_height * size * PT


def label(x: float, y: float, text: str, setting: Setting, room: float | None = None) -> Text:
    """One line on its baseline, as large as fits the room."""
    line = clean(text).replace("\n", " ")
    for size in _sizes(setting):
        if width(line, setting.font, size, setting.tracking) <= (inf if room is None else room + _SLACK):
            return Text(x, y, line, setting.font, size, setting.fill, setting.align, setting.tracking)
    raise OverflowingTextError(f"{excerpt(line)} is too wide for {room:.0f} mm at {size:g} pt", "shorten it")


def wrap(words: Words, width: float, setting: Setting) -> tuple[Line, ...]:
    return tuple(_lines(_paragraphs(words, setting.font), width, setting.size, setting.tracking))


def fit(words: Words, box: Rect, setting: Setting) -> Fitted:
    """The text at the largest size that fits the box both ways."""
    paragraphs = _paragraphs(words, setting.font)
    for size in _sizes(setting):
        most = _most_lines(box.height, size, setting)
        try:
            lines = list(_lines(paragraphs, box.width, size, setting.tracking))
        except OverflowingTextError as too_wide:
            error = too_wide
            continue
        if len(lines) <= most:
            return _placed(lines, box, setting if size == setting.size else replace(setting, size=size))
        needs = "1 line" if len(lines) == 1 else f"{len(lines)} lines"
        error = OverflowingTextError(
            f"{excerpt(_plain(lines[0].words))} does not fit: it needs {needs} at {size:g} pt, "
            f"and there is room for {most}",
            "shorten it",
        )
    raise error


def set_lines(lines: Sequence[Line], x: float, y: float, width: float, setting: Setting) -> tuple[Shape, ...]:
    """Wrapped lines as shapes, from their top edge down."""
    size, tracking, step, share = setting.size, setting.tracking, setting.line_height, SHARE[setting.align]
    em, capital = size * PT, cap_height(setting.font, size)
    shapes: list[Shape] = []
    for number, line in enumerate(lines):
        left, middle = x + (width - line.width) * share, y + (number + 0.5) * step
        for piece, ems, letters in _joined(line.words):
            start = left + ems * em + letters * tracking
            if isinstance(piece, Drawing):
                scale = ICON_HEIGHT * em / piece.height
                shapes.append(Use(piece, (scale, 0, 0, scale, start, middle - ICON_HEIGHT * em / 2)))
            else:
                fill, baseline = piece.fill or setting.fill, middle + capital / 2
                shapes.append(Text(start, baseline, piece.text, piece.font, size, fill, "start", tracking))
    return tuple(shapes)


def _sizes(setting: Setting) -> Iterator[float]:
    smallest = min(setting.smallest or setting.size, setting.size)
    for step in range(ceil((setting.size - smallest) / SIZE_STEP)):
        yield setting.size - step * SIZE_STEP
    yield smallest


def _most_lines(height: float, size: float, setting: Setting) -> int:
    ems = height / (size * PT) + _SLACK
    room = max(int(min(ems / setting.leading, 1e6)), int(ems >= SINGLE_LINE))
    return min(room, setting.lines or room)


def _placed(lines: Sequence[Line], box: Rect, setting: Setting) -> Fitted:
    height = len(lines) * setting.line_height
    spare = box.height - height
    top = box.y + spare * (SHARE[setting.valign] if spare > 0 else 0.5)
    shapes = set_lines(lines, box.x, top, box.width, setting)
    return Fitted(
        shapes, setting.size, min(height, box.height), max((line.width for line in lines), default=0)
    )


def _measure(piece: Inline) -> tuple[float, int]:
    if isinstance(piece, Drawing):
        return ICON_HEIGHT * piece.width / piece.height, 1
    return face(piece.font).ems(piece.text), len(piece.text)


@lru_cache(maxsize=20_000)
def _word(text: str, font: Font, fill: str | None) -> _Word:
    return _Word((Run(text, font, fill),), face(font).ems(text), len(text), face(font).ems(" "))


def _paragraphs(words: Words, font: Font) -> list[list[_Word]]:
    """The words between hard line breaks. Pieces with no space between them make one word."""
    paragraphs: list[list[_Word]] = [[]]
    touching = False
    for inline in (Run(words, font),) if isinstance(words, str) else words:
        if isinstance(inline, Drawing):
            _extend(paragraphs[-1], [_Word((inline,), *_measure(inline), face(font).ems(" "))], touching)
            touching = True
            continue
        for number, text in enumerate(clean(inline.text).split("\n")):
            if number:
                paragraphs.append([])
            if text:
                found = [_word(word, inline.font, inline.fill) for word in text.split(" ") if word]
                _extend(paragraphs[-1], found, touching and text[0] != " ")
                touching = text[-1] != " "
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    return paragraphs


def _extend(words: list[_Word], more: list[_Word], touching: bool) -> None:
    if touching and words and more:
        last, first = words.pop(), more[0]
        more[0] = _Word(
            last.pieces + first.pieces, last.ems + first.ems, last.letters + first.letters, last.gap
        )
    words += more


def _lines(paragraphs: list[list[_Word]], room: float, size: float, tracking: float) -> Iterator[Line]:
    em, limit = size * PT, room + tracking + _SLACK
    for paragraph in paragraphs:
        line: list[_Word] = []
        used = 0.0
        waiting = paragraph[::-1]
        while waiting:
            word = waiting.pop()
            length = word.ems * em + word.letters * tracking
            longer = used + word.gap * em + (tracking if word.gap else 0) + length if line else length
            if longer <= limit:
                line.append(word)
                used = longer
            elif length <= limit:
                yield Line(line, used - tracking)
                line, used = [word], length
            else:
                waiting += reversed(_parted(word, room, size))
        yield Line(line, used - tracking if line else 0)


def _parted(word: _Word, room: float, size: float) -> list[_Word]:
    """A word too wide for any line, broken after its hyphens, dashes and strokes, and between icons."""
    parts: list[_Word] = []
    for piece in word.pieces:
        if isinstance(piece, Drawing):
            parts.append(_Word((piece,), *_measure(piece), 0))
        else:
            found = [_word(text, piece.font, piece.fill)._replace(gap=0) for text in _SEAMS.split(piece.text)]
            _extend(parts, found, touching=True)
    if len(parts) == 1:
        raise OverflowingTextError(
            f"the word {excerpt(_plain(parts))} does not fit: it is wider than {room:.0f} mm at {size:g} pt",
            "shorten it, or put a space or a hyphen in it",
        )
    return [parts[0]._replace(gap=word.gap), *parts[1:]]


def _joined(words: Sequence[_Word]) -> Iterator[tuple[Inline, float, int]]:
    """A line in as few pieces as its fonts, colours and icons allow, with the ems and letters before each."""
    run: Run | None = None
    text, start, ems, letters = "", (0.0, 0), 0.0, 0
    for word in words:
        space = " " if word.gap and ems else ""
        if space:
            ems, letters = ems + word.gap, letters + 1
        for piece in word.pieces:
            if run and isinstance(piece, Run) and piece.font == run.font and piece.fill == run.fill:
                text += space + piece.text
            else:
                if run:
                    yield Run(text, run.font, run.fill), *start
                if isinstance(piece, Run):
                    run, text, start = piece, piece.text, (ems, letters)
                else:
                    run = None
                    yield piece, ems, letters
            more, count = (word.ems, word.letters) if len(word.pieces) == 1 else _measure(piece)
            space, ems, letters = "", ems + more, letters + count
    if run:
        yield Run(text, run.font, run.fill), *start


def _plain(words: Sequence[_Word]) -> str:
    return " ".join(piece.text for piece, _, _ in _joined(words) if isinstance(piece, Run))
