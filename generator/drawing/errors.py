"""Text that cannot be set. The caller knows whose text it is, and says so."""

from __future__ import annotations

import unicodedata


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


def missing_glyph(character: str, text: str) -> MissingGlyphError:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    where = "" if text == character else f" in {excerpt(text)}"
    return MissingGlyphError(
        f"no font has the character {character!r} ({code}){where}",
        "replace it: the fonts cover Latin, Greek and Cyrillic",
    )
