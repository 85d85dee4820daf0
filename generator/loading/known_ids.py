"""The ids that a file may refer to, under every name that people use for them."""

from __future__ import annotations

from collections.abc import Iterable

from generator.loading.nodes import quote
from generator.model.names import fold, suggest


class MisreadError(Exception):
    """A value is wrong. The reader adds where."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause)
        self.cause, self.fix = cause, fix


class KnownIds:
    """References to a kind that the scope has never heard of are not judged."""

    def __init__(self, outer: KnownIds | None = None) -> None:
        self._ids: dict[str, dict[str, None]] = dict(outer._ids) if outer else {}
        self._names: dict[str, dict[str, list[str]]] = dict(outer._names) if outer else {}

    def declare(self, kind: str, ids: Iterable[str] = ()) -> None:
        """Start a kind afresh, with just these ids."""
        self._ids[kind], self._names[kind] = {}, {}
        for each in ids:
            self.add(kind, each)

    def share(self, kind: str, other: KnownIds) -> None:
        self._ids[kind], self._names[kind] = other._ids[kind], other._names[kind]

    def add(self, kind: str, known: str, aliases: Iterable[str] = ()) -> None:
        self._ids.setdefault(kind, {})[known] = None
        for name in (known, *aliases):
            meanings = self._names.setdefault(kind, {}).setdefault(fold(name), [])
            if known not in meanings:
                meanings.append(known)

    def ids(self, kind: str) -> list[str]:
        return list(self._ids.get(kind, ()))

    def judges(self, kind: str) -> bool:
        return kind in self._ids

    def knows(self, kind: str, name: str) -> bool:
        return name in self._ids.get(kind, ()) or fold(name) in self._names.get(kind, ())

    def resolve(self, kind: str, name: str) -> str:
        if name in self._ids[kind]:
            return name
        meanings = self._names[kind].get(fold(name), [])
        meanings = [known for known in meanings if fold(known) == fold(name)] or meanings
        if len(meanings) > 1:
            raise MisreadError(f"{quote(name)} could be more than one {kind}", f"use {' or '.join(meanings)}")
        if not meanings:
            raise MisreadError(f"unknown {kind} {quote(name)}", suggest(name, self._ids[kind]))
        return meanings[0]
