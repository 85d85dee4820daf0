"""Setting text that holds fixed words, so that all overlong labels are told, each with its line."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from generator.drawing.errors import OverflowingTextError
from generator.drawing.shapes import Rect, Shape, Text
from generator.drawing.text import Run, Setting, Words, fit, label
from generator.gathering import gathering
from generator.loading.label_files import english_of
from generator.model.problems import InputError, Problem
from generator.model.wording import labels_in

T = TypeVar("T")

_TOO_LONG: ContextVar[list[Problem]] = ContextVar("labels that are too long")


@contextmanager
def gathering_long_labels() -> Iterator[None]:
    """Drawing goes on past a label that is too long, and all are raised at the end of the outermost block."""
    if _TOO_LONG.get(None) is not None:
        yield
        return
    with gathering() as problems:
        token = _TOO_LONG.set(problems)
        try:
            yield
        finally:
            _TOO_LONG.reset(token)


@contextmanager
def blaming_labels(text: Words) -> Iterator[None]:
    """If the text overflows and holds labels, the one that has grown most from the English is at fault."""
    try:
        yield
    except OverflowingTextError as error:
        texts = [text] if isinstance(text, str) else [run.text for run in text if isinstance(run, Run)]
        labels = labels_in(texts)
        grown = {name: len(each.text) - len(english_of(name) or "") for name, each in labels.items()}
        name = max(grown, key=grown.__getitem__, default="")
        if not name or (grown[name] <= 0 and len("".join(texts)) > len(labels[name].text)):
            raise
        cause = f"the label '{name}' is too long for its place: {error.cause}"
        _tell([Problem(labels[name].origin, cause, "shorten it")])


def with_long_labels(draw: Callable[[], T]) -> Callable[[], T]:
    """Draws now, for a cache. Each use of the result reports its long labels again."""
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


def fit_labels(text: Words, box: Rect, setting: Setting) -> tuple[Shape, ...]:
    with blaming_labels(text):
        return fit(text, box, setting).shapes
    return ()


def label_line(x: float, y: float, text: str, setting: Setting, room: float) -> Text:
    with blaming_labels(text):
        return label(x, y, text, setting, room)
    return label(x, y, "", setting)


def _tell(problems: list[Problem]) -> None:
    with gathering_long_labels():
        told = _TOO_LONG.get()
        for problem in problems:
            if problem.origin not in (each.origin for each in told):  # a label may be on every sheet
                told.append(problem)
