"""Things in a user's files that were passed over or guessed at. They are told, and stop nothing."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from generator.model.problems import MOST_SHOWN, NOWHERE, Origin, Problem, capped

_TOLD: ContextVar[dict[Problem, None]] = ContextVar("notes")


def note(cause: str, fix: str = "", origin: Origin = NOWHERE) -> None:
    """A command prints it on standard error, once. A Python program gets a warning."""
    problem, told = Problem(origin, cause, fix), _TOLD.get(None)
    if told is None:
        warnings.warn(str(problem), stacklevel=2)
    elif problem not in told:
        told[problem] = None
        if len(told) <= MOST_SHOWN:
            print(f"Note: {problem}", file=sys.stderr)


def tell(notes: Iterable[Problem]) -> None:
    for each in notes:
        note(each.cause, each.fix, each.origin)


@contextmanager
def noting() -> Iterator[dict[Problem, None]]:
    """One run of a command, or one rebuild. It yields the notes so far, in order, as keys."""
    told: dict[Problem, None] = {}
    token = _TOLD.set(told)
    try:
        yield told
    finally:
        _TOLD.reset(token)
        for line in capped(told, " notes")[MOST_SHOWN:]:
            print(f"Note: {line}", file=sys.stderr)
