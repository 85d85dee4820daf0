"""Setting text that holds fixed words, so that all overlong labels are told, each with its line."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from generator.drawing.errors import OverflowingTextError
from generator.drawing.shapes import Rect, Shape, Text
from generator.drawing.text import Run, Setting, Words, clean, fit, label
from generator.loading.fixed_words import FixedWords
from generator.loading.label_files import BLANK, english_of
from generator.model.problems import InputError, Problem

T = TypeVar("T")

_TOO_LONG: ContextVar[list[Problem]] = ContextVar("labels that are too long")


@contextmanager
def gathering_long_labels() -> Iterator[None]:
    """Drawing goes on past a label that is too long, and all are raised at the end of the outermost block."""
    if _TOO_LONG.get(None) is not None:
        yield
        return
    problems: list[Problem] = []
    token = _TOO_LONG.set(problems)
    try:
        yield
    except InputError as error:
        problems += error.problems
    finally:
        _TOO_LONG.reset(token)
    if problems:
        raise InputError(problems)


@contextmanager
def blaming_labels(words: FixedWords, text: Words) -> Iterator[None]:
    """If the text overflows and holds labels, the one that has grown most from the English is at fault."""
    try:
        yield
    except OverflowingTextError as error:
        said = text if isinstance(text, str) else " ".join(run.text for run in text if isinstance(run, Run))
        grown = {
            name: len(own.text) - len(english_of(name) or "")
            for name, own in words.own.items()
            if _holds(said, own.text)
        }
        name = max(grown, key=grown.__getitem__, default="")
        if not name or (grown[name] <= 0 and _bare(said) != _bare(words.own[name].text)):
            raise
        cause = f"the label '{name}' is too long for its place: {error.cause}"
        _tell([Problem(words.own[name].origin, cause, "shorten it")])


def with_long_labels(draw: Callable[[], T]) -> Callable[[], T]:
    """Draws at once. The result is handed out with its problems, so that no kit reuses its gaps unawares."""
    problems: list[Problem] = []
    token = _TOO_LONG.set(problems)
    try:
        drawn = draw()
    except InputError as error:
        raise InputError([*problems, *error.problems]) from None
    finally:
        _TOO_LONG.reset(token)

    def result() -> T:
        _tell(problems)
        return drawn

    return result


def fit_labels(words: FixedWords, text: Words, box: Rect, setting: Setting) -> tuple[Shape, ...]:
    with blaming_labels(words, text):
        return fit(text, box, setting).shapes
    return ()


def label_line(words: FixedWords, x: float, y: float, text: str, setting: Setting, room: float) -> Text:
    with blaming_labels(words, text):
        return label(x, y, text, setting, room)
    return label(x, y, "", setting)


def _tell(problems: list[Problem]) -> None:
    with gathering_long_labels():
        told = _TOO_LONG.get()
        for problem in problems:
            if problem.origin not in (each.origin for each in told):  # a label may be on every sheet
                told.append(problem)


def _holds(text: str, unfilled: str) -> bool:
    fixed = [_bare(piece) for piece in BLANK.split(unfilled)[::2]]
    return any(fixed) and all(piece in _bare(text) for piece in fixed)


def _bare(text: str) -> str:
    return re.sub(r"[\s|]", "", clean(text)).upper()
