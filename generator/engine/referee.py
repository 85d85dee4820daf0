"""What each game's rules offer to the scenario runner, the bots and the ruling desk."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Protocol

from generator.model.problems import NOWHERE, Origin
from generator.model.scenario import Expect, Step
from generator.model.trace import Board


class IllegalError(Exception):
    """The rules refuse a step."""

    def __init__(self, rule: str, text: str, car: str | None = None, spaces: tuple[str, ...] = ()) -> None:
        super().__init__(text)
        self.rule, self.text, self.car, self.spaces = rule, text, car, spaces


class UnusableError(Exception):
    """No ruling can be given: the position is impossible, or a choice is missing or never used."""

    def __init__(self, text: str, fix: str = "", origin: Origin = NOWHERE) -> None:
        super().__init__(text)
        self.text, self.fix, self.origin = text, fix, origin


@dataclass(frozen=True)
class Entry:
    """One rule applied, in a player's words, and the state after it."""

    rule: str
    text: str
    state: Any
    car: str | None = None
    spaces: tuple[str, ...] = ()  # the car's route from its start, or else the spaces to look at


@dataclass(frozen=True)
class Choice:
    label: str
    step: Step  # the step so far, with this choice made
    space: str | None = None  # where on the board it can be picked
    done: bool = False  # the step is now whole; ask no further


@dataclass(frozen=True)
class Decision:
    """The next thing to settle in a step, with every legal choice and no other."""

    prompt: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Destination:
    space: str  # where the car ends
    step: Step  # the step so far, with a way there filled in
    text: str  # what that way costs and does


class Referee(Protocol):
    """One game's rules, made from its content, a circuit and the options. States are immutable."""

    def start(self, scenario: Any) -> Any:
        """The state that a scenario sets up. Raises UnusableError, or an InputError with several problems."""

    def play(self, state: Any, step: Any) -> tuple[Any, tuple[Entry, ...]]:
        """The state after a step, and its trace. Raises IllegalError or UnusableError."""

    def decide(self, state: Any, draft: Any | None) -> Decision | None:
        """Build a step from None, a choice at a time. None: it is whole, or the race is over."""

    def destinations(self, state: Any, draft: Any) -> tuple[Destination, ...]:
        """Where the car can go, if its card or speed is settled in the draft and its path comes next."""

    def reach(self, state: Any, car: str, using: str | int) -> tuple[Destination, ...]:
        """Where this car can go with this card, or at this speed, as the board stands."""

    def observe(self, state: Any) -> Expect:
        """Everything that an expectation can ask about, filled in."""

    def board(self, state: Any) -> Board: ...
