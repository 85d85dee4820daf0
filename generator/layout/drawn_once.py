"""Drawing once what the many kits of one job have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial, wraps
from typing import Any, TypeVar, TypeVarTuple

from generator.art.theme import RenderOptions
from generator.layout.label_fitting import with_long_labels

Given = TypeVarTuple("Given")
T = TypeVar("T")

_DRAWN: ContextVar[dict[object, Any]] = ContextVar("what is drawn")


@contextmanager
def sharing_drawings() -> Iterator[None]:
    """All is kept to the end of the block. A cache that forgot sooner would make files' bytes vary."""
    token = _DRAWN.set({})
    try:
        yield
    finally:
        _DRAWN.reset(token)


def drawn_so_far() -> dict[object, Any]:
    """For a cache of one's own. Outside `sharing_drawings` it is a new one."""
    return _DRAWN.get({})


def drawn_once(draw: Callable[[*Given], T]) -> Callable[[*Given], T]:
    """Inside `sharing_drawings`, the very same arguments give the very same result.

    So nothing else may bear on it: its callers set the game's language and fonts alike."""

    @wraps(draw)
    def remembered(*given: *Given) -> T:
        return drawn_once_by((draw, *given), partial(draw, *given))

    return remembered


def drawn_once_by(inputs: tuple[object, ...], draw: Callable[[], T]) -> T:
    if (drawn := _DRAWN.get(None)) is None:
        return draw()
    key = tuple(map(_key, inputs))
    if key not in drawn:
        drawn[key] = with_long_labels(draw), inputs  # kept, so that no other object gets one's id
    result: T = drawn[key][0]()
    return result


def _key(argument: object) -> object:
    return argument if isinstance(argument, RenderOptions | float | int) else id(argument)
