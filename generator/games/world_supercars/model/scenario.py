"""A World Supercars scenario."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from generator.games.world_supercars.model.game import Faults, Lead, Mph, Points, WeatherId
from generator.model.fields import Between, CarName, Cars, Count, Form, Name, Ref, SpaceName, Spaces
from generator.model.problems import NOWHERE, Origin
from generator.racing.model.scenario import Expect, Scenario, SeasonSoFar, Status, Step

WeatherCardId = Annotated[str, Ref("weather")]


@dataclass(frozen=True, kw_only=True)
class Supercar:
    """A car, as it is placed or as it should be found."""

    SHORTHAND: ClassVar[str] = "at"

    at: SpaceName | None = None
    lap: Annotated[Count | None, "1 by default, 0 on the grid"] = None
    status: Status | None = None
    place: Annotated[Count | None, "its final position"] = None
    model: Annotated[str | None, Ref("model"), "`standard` by default"] = None
    speed: Mph | None = None
    tyres: Annotated[Points | None, "full by default"] = None
    brakes: Points | None = None
    engine: Points | None = None
    spun: Annotated[bool | None, "true until it next moves off"] = None
    parked: Annotated[bool | None, "it takes no orders"] = None
    sprayed: Annotated[bool | None, "it may not speed up in the coming turn"] = None
    on_arrow: Annotated[bool | None, "by default, true only on an arrow's first space"] = None
    arrow_debt: Annotated[Count | None, "the Tyre points that its arrow has saved it so far"] = None
    staggered: Annotated[
        bool | None, "it races from the second line; by default, if it is on lap 0 behind that"
    ] = None
    stalled: Annotated[
        bool | None, "the crossover spun it before it could move off, so it is waved through"
    ] = None
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class SupercarsExpect(Expect):
    """What should be found. Only what is listed is compared."""

    cars: dict[CarName, Supercar] = field(default_factory=dict)
    moved: Annotated[Cars | None, "the order in which cars moved in the last turn"] = None
    weather: WeatherId | None = None
    scores: Annotated[dict[Name, int] | None, "in a season: for this race, once it is over"] = None
    totals: Annotated[dict[Name, int] | None, "for the season, this race included"] = None
    standings: Annotated[tuple[Name, ...] | None, Form("words"), "the season's table, best first"] = None


@dataclass(frozen=True, kw_only=True)
class Order:
    """One car's turn."""

    speed: int
    brake: Annotated[Count | None, "late braking, in steps of 20 mph"] = None
    path: Annotated[Spaces, "the whole route intended"] = ()


@dataclass(frozen=True, kw_only=True)
class CarCorrection:
    """What is put right about a car. The rest stays as it is."""

    SHORTHAND: ClassVar[str] = "at"

    at: SpaceName | None = None
    lap: Annotated[Count | None, "by default, it goes to its new space the short way"] = None
    speed: Mph | None = None
    tyres: Points | None = None
    brakes: Points | None = None
    engine: Points | None = None


@dataclass(frozen=True, kw_only=True)
class SupercarsCorrection:
    """What the players put right, from now on."""

    cars: dict[CarName, CarCorrection] = field(default_factory=dict)
    weather: WeatherId | None = None
    rivals: Annotated[Cars, "the cars that the rival rules take over"] = ()


@dataclass(frozen=True, kw_only=True)
class SupercarsStep(Step):
    """One turn, the lining up of the grid, or a correction."""

    grid: Annotated[Cars, "every car, from pole backwards, once lots are drawn"] = ()
    turn: dict[CarName, Order] = field(default_factory=dict)
    weather: Annotated[WeatherCardId | None, "the card turned up in it"] = None
    correct: SupercarsCorrection | None = None
    expect: SupercarsExpect | None = None

    def problems(self) -> Faults:
        if self.grid and (self.turn or self.weather):
            yield "grid", "a step lines up the grid or plays a turn, not both", "make it two steps"
        if self.correct and (self.grid or self.turn or self.weather):
            yield "correct", "a correction is a step of its own", "make it two steps"
        if self.correct and not (
            self.correct.weather
            or self.correct.rivals
            or any(car != CarCorrection() for car in self.correct.cars.values())
        ):
            yield "correct", "this corrects nothing", "give 'weather', 'rivals', or something of a car's"


@dataclass(frozen=True, kw_only=True)
class RivalPace:
    """How hard the rivals race in one race."""

    SHORTHAND: ClassVar[str] = "lead"

    lead: Annotated[Lead, "a rival chases while it leads the best-placed player by fewer rows than this"]
    catch_up: Annotated[int | None, Between(1, 99), "rows behind, for a slipstream anywhere"] = None


@dataclass(frozen=True, kw_only=True)
class SupercarsScenario(Scenario):
    """A World Supercars position, some turns, and what should come of them."""

    weather: Annotated[WeatherId | None, "as it begins; Dry by default"] = None
    turned: Annotated[tuple[WeatherCardId, ...], "the Weather cards that are already out of the deck"] = ()
    cars: dict[Name, Supercar]
    season: SeasonSoFar | None = None
    pace: Annotated[RivalPace | None, "the rivals'; by default, a fixed figure for the level"] = None
    steps: tuple[SupercarsStep, ...] = ()
    expect: SupercarsExpect | None = None
