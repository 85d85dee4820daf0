"""Text that cannot be set. The caller knows whose text it is, and says so."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence


class TextError(Exception):
    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause}; {self.fix}"


class OverflowingTextError(TextError):
    """Text that does not fit its box, even at the smallest size allowed."""


class NarrowBoxError(OverflowingTextError):
    """Text that would have to break where it should not."""


class MissingGlyphError(TextError):
    """A character that none of the fonts has."""


def excerpt(text: str) -> str:
    return repr(text if len(text) <= 40 else f"{text[:37]}...")


def missing_glyph(character: str, text: str, own_fonts: Sequence[str] = ()) -> MissingGlyphError:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    what = f"{character!r} ({code})" + ("" if text == character else f" in {excerpt(text)}")
    tried = f", neither {', '.join(own_fonts)} nor ours" if own_fonts else ""
    fix = "for a card or other piece, add a font that has it, with --font or a `font` key"
    if unicodedata.category(character) == "So":
        fix += ", such as Noto Emoji; or give it a picture under a layout's `icons`"
    return MissingGlyphError(f"no font has the character {what}{tried}", fix)
