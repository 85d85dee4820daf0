"""What the rules say as they are applied."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass


class State:
    """A race at one moment. Each game's is a frozen dataclass, which only its own referee looks into."""


@dataclass(frozen=True)
class Entry:
    """One rule applied, in a player's words, and the state after it."""

    rule: str
    text: str
    state: State
    car: str | None = None
    spaces: tuple[str, ...] = ()  # the car's route from its start, or else the spaces to look at


class Trace:
    """The entries of one step. Switched off, it keeps none and takes no snapshot, which is far quicker."""

    def __init__(self, snapshot: Callable[[], State], *, on: bool) -> None:
        self.snapshot, self.on = snapshot, on
        self.entries: list[Entry] = []

    def tell(self, rule: str, text: str, car: str | None = None, spaces: Iterable[str] = ()) -> None:
        if self.on:
            self.entries.append(Entry(rule, sentence(text), self.snapshot(), car, tuple(spaces)))


def sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."
