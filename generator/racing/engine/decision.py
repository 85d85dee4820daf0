"""A choice that the rules are waiting for."""

from __future__ import annotations

from dataclasses import dataclass, field

from generator.racing.engine.trace import Entry
from generator.racing.model.scenario import Step
from generator.racing.model.trace import Board

CHANCE = "chance"


@dataclass(frozen=True)
class Choice:
    label: str
    step: Step = field(repr=False, hash=False)  # the step so far, with this choice made
    space: str | None = None  # where on the board it can be picked
    done: bool = field(default=False, repr=False)  # the step is now whole; ask no further
    weight: int = 1  # for chance: in how many equally likely ways it comes up


@dataclass(frozen=True)
class Decision:
    """The next thing to settle in a step, with every legal choice and no other."""

    prompt: str
    choices: tuple[Choice, ...]
    actor: str = ""  # a seat, or CHANCE; empty in a position where it is anyone's go
    asks: str = ""  # the scenario's key that the answer goes under, such as card, speed or path
    secret: bool = False  # only the actor may see the choices, and which is made
    board: Board | None = field(default=None, repr=False)  # if the half-made step has moved cars
    trace: tuple[Entry, ...] = field(default=(), repr=False)  # of the half-made step
    forced: bool = False  # nobody has a say, so the engine makes the one choice itself


@dataclass(frozen=True)
class Destination:
    space: str  # where the car ends
    step: Step  # the step so far, with a way there filled in
    text: str  # what that way costs and does
    cut_short: bool = False  # a spin stops the car there, whatever the rest of its route
