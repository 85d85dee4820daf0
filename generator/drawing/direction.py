"""Text that runs right to left, put in the order in which it stands by Unicode's bidirectional algorithm."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

from generator.drawing.language import LANGUAGE

T = TypeVar("T")

RIGHT_TO_LEFT_MARK = "\u200f"
MARKS = (
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"  # unseen, and set direction
)
_LANGUAGES = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "syr", "ug", "ur", "yi"})


def has_right_to_left(text: str) -> bool:
    if text.isascii() or max(text) < "\u0590":
        return False
    return any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in text if each >= "\u0590")


def runs_right_to_left(paragraph: str) -> bool:
    """Its first letter decides. In a right-to-left language, any letter of such a script does."""
    strong = [kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL")]
    deciding = strong if LANGUAGE.get().partition("-")[0].lower() in _LANGUAGES else strong[:1]
    return any(kind != "L" for kind in deciding)


def levels_of(paragraph: str) -> list[int]:
    """How deep each character lies in changes of direction. Odd levels run right to left."""
    from bidi import get_display

    encoded = [character.encode(errors="replace") for character in paragraph]
    base = "R" if runs_right_to_left(paragraph) else "L"
    # python-bidi gives the levels only in its report, where there is one for each byte.
    report = str(get_display(b"".join(encoded).decode(), base_dir=base, debug=True))
    by_byte = re.findall(r"Level\(\s*(\d+)", report.rpartition("levels: [")[2])
    return [int(by_byte[end - 1]) for end in accumulate(map(len, encoded))]


def left_to_right(runs: Sequence[tuple[T, int]]) -> list[tuple[T, int]]:
    """A line's runs, each with its level, from reading order to the order on the page."""
    ordered = list(runs)
    for level in range(max((level for _, level in runs), default=0), 0, -1):
        ordered = _reversed_from(level, ordered)
    return ordered


def _reversed_from(level: int, runs: list[tuple[T, int]]) -> list[tuple[T, int]]:
    groups = groupby(runs, lambda run: run[1] >= level)
    return [run for deep, group in groups for run in list(group)[:: -1 if deep else 1]]
