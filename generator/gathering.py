"""The one way to report all of an input's problems at once, and not only its first."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from generator.model.problems import InputError, Problem


@contextmanager
def gathering() -> Iterator[list[Problem]]:
    """A list for the block's problems, which are raised together at its end."""
    problems: list[Problem] = []
    with gathered(problems):
        yield problems
    if problems:
        raise InputError(problems)


@contextmanager
def gathered(problems: list[Problem]) -> Iterator[None]:
    """An InputError ends only this block, and its problems join the list."""
    try:
        yield
    except InputError as error:
        problems += error.problems
