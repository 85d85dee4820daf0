"""As much of `re` as the readers use."""

from typing import Any

from _regex import find, split  # type: ignore[import-not-found]

MULTILINE = 8


class Match:
    def __init__(self, start: int, end: int, groups: list[str]) -> None:
        self._start, self._end, self._groups = start, end, groups

    def group(self, index: int = 0) -> str:
        return self._groups[index]

    __getitem__ = group

    def start(self) -> int:
        return self._start


class Pattern:
    def __init__(self, pattern: str, flags: int = 0) -> None:
        self.pattern, self.multiline = pattern, flags == MULTILINE

    def _find(self, how: str, text: str, start: int) -> Match | None:
        found = find(self.pattern, self.multiline, how, text, start)
        return None if found is None else Match(*found)

    def search(self, text: str) -> Match | None:
        return self._find("search", text, 0)

    def match(self, text: str, start: int = 0) -> Match | None:
        return self._find("match", text, start)

    def fullmatch(self, text: str) -> Match | None:
        return self._find("fullmatch", text, 0)

    def split(self, text: str) -> Any:
        return split(self.pattern, self.multiline, text)

    def sub(self, new: Any, text: str) -> str:
        """No pattern that is split or replaced has groups, or matches empty text."""
        if isinstance(new, str):
            return new.join(self.split(text))
        pieces, start = [], 0
        while match := self._find("search", text, start):
            pieces += [text[start : match._start], new(match)]
            start = match._end
        return "".join([*pieces, text[start:]])


compile = Pattern
