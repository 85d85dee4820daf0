"""A quick start, though some libraries import at once what we seldom need."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


class _StandIn(ModuleType):
    """Imports its module when it is first used. importlib's LazyLoader would at the `import` statement."""

    def __getattr__(self, name: str) -> object:
        return getattr(_real(self), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(_real(self), name, value)


def _real(stand_in: ModuleType) -> ModuleType:
    _withdraw(stand_in)
    return import_module(stand_in.__name__)


def _withdraw(stand_in: ModuleType) -> None:
    if sys.modules.get(stand_in.__name__) is stand_in:
        sys.modules.pop(stand_in.__name__, None)


@contextmanager
def postponing(*names: str) -> Iterator[None]:
    """A library that is imported inside this gets these modules only when it uses them."""
    stand_ins = [sys.modules.setdefault(name, _StandIn(name)) for name in names]
    try:
        yield
    finally:
        for each in stand_ins:
            if isinstance(each, _StandIn):
                _withdraw(each)
