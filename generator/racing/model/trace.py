"""What the resolver reports, in a form that is the same for both games."""

from __future__ import annotations

from dataclasses import dataclass

from generator.model.problems import Problem
from generator.racing.model.scenario import Scenario, Status


@dataclass(frozen=True, kw_only=True)
class CarView:
    name: str
    at: str | None  # None once it has left the track
    lap: int
    status: Status
    livery: str  # the id of its team, or of its livery
    label: str  # a character or two for its roof
    details: str = ""  # in a player's words: "120 mph, Tyres 3, Brakes 4, Engine 2"
    wear: tuple[str, ...] = ()
    flipped: bool = False  # it has been activated this turn
    spun: bool = False


@dataclass(frozen=True)
class Board:
    cars: tuple[CarView, ...]  # a stack on the apron is listed bottom first
    note: str = ""  # the flag or the weather


@dataclass(frozen=True, kw_only=True)
class Frame:
    """One entry of a scenario's trace, and the board after it."""

    step: int  # from 1
    rule: str
    text: str
    board: Board
    car: str | None = None
    spaces: tuple[str, ...] = ()  # the car's route from its start, or else the spaces to look at
    refused: bool = False


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What came of a scenario."""

    scenario: Scenario
    start: Board
    frames: tuple[Frame, ...] = ()
    failures: tuple[Problem, ...] = ()  # expectations that do not hold
    errors: tuple[Problem, ...] = ()  # why it is no usable scenario

    @property
    def holds(self) -> bool:
        return not self.failures and not self.errors

    def __bool__(self) -> bool:
        return self.holds
