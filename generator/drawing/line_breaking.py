"""Splitting text into measured words, and breaking those into lines."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from generator.drawing.errors import OverflowingTextError, excerpt
from generator.drawing.fonts import face
from generator.drawing.language import hyphen_places
from generator.drawing.shapes import PT, Drawing, Font

ICON_HEIGHT = 1.1  # ems
SLACK = 1e-6
_NUDGE = 0.01  # mm
_LINE_ENDS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_REPLACEMENTS = {"\t": " ", "\n": "\n", "\xa0": "\xa0", "\u2007": "\xa0", "\u202f": "\xa0", "\u2011": "-"}
_SOFT_HYPHEN = "\xad"
_IN_WORD = re.compile(r"\xad(?<=\w\xad)(?=\w)")
_ICON = "\ufffc"  # stands for one among a word's letters
# After a dash or a slash; and between Chinese or Japanese characters, unless one is a bracket or a stop.
_IDEOGRAPH = "[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]"
_BREAK = re.compile(
    f"(?<=[-/–—])(?=.)|(?<=[^「『（【《])(?:(?<={_IDEOGRAPH})|(?={_IDEOGRAPH}))(?=[^、。，．！？：；」』）】》ー…,.!?)])"
)


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    font: Font = "text"
    fill: str | None = None  # None: the setting's


Inline = Run | Drawing
Words = str | Sequence[Inline]
Hyphenation = Literal["none", "wide words", "any word"]
Placed = tuple[Inline, float, int]  # with the ems and the letters before it on its line


class Word(NamedTuple):
    """What stays together on a line."""

    pieces: tuple[Inline, ...]
    ems: float
    letters: int
    gap: float  # the space before it, in ems
    look: tuple[Font, str | None] | None = None  # the font and fill, if it is a whole word in one of each
    text: str = ""
    soft: tuple[int, ...] = ()  # the letters before each soft hyphen


class Line(NamedTuple):
    words: Sequence[Word]
    width: float


def clean(text: str) -> str:
    """Text as it can be set: composed, with plain spaces and line ends, and nothing invisible."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", "".join(map(_visible, _LINE_ENDS.sub("\n", text))))


def _visible(character: str) -> str:
    if character in _REPLACEMENTS:
        return _REPLACEMENTS[character]
    category = unicodedata.category(character)
    if category in ("Cc", "Cf") or "\ufe00" <= character <= "\ufe0f":
        return ""
    return " " if category == "Zs" else character


def _measure(piece: Inline) -> tuple[float, int]:
    if isinstance(piece, Drawing):
        return ICON_HEIGHT * piece.width / piece.height, 1
    return face(piece.font).ems(piece.text), len(piece.text)


@lru_cache(maxsize=20_000)
def _word(text: str, font: Font, fill: str | None) -> Word:
    parts = text.replace("\xa0", " ").split(_SOFT_HYPHEN)  # a plain space, so that a search finds "20 mph"
    text, measure, soft = "".join(parts), face(font).ems, tuple(accumulate(map(len, parts[:-1])))
    return Word((Run(text, font, fill),), measure(text), len(text), measure(" "), (font, fill), text, soft)


def paragraphs_of(words: Words, font: Font) -> list[list[Word]]:
    """The words between hard line breaks. Pieces with no space between them make one word."""
    paragraphs: list[list[Word]] = [[]]
    touching = False
    for inline in (Run(words, font),) if isinstance(words, str) else words:
        if isinstance(inline, Drawing):
            _extend(paragraphs[-1], [Word((inline,), *_measure(inline), face(font).ems(" "))], touching)
            touching = True
            continue
        cleaned = _SOFT_HYPHEN.join(filter(None, map(clean, _IN_WORD.split(inline.text))))
        for number, text in enumerate(cleaned.split("\n")):
            if number:
                paragraphs.append([])
            if text:
                found = [_word(word, inline.font, inline.fill) for word in text.split(" ") if word]
                _extend(paragraphs[-1], found, touching and text[0] != " ")
                touching = text[-1] != " "
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    return paragraphs


def _extend(words: list[Word], more: list[Word], touching: bool) -> None:
    if touching and words and more:
        last, first = words.pop(), more[0]
        soft = (*last.soft, *(last.letters + place for place in first.soft))
        more[0] = Word(
            last.pieces + first.pieces,
            last.ems + first.ems,
            last.letters + first.letters,
            last.gap,
            soft=soft,
        )
    words += more


def broken(
    paragraphs: list[list[Word]], room: float, size: float, tracking: float, hyphenate: Hyphenation = "none"
) -> Iterator[Line]:
    em, limit = size * PT, room + tracking + SLACK
    for paragraph in paragraphs:
        line: list[Word] = []
        used = 0.0
        waiting = paragraph[::-1]
        while waiting:
            word = waiting.pop()
            length = word.ems * em + word.letters * tracking
            longer = used + word.gap * em + (tracking if word.gap else 0) + length if line else length
            if longer <= limit:
                line.append(word)
                used = longer
            elif (hyphenate == "any word" or (hyphenate == "wide words" and length > limit)) and (
                halves := _hyphenated(word, limit - (longer - length), em, tracking)
            ):
                yield Line([*line, halves[0]], longer - length + _length(halves[0], em, tracking) - tracking)
                line, used = [], 0.0
                waiting.append(halves[1])
            elif length > limit and line and hyphenate != "none":
                yield Line(line, used - tracking)
                line, used = [], 0.0
                waiting.append(word)
            elif length <= limit:
                yield Line(line, used - tracking)
                line, used = [word], length
            else:
                waiting += reversed(_split_word(word, room, size))
        yield Line(line, used - tracking if line else 0)


def balanced(paragraph: list[Word], room: float, size: float, tracking: float) -> list[Line]:
    """As few lines as fit the room, as nearly of one length as they can be."""
    lines = list(broken([paragraph], room, size, tracking))
    widest_word = max((_length(word, size * PT, tracking) for word in paragraph), default=room)
    while (room := max(line.width for line in lines) - _NUDGE) > widest_word:
        narrower = list(broken([paragraph], room, size, tracking))
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def _length(word: Word, em: float, tracking: float) -> float:
    return word.ems * em + word.letters * tracking


def _hyphenated(word: Word, room: float, em: float, tracking: float) -> tuple[Word, Word] | None:
    """The most of a word that fits the room, and the rest. Its soft hyphens overrule the language."""
    text = "".join(piece.text if isinstance(piece, Run) else _ICON for piece in word.pieces)
    places = word.soft or tuple(hyphen_places(text))
    breaks = dict.fromkeys(places, "-") | {found.start(): "" for found in _BREAK.finditer(text)}
    best = None
    for place in sorted(breaks):
        head = _part(word, 0, place, breaks[place])
        if _length(head, em, tracking) > room:
            break
        best = head, place
    if best is None:
        return None
    head, place = best
    # The rest keeps the whole word's places, which its own letters would not give.
    later = tuple(each - place for each in places if each > place)
    return head, _part(word, place, word.letters)._replace(soft=later)


def _part(word: Word, start: int, end: int, ending: str = "") -> Word:
    pieces: list[Inline] = []
    before = 0
    for piece in word.pieces:
        if isinstance(piece, Run):
            text = piece.text[max(start - before, 0) : max(end - before, 0)]
            before += len(piece.text)
            pieces += [replace(piece, text=text + ending * (before >= end))] if text else []
        else:
            pieces += [piece] if start <= before < end else []
            before += 1
    ems, letters = zip(*map(_measure, pieces), strict=True)
    return Word(tuple(pieces), sum(ems), sum(letters), word.gap)


def _split_word(word: Word, room: float, size: float) -> list[Word]:
    """A word too wide for any line, broken after its hyphens, dashes and slashes, and between icons."""
    parts: list[Word] = []
    for piece in word.pieces:
        if isinstance(piece, Drawing):
            parts.append(Word((piece,), *_measure(piece), 0))
        else:
            found = [
                _word(text, piece.font, piece.fill)._replace(gap=0, look=None)
                for text in _BREAK.split(piece.text)
            ]
            _extend(parts, found, touching=True)
    if len(parts) == 1:
        raise OverflowingTextError(
            f"the word {excerpt(plain(parts))} does not fit: it is wider than {room:.0f} mm at {size:g} pt",
            "shorten it, or put a space, a hyphen or a soft hyphen in it",
        )
    return [parts[0]._replace(gap=word.gap), *parts[1:]]


def uniform(words: Sequence[Word]) -> tuple[str, Font, str | None] | None:
    """A line's text, font and fill, if it has one of each. Most lines do, and need no `joined`."""
    look = words[0].look if words else None
    texts = [word.text for word in words if word.look == look]
    return (" ".join(texts), *look) if look and len(texts) == len(words) else None


def joined(words: Sequence[Word]) -> Iterator[Placed]:
    """A line in as few pieces as its fonts, colours and icons allow."""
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


def plain(words: Sequence[Word]) -> str:
    return " ".join(piece.text for piece, _, _ in joined(words) if isinstance(piece, Run))
