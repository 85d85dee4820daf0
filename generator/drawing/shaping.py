"""Characters to placed glyphs, by HarfBuzz. Each word is shaped once, for measuring and every back end."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from generator.drawing.direction import MARKS, has_right_to_left, left_to_right, levels_of
from generator.drawing.errors import missing_glyph
from generator.drawing.fonts import faces
from generator.drawing.language import LANGUAGE
from generator.drawing.shapes import Font, FontList
from generator.drawing.typeface import INVISIBLE, Typeface

IDEOGRAPH = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
# A line may break beside any Chinese or Japanese character, so each is shaped as a word.
_WORD = f" |[{IDEOGRAPH}][\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef]*|[^ {IDEOGRAPH}]+"
_UNSEEN = dict.fromkeys(map(ord, f"{MARKS}\u200b"))
_NO_LIGATURES = {"liga": False, "clig": False, "calt": False}
_JOINED_SCRIPTS = frozenset({"Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Deva", "Beng", "Guru"})
_ANY_SCRIPT = ("Zyyy", "Zinh", "Zzzz")  # of figures, signs and accents
# Emoji that phones offer for plain signs. The sign is drawn where no font has the emoji.
_PLAIN_SIGNS = dict(zip("⭐✅❌❎➕➖❓❗⭕⬛⬜", "★✔✘☒+−?!○■□", strict=True))
_SKIN_TONE = re.compile("(?<=.)[🏻-🏿]")

Glyph = tuple[int, int, int]  # its number, and how far right and up it stands, in the font's units


class Cluster(NamedTuple):
    """The fewest characters that have glyphs of their own: a letter, a ligature or a syllable."""

    face: Typeface
    text: str
    glyphs: tuple[Glyph, ...]
    ems: float  # to the next, with kerning
    tracked: bool  # False where tracking would part joined letters
    right_to_left: bool
    as_typed: bool  # one character in its usual glyph, as a viewer would draw it with no shaping


class Shaped(NamedTuple):
    clusters: tuple[Cluster, ...]  # from left to right
    ems: float
    letters: int  # the clusters that tracking follows


def shaper(font: Font, tracking: float = 0) -> Shaper:
    if isinstance(font, FontList):
        spaced = replace(font, ligatures=False) if tracking else font
        return _shaper(spaced, LANGUAGE.get())
    return _shaper(font, "en")  # our fonts keep one form of each letter, which a web page has too


class Shaper:
    def __init__(self, font: Font, language: str) -> None:
        self.font, self._language, self._faces = font, language, faces(font)
        self._ligatures = isinstance(font, FontList) and font.ligatures
        self.word = lru_cache(maxsize=20_000)(self._word)

    def line(self, text: str) -> list[Shaped]:
        """Its words and spaces, from left to right."""
        if text.isascii() and " " not in text:
            return [self.word(text)]
        if not has_right_to_left(text):
            return list(map(self.word, words_in(text)))
        by_level = groupby(zip(text, levels_of(text), strict=True), lambda pair: pair[1])
        runs = [("".join([character for character, _ in run]), level) for level, run in by_level]
        return [
            self.word(word, level % 2 == 1)
            for run, level in left_to_right(runs)
            for word in words_in(run)[:: -1 if level % 2 else 1]
        ]

    def measure(self, text: str) -> tuple[float, int]:
        """The ems of a line, and its letters."""
        ems, letters = 0.0, 0
        for word in self.line(text):
            ems, letters = ems + word.ems, letters + word.letters
        return ems, letters

    def _word(self, text: str, right_to_left: bool = False) -> Shaped:
        runs = self._runs(text)[:: -1 if right_to_left else 1]
        clusters = tuple([cluster for run in runs for cluster in self._clusters(*run, right_to_left)])
        return Shaped(
            clusters, sum([each.ems for each in clusters]), sum([each.tracked for each in clusters])
        )

    def _runs(self, word: str) -> list[tuple[str, Typeface, str]]:
        """A word's stretches of one face and one script."""
        if word.isascii() and self._faces[0].has(word):
            return [(word, self._faces[0], "Latn")]
        runs: list[tuple[str, Typeface, str]] = []
        for letter in _letters(word):
            whole = any(face.has(self._drawn(letter)) for face in self._faces)
            for part in [letter] if whole else letter:
                face, script = self._face_for(self._drawn(part), word), _script(part[0])
                if runs and runs[-1][1] is face and (not script or runs[-1][2] in (script, "")):
                    runs[-1] = runs[-1][0] + part, face, script or runs[-1][2]
                else:
                    runs.append((part, face, script))
        return runs

    def _drawn(self, text: str) -> str:
        """The characters to draw for these, one for one. A skin tone, in one colour, would be a grey box."""
        if text.isascii():
            return text
        return "".join(
            _PLAIN_SIGNS[each]
            if each in _PLAIN_SIGNS and not any(face.has(each) for face in self._faces)
            else each
            for each in _SKIN_TONE.sub("\ufe0f", text)
        )

    def _face_for(self, letter: str, word: str) -> Typeface:
        for face in self._faces:
            if face.has(letter):
                return face
        raise missing_glyph(letter, word, [face.path.name for face in self._faces if face.own])

    def _clusters(self, text: str, face: Typeface, script: str, right_to_left: bool) -> list[Cluster]:
        buffer = hb.Buffer()
        buffer.add_str(str(self._drawn(text)))  # it takes no subclass
        buffer.direction, buffer.script = "rtl" if right_to_left else "ltr", script or "Latn"
        buffer.language, buffer.flags = self._language, hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        joined = script in _JOINED_SCRIPTS
        plain = script in ("Latn", "Grek", "Cyrl", "") and not (self._ligatures and face.own)
        hb.shape(face.font, buffer, _NO_LIGATURES if plain else None)
        infos, positions = buffer.glyph_infos, [each.position for each in buffer.glyph_positions or ()]
        if [info.cluster for info in infos] == list(range(len(text))):  # a glyph for each letter, as is usual
            return [
                _cluster(face, letter, ((info.codepoint, right, up),), advance, joined, right_to_left)
                for letter, info, (right, up, advance, _) in zip(text, infos, positions, strict=True)
            ]
        glyphs: dict[int, tuple[Glyph, ...]] = {}  # by the place of the cluster's first character
        advances: dict[int, int] = {}
        for info, (right, up, advance, _) in zip(infos, positions, strict=True):
            start, before = info.cluster, advances.get(info.cluster, 0)
            glyphs[start] = (*glyphs.get(start, ()), (info.codepoint, before + right, up))
            advances[start] = before + advance
        ends = dict(pairwise([*sorted(glyphs), len(text)]))
        return [
            _cluster(face, text[start : ends[start]], each, advances[start], joined, right_to_left)
            for start, each in glyphs.items()
        ]


@lru_cache(maxsize=20_000)  # words share their letters, which saves time and memory
def _cluster(
    face: Typeface, text: str, glyphs: tuple[Glyph, ...], advance: int, joined: bool, right_to_left: bool
) -> Cluster:
    as_typed = len(text) == 1 and not right_to_left and glyphs == ((face.glyph(text), 0, 0),)
    return Cluster(face, text, glyphs, advance / face.units, not joined, right_to_left, as_typed)


_shaper = cache(Shaper)


def words_in(text: str) -> list[str]:
    """What is shaped as one: a word, a space or an ideograph."""
    if text.isascii() or max(text) < "\u0600":
        return re.findall(" |[^ ]+", text)
    return re.findall(_WORD, text.translate(_UNSEEN))


def _letters(word: str) -> Iterator[str]:
    """Each character with its accents, and each emoji with what is joined to it, which one face must draw."""
    letter = ""
    for character in word:
        attached = unicodedata.category(character)[0] == "M" or character in INVISIBLE
        if letter and not (attached or letter[-1] == "\u200d" or "🏻" <= character <= "🏿"):
            yield letter
            letter = ""
        letter += character
    if letter:
        yield letter


def _script(character: str) -> str:
    if character < "\u0250" or "\u2000" <= character < "\u2800":
        return "Latn" if character.isalpha() else ""
    from fontTools.unicodedata import script

    return "" if (found := script(character)) in _ANY_SCRIPT else str(found)
