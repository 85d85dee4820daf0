"""What each game's rules offer to the engine."""

from __future__ import annotations

from typing import Any, Protocol, TypeVar

from generator.model.problems import NOWHERE, Origin
from generator.racing.engine.decision import Decision, Destination
from generator.racing.engine.setup import Setup
from generator.racing.engine.trace import Entry, State, sentence
from generator.racing.model.scenario import Expect, Scenario, Step
from generator.racing.model.trace import Board

GameState = TypeVar("GameState", bound=State)
AskedStep = TypeVar("AskedStep", bound=Step, contravariant=True)


class IllegalError(Exception):
    """The rules refuse a step."""

    def __init__(self, rule: str, text: str, car: str | None = None, spaces: tuple[str, ...] = ()) -> None:
        self.rule, self.text, self.car, self.spaces = rule, sentence(text), car, spaces
        super().__init__(self.text)


class UnusableError(Exception):
    """No ruling can be given: the position is impossible, or a choice is missing or never used."""

    def __init__(self, text: str, fix: str = "", origin: Origin = NOWHERE) -> None:
        super().__init__(text)
        self.text, self.fix, self.origin = text, fix, origin


class MissingChoiceError(UnusableError):
    """The rules have come to a choice that the step does not make. `decide` hands on its decision."""

    def __init__(self, decision: Decision, fix: str = "") -> None:
        question = decision.prompt.rstrip("?.")
        super().__init__(f"a choice is missing: {question[:1].lower()}{question[1:]}", fix)
        self.decision = decision


class Referee(Protocol[GameState, AskedStep]):
    """One game's rules, made from its content, a circuit and the options."""

    def opening(self, setup: Setup) -> Scenario:
        """A new race's entry list, before the grid is set. Raises InputError."""

    def start(self, scenario: Any) -> GameState:
        """The state that a scenario of its game sets up. Raises UnusableError or InputError."""

    def play(
        self, state: GameState, step: AskedStep, *, traced: bool = True
    ) -> tuple[GameState, tuple[Entry, ...]]:
        """The state after a step, and its trace. Raises IllegalError or UnusableError."""

    def decide(self, state: GameState, draft: AskedStep | None, *, traced: bool = True) -> Decision | None:
        """Build a step from None, a choice at a time. None: it is whole, or the race is over."""

    def destinations(self, state: GameState, draft: AskedStep) -> tuple[Destination, ...]:
        """Where the car can go, if its card or speed is settled in the draft and its path comes next."""

    def reach(self, state: GameState, car: str, using: str | int) -> tuple[Destination, ...]:
        """Where this car can go with this card, or at this speed, as the board stands."""

    def observe(self, state: GameState) -> Expect:
        """Everything that an expectation can ask about, filled in."""

    def board(self, state: GameState) -> Board: ...

    def seats(self, state: GameState) -> tuple[str, ...]:
        """The teams, or in a game without teams the cars."""

    def secrets(self, state: GameState, draft: AskedStep | None) -> dict[str, tuple[str, ...]]:
        """What each seat holds that no other may see."""

    def standings(self, state: GameState) -> tuple[str, ...]:
        """Every car, best first."""

    def scores(self, state: GameState) -> dict[str, int]:
        """Each seat's points so far; empty in a game that gives none."""


AnyReferee = Referee[State, Step]
