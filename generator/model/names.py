"""Names as people type them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

_SPELLINGS = (("tyre", "tire"), ("grey", "gray"), ("colour", "color"))
_LISTED = 12
_APOSTROPHE, _GAP = re.compile("['’`]"), re.compile(r"[\W_]+")


def slug(name: str) -> str:
    """The id for a printed name: "It's Getting Worse" is `its-getting-worse`."""
    return _GAP.sub("-", _APOSTROPHE.sub("", name.lower())).strip("-")


@cache
def fold(name: str) -> str:
    """What is left of a name without letter case, punctuation and the two sides of the Atlantic."""
    folded = slug(name).replace("-", "")
    for british, american in _SPELLINGS:
        folded = folded.replace(british, american)
    return folded or name


def nearest(name: str, known: Iterable[str], cutoff: float = 0.8) -> str:
    """The one that this is likely a slip for, if any."""
    from difflib import get_close_matches

    return "".join(get_close_matches(name.lower()[:80], list(known), n=1, cutoff=cutoff))


def suggest(name: str, known: Iterable[str]) -> str:
    """The likely fix for an unknown name: the nearest valid one, or else what there is."""
    from difflib import get_close_matches

    names = list(known)
    if meant := nearest(name, names, 0.6):
        return f"did you mean '{meant}'?"
    if len(names) <= _LISTED:
        return f"use one of: {', '.join(names)}" if names else "there are none"
    return f"the nearest are: {', '.join(get_close_matches(name.lower()[:80], names, n=3, cutoff=0))}"
