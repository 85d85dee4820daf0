"""What a new race is asked to be."""

from __future__ import annotations

from dataclasses import dataclass

from generator.racing.model.scenario import Level


@dataclass(frozen=True, kw_only=True)
class Setup:
    circuit: str  # a key of the game's circuits
    players: int
    rivals: int = 0  # seats after the players' own, which the rival rules drive
    level: Level = "normal"
    options: tuple[str, ...] = ()
    seats: tuple[str, ...] = ()  # the players' and rivals' teams or liveries; by default, the game's first
    cars_per_team: int | None = None  # in a game of teams; by default, as the rules give for the players
    models: tuple[str, ...] = ()  # in a game of car models: one for each seat
