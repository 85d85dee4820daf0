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
        self._ids: dict[str, dict[str, list[str]]] = dict(outer._ids) if outer else {}  # with aliases
        # Most names are typed exactly, so these are only worked out for one that is not.
        self._names: dict[str, dict[str, list[str]]] = dict(outer._names) if outer else {}

    def declare(self, kind: str, ids: Iterable[str] = ()) -> None:
        """Start a kind afresh, with just these ids."""
        self._ids[kind], self._names[kind] = {each: [] for each in ids}, {}

    def share(self, kind: str, other: KnownIds) -> None:
        self._ids[kind], self._names[kind] = other._ids[kind], other._names[kind]

    def add(self, kind: str, known: str, aliases: Iterable[str] = ()) -> None:
        self._ids.setdefault(kind, {}).setdefault(known, []).extend(aliases)
        self._names.setdefault(kind, {}).clear()

    def ids(self, kind: str) -> list[str]:
        return list(self._ids.get(kind, ()))

    def judges(self, kind: str) -> bool:
        return kind in self._ids

    def knows(self, kind: str, name: str) -> bool:
        return self.judges(kind) and (name in self._ids[kind] or bool(self._meanings(kind, name)))

    def resolve(self, kind: str, name: str) -> str:
        if name in self._ids[kind]:
            return name
        meanings = self._meanings(kind, name)
        meanings = [known for known in meanings if fold(known) == fold(name)] or meanings
        if len(meanings) > 1:
            raise MisreadError(f"{quote(name)} could be more than one {kind}", f"use {' or '.join(meanings)}")
        if not meanings:
            raise MisreadError(f"unknown {kind} {quote(name)}", suggest(name, self._ids[kind]))
        return meanings[0]

    def _meanings(self, kind: str, name: str) -> list[str]:
        names = self._names[kind]
        if not names:
            for known, aliases in self._ids[kind].items():
                for folded in {fold(each) for each in (known, *aliases)}:
                    names.setdefault(folded, []).append(known)
        return names.get(fold(name), [])
