"""What the rules say as they are applied."""

from __future__ import annotations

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
