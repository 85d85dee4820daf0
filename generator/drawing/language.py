"""The language of the text being set, which decides where words may break and what a PDF says it is in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import accumulate
from typing import Any

LANGUAGE = ContextVar("language", default="en")
# After a vowel that is written before its consonant, or before any other vowel or mark.
_INSIDE_THAI_SYLLABLE = "[\u0e40-\u0e44]|.[\u0e2f-\u0e3a\u0e45-\u0e4e]"
_LONG_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]{6,80}(?![^\W\d_])")


@contextmanager
def in_language(tag: str) -> Iterator[None]:
    token = LANGUAGE.set(tag)
    try:
        yield
    finally:
        LANGUAGE.reset(token)


def hyphen_places(text: str) -> list[int]:
    """Where a hyphen may go. There are none in a language that pyphen has no patterns for."""
    patterns = _patterns(LANGUAGE.get())
    return [
        word.start() + place
        for word in (_LONG_WORD.finditer(text) if patterns else ())
        for place in patterns.positions(word[0])
        if not place.data  # such a break would change the word's spelling
    ]


def has_tall_script(text: str) -> bool:
    """Arabic and the scripts of South and South-East Asia stack marks, and need more room between lines."""
    return not text.isascii() and bool(re.search("[\u0600-\u109f\u1780-\u17ff]", text))


def thai_breaks(text: str) -> list[int]:
    """Where Thai words meet. Nothing in the text shows it, so BudouX's model finds them."""
    return [
        found.start() + place
        for found in re.finditer("[\u0e01-\u0e4e]{4,}", text)
        for place in accumulate(map(len, _thai().parse(found[0])[:-1]))
        if not re.match(_INSIDE_THAI_SYLLABLE, found[0][place - 1 : place + 1])
    ]


@cache
def _thai() -> Any:
    import budoux

    return budoux.load_default_thai_parser()


@cache
def _patterns(tag: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(tag)
    return pyphen.Pyphen(lang=known, left=2, right=3) if known else None
