"""The language of a game's or a deck's words."""

from __future__ import annotations

import re
from collections.abc import Iterator

_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}")


def language_problems(tag: str) -> Iterator[tuple[str, str]]:
    if not _TAG.fullmatch(tag):
        yield f"'{tag[:40]}' is not a language's code", "use one such as en, de or pt-BR"


def is_english(tag: str) -> bool:
    return tag.lower().partition("-")[0] == "en"
