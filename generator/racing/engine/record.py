"""What came of a simulated race."""

from __future__ import annotations

from dataclasses import dataclass, field

from generator.racing.model.scenario import Scenario


@dataclass(frozen=True, kw_only=True)
class RaceRecord:
    turns: int
    starters: int
    finishers: int  # cars that did not retire
    cautions: int = 0
    spins: int = 0
    pit_stops: int = 0
    winning_grid_place: int
    models: tuple[str, ...] = ()  # each starter's car model
    winning_model: str | None = None
    peak_markers: dict[str, int] = field(default_factory=dict)  # the most of each in use at once
    scores: dict[str, int] = field(default_factory=dict)  # by team
    player_won: bool = False  # with rivals: a player's seat won the race
    scenario: Scenario | None = None  # the whole race, if it was asked for
