"""The language of the text being set, which decides where words may break and what a PDF says it is in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

LANGUAGE = ContextVar("language", default="en")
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


@cache
def _patterns(tag: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(tag)
    return pyphen.Pyphen(lang=known, left=2, right=3) if known else None
