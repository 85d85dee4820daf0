"""Names as people type them."""

from __future__ import annotations

import re
from collections.abc import Iterable

_SPELLINGS = (("tyre", "tire"), ("grey", "gray"), ("colour", "color"))
_LISTED = 12


def slug(name: str) -> str:
    """The id for a printed name: "It's Getting Worse" is `its-getting-worse`."""
    return re.sub(r"[\W_]+", "-", re.sub("['’`]", "", name.lower())).strip("-")


def fold(name: str) -> str:
    """What is left of a name without letter case, punctuation and the two sides of the Atlantic."""
    folded = slug(name).replace("-", "")
    for british, american in _SPELLINGS:
        folded = folded.replace(british, american)
    return folded or name


def suggest(name: str, known: Iterable[str]) -> str:
    """The likely fix for an unknown name: the nearest valid one, or else what there is."""
    from difflib import get_close_matches

    names = list(known)
    if nearest := get_close_matches(name.lower()[:80], names, n=1, cutoff=0.6):
        return f"did you mean '{nearest[0]}'?"
    if len(names) <= _LISTED:
        return f"use one of: {', '.join(names)}" if names else "there are none"
    nearest = get_close_matches(name.lower()[:80], names, n=3, cutoff=0)
    return f"the nearest are: {', '.join(nearest)}"
