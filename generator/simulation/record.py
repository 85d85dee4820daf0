"""What a race is asked to be, and what came of it."""

from __future__ import annotations

from dataclasses import dataclass, field

from generator.model.scenario import Scenario


@dataclass(frozen=True, kw_only=True)
class Setup:
    circuit: str  # a key of the game's circuits
    players: int
    options: tuple[str, ...] = ()
    cars_per_team: int | None = None  # Thunder Alley; by default, as the rules give for the players


@dataclass(frozen=True, kw_only=True)
class RaceRecord:
    turns: int
    starters: int
    finishers: int  # cars that did not retire
    cautions: int = 0
    spins: int = 0
    pit_stops: int = 0
    winning_grid_place: int
    models: tuple[str, ...] = ()  # World Supercars: each starter's model
    winning_model: str | None = None
    peak_markers: dict[str, int] = field(default_factory=dict)  # the most of each in use at once
    scores: dict[str, int] = field(default_factory=dict)  # Thunder Alley: by team
    scenario: Scenario | None = None  # the whole race, if it was asked for
