"""A World Supercars scenario."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from generator.model.fields import CarName, Cars, Count, Name, Ref, SpaceName, Spaces
from generator.model.problems import NOWHERE, Origin
from generator.model.scenario import Expect, Scenario, Status, Step
from generator.model.world_supercars.game import Mph, Points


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
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class SupercarsExpect(Expect):
    """What should be found. Only what is listed is compared."""

    cars: dict[CarName, Supercar] = field(default_factory=dict)
    moved: Cars | None = None  # the order in which cars moved in the last turn


@dataclass(frozen=True, kw_only=True)
class Order:
    """One car's turn."""

    speed: int
    brake: Count = 0  # late braking, in steps of 20 mph
    path: Spaces = ()  # the whole route intended


@dataclass(frozen=True, kw_only=True)
class SupercarsStep(Step):
    """One turn."""

    turn: dict[CarName, Order]
    weather: Annotated[str, Ref("weather")] | None = None  # the card turned up in it
    expect: SupercarsExpect | None = None


@dataclass(frozen=True, kw_only=True)
class SupercarsScenario(Scenario):
    """A World Supercars position, some turns, and what should come of them."""

    cars: dict[Name, Supercar]
    steps: tuple[SupercarsStep, ...] = ()
    expect: SupercarsExpect | None = None
