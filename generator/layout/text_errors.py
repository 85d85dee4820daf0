"""Saying whose text it was that could not be set."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from generator.drawing.errors import TextError
from generator.model.problems import NOWHERE, Origin, input_error


@contextmanager
def located_errors(what: str, origin: Origin = NOWHERE) -> Iterator[None]:
    try:
        yield
    except TextError as error:
        raise input_error(f"{what} cannot be printed: {error.cause}", error.fix, origin) from None
