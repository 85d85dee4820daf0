"""Saying whose text it was that could not be set."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from generator.drawing.errors import TextError
from generator.model.problems import NOWHERE, InputError, Origin, Problem


@contextmanager
def located_errors(what: str, origin: Origin = NOWHERE, into: list[Problem] | None = None) -> Iterator[None]:
    """With a list to put it `into`, the problem ends only this block, so that later ones are found too."""
    try:
        yield
    except TextError as error:
        problem = Problem(origin, f"{what} cannot be printed: {error.cause}", error.fix)
        if into is None:
            raise InputError([problem]) from None
        into.append(problem)
