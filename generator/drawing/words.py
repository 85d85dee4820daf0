"""Text as measured words: what stays together on a line."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate, pairwise

from generator.drawing.direction import MARKS, has_right_to_left
from generator.drawing.fonts import font_for
from generator.drawing.language import thai_breaks
from generator.drawing.shapes import Drawing, Font
from generator.drawing.shaping import IDEOGRAPH, Shaper, shaper
from generator.drawing.typeface import INVISIBLE

ICON_HEIGHT = 1.1  # ems
ICON = "\ufffc"  # stands for one among a word's letters
_LINE_ENDS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_REPLACEMENTS = {"\t": " ", "\n": "\n", "\xa0": "\xa0", "\u2007": "\xa0", "\u202f": "\xa0", "\u2011": "-"}
_SOFT_HYPHEN, _SOFT_SPACE = "\xad", "\u200b"
_IN_WORD = re.compile(r"(\xad(?<=\w\xad)(?=\w)|\u200b(?<=\S\u200b)(?=\S))")
_OPENING = "「『（【《〈〔［｛“‘(\\["
_CLOSING = "、。，．・！？：；」』）】》〉〕］｝”’ー〜～…々ゝゞヽヾ"
_CLOSING += "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％%,.:;!?)\\]"
_ATTACHED = "\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"
_FULL_WIDTH_FIGURE = "[０-９＋－]"


@dataclass(slots=True, unsafe_hash=True)  # Never changed, but a frozen one is slower to make.
class Run:
    text: str
    font: Font = "text"
    fill: str | None = None  # None: the setting's


Inline = Run | Drawing
Words = str | Sequence[Inline]
Placed = tuple[Inline, float, int]  # with the ems and the letters before it on its line


@dataclass(slots=True)  # Shared and never changed, but a frozen one is slower to make.
class Word:
    pieces: tuple[Inline, ...]
    ems: float
    letters: int  # as tracking counts them
    gap: float  # the space before it, in ems
    look: tuple[Font, str | None] | None = None  # the font and fill, if it is a whole word in one of each
    text: str = ""
    soft: tuple[int, ...] = ()  # the characters before each soft hyphen

    @property
    def characters(self) -> str:
        return "".join([piece.text if isinstance(piece, Run) else ICON for piece in self.pieces])


def clean(text: str) -> str:
    """Text as it can be set: composed, with plain spaces and line ends, and no idle unseen characters."""
    if text.isascii() and text.isprintable():
        return text
    if text.isprintable() and INVISIBLE.isdisjoint(text) and _REPLACEMENTS.keys().isdisjoint(text):
        return unicodedata.normalize("NFC", text)
    text, marks = _LINE_ENDS.sub("\n", text), MARKS if has_right_to_left(text) else ""
    kept = [
        character if character in marks or _shapes(before, character) else _visible(character)
        for before, character in pairwise(f" {text}")
    ]
    return unicodedata.normalize("NFC", "".join(kept))


def _shapes(before: str, character: str) -> bool:
    """Whether it is a joiner or the like after an emoji, or in a script that has a use for one."""
    return character in INVISIBLE and before >= "\u0590"


def _visible(character: str) -> str:
    if character in _REPLACEMENTS:
        return _REPLACEMENTS[character]
    category = unicodedata.category(character)
    if category == "Cc" or character in INVISIBLE:
        return ""
    if category == "Cf":
        return character if unicodedata.bidirectional(character) == "AN" else ""  # Arabic's signs for numbers
    return " " if category == "Zs" else character


def measure(piece: Inline) -> tuple[float, int]:
    """Its ems and its letters."""
    if isinstance(piece, Drawing):
        return ICON_HEIGHT * piece.width / piece.height, 1
    return shaper(piece.font).measure(piece.text)


@lru_cache(maxsize=64)
def _words_in(shaping: Shaper, fill: str | None) -> Callable[[str], Word]:
    look, gap = (shaping.font, fill), shaping.word(" ").ems

    @lru_cache(maxsize=20_000)
    def word(text: str) -> Word:
        parts = text.replace("\xa0", " ").split(
            _SOFT_HYPHEN
        )  # a plain space, so that a search finds "20 mph"
        text, soft = "".join(parts), tuple(accumulate(map(len, parts[:-1])))
        return Word((Run(text, *look),), *shaping.measure(text), gap, look, text, soft)

    return word


def paragraphs_of(words: Words, font: Font, tracking: float = 0) -> list[list[Word]]:
    """The words between hard line breaks. Pieces with no space between them make one word."""
    paragraphs: list[list[Word]] = [[]]
    touching, plain = False, True
    for inline in (Run(words, font),) if isinstance(words, str) else words:
        if isinstance(inline, Drawing):
            _extend(paragraphs[-1], [Word((inline,), *measure(inline), shaper(font).word(" ").ems)], touching)
            touching = True
            continue
        cleaned = inline.text
        if not (cleaned.isascii() and cleaned.isprintable()):
            parts = _IN_WORD.split(cleaned)
            parts[::2] = map(clean, parts[::2])
            cleaned = "".join(parts).strip(_SOFT_HYPHEN + _SOFT_SPACE)
            plain = plain and cleaned.isascii()
        word = _words_in(shaper(font_for(cleaned, inline.font), tracking), inline.fill)
        for number, text in enumerate(cleaned.split("\n")):
            if number:
                paragraphs.append([])
            if text:
                found = list(map(word, filter(None, text.split(" "))))
                _extend(paragraphs[-1], found, touching and text[0] != " ")
                touching = text[-1] != " "
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    return paragraphs if plain else [_parted(paragraph) for paragraph in paragraphs]


def _extend(words: list[Word], more: list[Word], touching: bool) -> None:
    if touching and words and more:
        more[0] = _glued(words.pop(), more[0])
    words += more


def _glued(first: Word, second: Word) -> Word:
    soft = (*first.soft, *(len(first.characters) + place for place in second.soft))
    return Word(
        first.pieces + second.pieces,
        first.ems + second.ems,
        first.letters + second.letters,
        first.gap,
        soft=soft,
    )


def _parted(paragraph: list[Word]) -> list[Word]:
    """Chinese, Japanese and Thai have no spaces between their words, so a line may break elsewhere."""
    words = [each for word in paragraph for each in split_at(word, _unspaced_breaks(word.characters))]
    if len(words) > 1 and is_lone_ideograph(words[-1]):  # it would be alone on the last line
        last = words.pop()
        if last.gap:
            space = Run(" ", next(piece.font for piece in last.pieces if isinstance(piece, Run)))
            last = _glued(Word((space,), *measure(space), 0), last)
        words[-1] = _glued(words[-1], last)
    return words


def _unspaced_breaks(text: str) -> list[int]:
    if max(text, default="") < "\u0e00":
        return []
    marked = [place for place, character in enumerate(text) if character == _SOFT_SPACE]
    return [*marked, *ideograph_breaks(text), *(() if marked else thai_breaks(text))]


def ideograph_breaks(text: str) -> list[int]:
    """Beside a Chinese or Japanese character, but for brackets, stops and small kana."""
    return [] if text.isascii() else [found.start() for found in _beside_ideograph().finditer(text)]


@cache
def _beside_ideograph() -> re.Pattern[str]:
    return re.compile(
        f"(?<=[^{_OPENING}])(?:(?<=[{IDEOGRAPH}])|(?=[{IDEOGRAPH}]))(?=[^{_CLOSING}{_ATTACHED}])"
        f"(?!(?<={_FULL_WIDTH_FIGURE}){_FULL_WIDTH_FIGURE})"
    )


def is_lone_ideograph(word: Word) -> bool:
    """One Chinese or Japanese character, with nothing but punctuation."""
    letters = "".join(filter(str.isalnum, word.characters))
    return len(letters) == 1 and not letters.isascii() and bool(re.match(f"[{IDEOGRAPH}]", letters))


def split_at(word: Word, places: Iterable[int]) -> list[Word]:
    """Its parts, with no space between them."""
    length = len(word.characters)
    if not (inside := sorted({place for place in places if 0 < place < length})):
        return [word]
    first, *rest = (part_of(word, start, end) for start, end in pairwise([0, *inside, length]))
    return [first, *(replace(each, gap=0) for each in rest)]


def part_of(word: Word, start: int, end: int, ending: str = "") -> Word:
    pieces: list[Inline] = []
    before = 0
    for piece in word.pieces:
        if isinstance(piece, Run):
            text = piece.text[max(start - before, 0) : max(end - before, 0)].replace(_SOFT_SPACE, "")
            before += len(piece.text)
            pieces += [replace(piece, text=text + ending * (before >= end))] if text else []
        else:
            pieces += [piece] if start <= before < end else []
            before += 1
    sizes = [measure(piece) for piece in pieces]
    soft = tuple(place - start for place in word.soft if start < place < end)
    return Word(
        tuple(pieces), sum(ems for ems, _ in sizes), sum(letters for _, letters in sizes), word.gap, soft=soft
    )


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
            more, count = (word.ems, word.letters) if len(word.pieces) == 1 else measure(piece)
            space, ems, letters = "", ems + more, letters + count
    if run:
        yield Run(text, run.font, run.fill), *start


def plain(words: Sequence[Word]) -> str:
    return " ".join(piece.text for piece, _, _ in joined(words) if isinstance(piece, Run))
