"""Text that cannot be set. The caller knows whose text it is, and says so."""

from __future__ import annotations

import re
import unicodedata

# The scripts of India and South-East Asia, Tibetan, Mongolian, and Hangul that is not yet syllables.
_SHAPED = re.compile(
    "[\u0900-\u0e3e\u0e40-\u109f\u1100-\u11ff\u1700-\u1aaf\u1b00-\u1c4f\ua800-\uaaff\U00011000-\U00011fff]"
)


class TextError(Exception):
    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause}; {self.fix}"


class OverflowingTextError(TextError):
    """Text that does not fit its box, even at the smallest size allowed."""


class MissingGlyphError(TextError):
    """A character that none of the fonts has."""


def excerpt(text: str) -> str:
    return repr(text if len(text) <= 40 else f"{text[:37]}...")


def needs_shaping(character: str) -> bool:
    """Whether its script runs right to left, or joins, stacks or reorders its letters."""
    return unicodedata.bidirectional(character) in ("R", "AL", "AN") or bool(_SHAPED.match(character))


def missing_glyph(character: str, text: str, own_font: str = "") -> MissingGlyphError:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    what = f"{character!r} ({code})" + ("" if text == character else f" in {excerpt(text)}")
    if needs_shaping(character):
        cause = f"the character {what} is of a script that needs shaping or runs right to left"
        return MissingGlyphError(cause, "no font can set that here: put the words in a picture")
    if own_font:
        return MissingGlyphError(f"the font {own_font} lacks the character {what}", "use a font that has it")
    return MissingGlyphError(
        f"no font has the character {what}",
        "replace it, or name a TrueType font that has it: ours cover Latin, Greek and Cyrillic",
    )
