"""Breaking measured words into lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from generator.drawing.errors import NarrowBoxError, OverflowingTextError, excerpt
from generator.drawing.language import hyphen_places
from generator.drawing.shapes import PT
from generator.drawing.words import ICON, Word, ideograph_breaks, is_lone_ideograph, part_of, plain, split_at

SLACK = 1e-6
_NUDGE = 0.01  # mm
_AFTER_DASH = re.compile("(?<=[-/–—])(?=.)")
# As in "pit-lane". A counter's "3-5-4" is one figure, which had better shrink.
_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d]{2}[-/–—])(?=[^\W\d]{2})")
_UNSPACED = "[\u0e00-\u109f\u1780-\u17ff]"  # Thai, Lao, Tibetan, Burmese and Khmer

# Where a word that is wider than a line may break, from the best place to the worst. The last two hyphenate.
Breaking = Literal["usual", "any dash", "wide words", "any word"]


class Line(NamedTuple):
    words: Sequence[Word]
    width: float
    levels: Sequence[int] = ()  # of direction, for each character, if any runs right to left
    right_to_left: bool = False  # its paragraph


def broken(
    paragraph: list[Word], room: float, size: float, tracking: float, breaking: Breaking = "usual"
) -> Iterator[Line]:
    em, limit = size * PT, room + tracking + SLACK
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
        elif (breaking == "any word" or (breaking == "wide words" and length > limit)) and (
            halves := _hyphenated(word, limit - (longer - length), em, tracking)
        ):
            yield Line([*line, halves[0]], longer - length + _length(halves[0], em, tracking) - tracking)
            line, used = [], 0.0
            waiting.append(halves[1])
        elif length > limit and line and breaking in ("wide words", "any word"):
            yield Line(line, used - tracking)
            line, used = [], 0.0
            waiting.append(word)
        elif length <= limit:
            if len(line) == 1 and breaking == "usual" and is_lone_ideograph(line[0]):
                raise NarrowBoxError(f"{excerpt(plain(line))} would be alone on a line", "widen its box")
            yield Line(line, used - tracking)
            line, used = [word], length
        else:
            waiting += reversed(_split_word(word, room, size, breaking))
    yield Line(line, used - tracking if line else 0)


def balanced(paragraph: list[Word], room: float, size: float, tracking: float) -> list[Line]:
    """As few lines as fit the room, as nearly of one length as they can be."""
    lines = list(broken(paragraph, room, size, tracking))
    widest_word = max((_length(word, size * PT, tracking) for word in paragraph), default=room)
    while (room := max(line.width for line in lines) - _NUDGE) > widest_word:
        try:
            narrower = list(broken(paragraph, room, size, tracking))
        except OverflowingTextError:
            break
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def _length(word: Word, em: float, tracking: float) -> float:
    return word.ems * em + word.letters * tracking


def _hyphenated(word: Word, room: float, em: float, tracking: float) -> tuple[Word, Word] | None:
    """The most of a word that fits the room, and the rest. Its soft hyphens overrule the language."""
    text = word.characters
    word = replace(
        word, soft=word.soft or tuple(hyphen_places(text))
    )  # the rest keeps the whole word's places
    breaks = dict.fromkeys(word.soft, "-") | dict.fromkeys(_any_breaks(text), "")
    best = None
    for place in sorted(breaks):
        head = part_of(word, 0, place, breaks[place])
        if _length(head, em, tracking) > room:
            break
        best = head, place
    return best and (best[0], part_of(word, best[1], len(text)))


def _any_breaks(text: str) -> list[int]:
    return [*(found.start() for found in _AFTER_DASH.finditer(text)), *ideograph_breaks(text)]


def _split_word(word: Word, room: float, size: float, breaking: Breaking) -> list[Word]:
    """A word too wide for any line, broken after its hyphens, dashes and slashes, and before its icons."""
    text = word.characters
    places = (
        [each.start() for each in _BETWEEN_WORDS.finditer(text)] if breaking == "usual" else _any_breaks(text)
    )
    parts = split_at(word, [*places, *(each.start() for each in re.finditer(ICON, text))])
    if len(parts) == 1:
        unspaced = re.search(_UNSPACED, text)
        mark = "zero-width spaces (U+200B)" if unspaced else "a space, a hyphen or a soft hyphen"
        raise NarrowBoxError(
            f"the word {excerpt(plain(parts))} does not fit: it is wider than {room:.0f} mm at {size:g} pt",
            f"shorten it, or put {mark} in it",
        )
    return parts
