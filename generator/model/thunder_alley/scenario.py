"""A Thunder Alley scenario."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from generator.model.fields import CarName, Cars, Count, Form, Id, Ref, SpaceName, Spaces
from generator.model.problems import NOWHERE, Origin
from generator.model.scenario import Expect, Scenario, Status, Step
from generator.model.thunder_alley.effects import Markers
from generator.model.thunder_alley.game import CardId, Flag, TeamId

Teams = Annotated[tuple[TeamId, ...], Form("words")]


@dataclass(frozen=True, kw_only=True)
class StockCar:
    """A car, as it is placed or as it should be found."""

    SHORTHAND: ClassVar[str] = "at"

    at: SpaceName | None = None
    lap: Count | None = None  # 1 by default, 0 on the grid
    status: Status | None = None
    place: Count | None = None  # its final position
    wear: Markers | None = None  # in any order
    led: Count | None = None  # Turn Leader markers
    points: int | None = None  # only in `expect`
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class AlleyExpect(Expect):
    """What should be found. Only what is listed is compared."""

    cars: dict[CarName, StockCar] = field(default_factory=dict)
    flag: Flag | None = None  # that of the last `end-turn`
    scores: dict[TeamId, int] | None = None


@dataclass(frozen=True, kw_only=True)
class SecondMove:
    """The move of a second car, with Teamwork."""

    car: CarName
    path: Spaces = ()
    through: Spaces = ()
    bump: SpaceName | None = None


@dataclass(frozen=True, kw_only=True)
class AlleyStep(Step):
    """One of `activate`, `retire` and `end-turn`, with its choices."""

    activate: CarName | None = None
    card: CardId | None = None
    path: Spaces = ()  # every space that the car enters
    bump: SpaceName | None = None  # after the path
    through: Spaces = ()  # the branches that other cars take at forks
    jump: SpaceName | None = None
    then: SecondMove | None = None
    shove: Spaces = ()  # with a card that swaps: shove at these spaces instead
    retire: CarName | None = None
    end_turn: Annotated[str, Ref("event", also=("none",))] | None = None  # the event drawn, or `none`
    team_bar: Teams = ()
    choose: Cars = ()  # the owners' picks
    pit: Cars = ()
    expect: AlleyExpect | None = None


@dataclass(frozen=True, kw_only=True)
class AlleyScenario(Scenario):
    """A Thunder Alley position, some steps, and what should come of them."""

    cars: dict[Id, StockCar]  # each named for its team: red-1
    steps: tuple[AlleyStep, ...] = ()
    expect: AlleyExpect | None = None
