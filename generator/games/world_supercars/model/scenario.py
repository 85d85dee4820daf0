"""A World Supercars scenario."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from generator.games.world_supercars.model.game import Faults, Mph, Points, WeatherId
from generator.model.fields import CarName, Cars, Count, Name, Ref, SpaceName, Spaces
from generator.model.problems import NOWHERE, Origin
from generator.model.scenario import Expect, Scenario, Status, Step

WeatherCardId = Annotated[str, Ref("weather")]


@dataclass(frozen=True, kw_only=True)
class Supercar:
    """A car, as it is placed or as it should be found."""

    SHORTHAND: ClassVar[str] = "at"

    at: SpaceName | None = None
    lap: Count | None = None  # 1 by default, 0 on the grid
    status: Status | None = None
    place: Count | None = None  # its final position
    model: Annotated[str, Ref("model")] | None = None  # `standard` by default
    speed: Mph | None = None
    tyres: Points | None = None  # full by default
    brakes: Points | None = None
    engine: Points | None = None
    spun: bool | None = None  # true until it next moves off
    parked: bool | None = None  # it takes no orders
    sprayed: bool | None = None  # it may not speed up in the coming turn
    on_arrow: bool | None = None  # by default, true only on an arrow's first space
    arrow_debt: Count | None = None  # the Tyre points that its arrow has saved it so far
    staggered: bool | None = None  # it races from the second line; by default, if it is on lap 0 behind that
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class SupercarsExpect(Expect):
    """What should be found. Only what is listed is compared."""

    cars: dict[CarName, Supercar] = field(default_factory=dict)
    moved: Cars | None = None  # the order in which cars moved in the last turn
    weather: WeatherId | None = None


@dataclass(frozen=True, kw_only=True)
class Order:
    """One car's turn."""

    speed: int
    brake: Count | None = None  # late braking, in steps of 20 mph
    path: Spaces = ()  # the whole route intended


@dataclass(frozen=True, kw_only=True)
class SupercarsStep(Step):
    """One turn, or the lining up of the grid."""

    grid: Cars = ()  # every car, from pole backwards, once lots are drawn
    turn: dict[CarName, Order] = field(default_factory=dict)
    weather: WeatherCardId | None = None  # the card turned up in it
    expect: SupercarsExpect | None = None

    def problems(self) -> Faults:
        if self.grid and (self.turn or self.weather):
            yield "grid", "a step lines up the grid or plays a turn, not both", "make it two steps"


@dataclass(frozen=True, kw_only=True)
class SupercarsScenario(Scenario):
    """A World Supercars position, some turns, and what should come of them."""

    weather: WeatherId | None = None  # as it begins; Dry by default
    turned: tuple[WeatherCardId, ...] = ()  # the Weather cards that are already out of the deck
    cars: dict[Name, Supercar]
    steps: tuple[SupercarsStep, ...] = ()
    expect: SupercarsExpect | None = None
