"""World Supercars' content."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from generator.model.fields import Between, Colour, Copies, Count, Defines, Name, Prose
from generator.model.icons import Emblem, Icon
from generator.model.pictures import Art, PictureFile
from generator.model.problems import NOWHERE, Origin, input_error
from generator.racing.game import RacingGame
from generator.racing.model.drivers import Driver, Entrant, entrant

MPH_PER_SPACE = 20
HIGHEST_START_SPEED = 100
DEFAULT_MODEL = "standard"
SEASON_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)  # for a folder that was copied before there were seasons
STOCKS = {"tyres": "Tyres", "brakes": "Brakes", "engine": "Engine"}

Mph = Annotated[int, Between(0, 400)]
Points = Annotated[int, Between(0, 20)]
Lead = Annotated[int, Between(-99, 99)]
WeatherId = Literal["dry", "wet", "storm"]

Faults = Iterator[tuple[str, str, str]]


def uneven_speeds(owner: object, names: tuple[str, ...], least: int = 0) -> Faults:
    """The fields that are not a whole number of spaces, or are too low."""
    for name in names:
        mph = getattr(owner, name)
        if mph is not None and (mph % MPH_PER_SPACE or mph < least):
            nearest = max(least, round(mph / MPH_PER_SPACE) * MPH_PER_SPACE)
            need = f"a multiple of {MPH_PER_SPACE} mph" + (f", and at least {least}" if least else "")
            yield name, f"{name.replace('_', '-')} is {mph}, but must be {need}", f"try {nearest}"


@dataclass(frozen=True, kw_only=True)
class CarModel:
    """A car's specification."""

    id: Annotated[str, Defines("model")]
    name: Name
    text: Annotated[Prose, "its character"] = ""
    start_speed: Annotated[Mph, "its speed as it moves off from rest; at most 100"]
    acceleration: Annotated[Mph, "what it may gain in a turn for free"]
    deceleration: Annotated[Mph, "what it may shed in a turn for free"]
    top_speed: Mph
    tyres: Annotated[Points, "spent on corners taken too fast"]
    brakes: Annotated[Points, "spent on slowing beyond its Deceleration, and on late braking"]
    engine: Annotated[Points, "spent on speeding up beyond its Acceleration"]
    origin: Origin = NOWHERE

    def problems(self) -> Faults:
        speeds = ("start_speed", "acceleration", "deceleration", "top_speed")
        yield from uneven_speeds(self, speeds, MPH_PER_SPACE)
        if self.start_speed > HIGHEST_START_SPEED:
            cause = f"a Start Speed of {self.start_speed} mph is too high"
            yield "start_speed", cause, f"use {HIGHEST_START_SPEED} or less"
        elif self.start_speed > self.top_speed:
            cause = f"a Start Speed of {self.start_speed} mph is over the Top Speed of {self.top_speed}"
            yield "start_speed", cause, "lower it, or raise top-speed"


@dataclass(frozen=True, kw_only=True)
class Costs:
    """The rules' prices and limits."""

    corner_tyres: Annotated[int, Between(1, 20), "Tyre points for each 20 mph over a corner's limit"]
    slipstream: Annotated[int, Between(1, 5), "the spaces that a slipstream adds"]
    pit_speed: Annotated[Mph, "the limit for a move that enters a pit-lane space"]
    water_change: Annotated[Mph, "how far a car in water may change speed, and its speed from rest"]
    water_brakes: Annotated[int, Between(1, 20), "Brake points for each 20 mph shed in water"]
    spray_loss: Annotated[Mph, "what a sprayed car loses"]
    ram_loss: Annotated[Mph, "what a Stock Car rammer loses"]
    ram_tyres: Annotated[Points, "the Tyre points that it loses"]
    origin: Origin = NOWHERE

    def problems(self) -> Faults:
        yield from uneven_speeds(self, ("pit_speed", "water_change"), MPH_PER_SPACE)
        yield from uneven_speeds(self, ("spray_loss", "ram_loss"))


@dataclass(frozen=True, kw_only=True)
class Leads:
    """The lead in rows at which a rival stops chasing. A level left out has each circuit's pace."""

    easy: Lead | None = None
    normal: Lead | None = None
    hard: Lead | None = None
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Rivals:
    """The figures on the rival card."""

    start_speed: Mph
    acceleration: Mph
    top_speed: Annotated[Mph, "the highest pace on a pace chart"]
    cruising_speed: Annotated[Mph, "the most that a rival does when it is not chasing"]
    tyres: Annotated[int, Between(1, 10), "each pays for one push"]
    lead: Leads = field(default_factory=Leads)
    origin: Origin = NOWHERE

    def problems(self) -> Faults:
        speeds = ("start_speed", "acceleration", "top_speed", "cruising_speed")
        yield from uneven_speeds(self, speeds, MPH_PER_SPACE)


@dataclass(frozen=True, kw_only=True)
class Livery:
    """One player's colours."""

    id: Annotated[str, Defines("livery")]
    name: Name
    colour: Colour
    emblem: Emblem | PictureFile
    drivers: Annotated[tuple[Driver, ...], "one, for its one car"] = ()
    origin: Origin = NOWHERE

    def problems(self) -> Iterator[tuple[Origin, str, str]]:
        for driver in self.drivers[1:2]:
            yield driver.origin, f"{self.name} has one car", "list one driver"


@dataclass(frozen=True, kw_only=True)
class WeatherCard:
    """A design of Weather card."""

    id: Annotated[str, Defines("weather")]
    name: Name
    copies: Copies = 1
    change: Annotated[int, Between(-2, 2), "steps toward Storm"]
    icon: Icon
    art: Art = None
    text: Prose
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Weather:
    """A state of the weather, and what it does."""

    id: WeatherId
    name: Name
    text: Prose
    slower: Annotated[Mph, "how much lower every corner and arrow limit is, down to 20 mph"] = 0
    flooded: Annotated[bool, "every corner space counts as water"] = False
    origin: Origin = NOWHERE

    def problems(self) -> Faults:
        yield from uneven_speeds(self, ("slower",))


@dataclass(frozen=True, kw_only=True, repr=False)
class WorldSupercars(RacingGame):
    """World Supercars' content."""

    SITE_PAGES = (*RacingGame.SITE_PAGES, "cars", "liveries", "weather")

    costs: Costs
    models: tuple[CarModel, ...]
    liveries: tuple[Livery, ...]
    weathers: Annotated[tuple[Weather, ...], "from the driest, in which a race starts"]
    weather_cards: tuple[WeatherCard, ...]
    rivals: Annotated[Rivals | None, "without it, nobody can race against rivals"] = None
    points: Annotated[
        tuple[Annotated[int, Between(0, 999)], ...], Between(1, 60), "in a season, by place"
    ] = SEASON_POINTS
    stand_in: Annotated[Count, "in a season, the points that a car loses when someone else drives it"] = 2

    def problems(self) -> Iterator[tuple[str | Origin, str, str]]:
        yield from super().problems()
        if all(model.id != DEFAULT_MODEL for model in self.models):
            yield (
                "models",
                f"no car model has the id '{DEFAULT_MODEL}'",
                "add it: scenarios use it by default",
            )
        if len(self.liveries) < self.most_players:
            cause = f"{len(self.liveries)} liveries are too few for {self.most_players} players"
            yield "liveries", cause, "add a livery, or lower most-players"
        if [weather.id for weather in self.weathers] != ["dry", "wet", "storm"]:
            yield "weathers", "the weathers must be dry, wet and storm", "list each once, in that order"
        if not self.weather_cards:
            yield "weather_cards", "there are no Weather cards", "add at least one"

    def model_of(self, model_id: str | None, *, rival: bool = False) -> CarModel:
        """Whatever its model, a rival has the rival card's figures."""
        model = next(model for model in self.models if model.id == (model_id or DEFAULT_MODEL))
        if not rival:
            return model
        card = self.require_rivals()
        return replace(
            model,
            name="rival",
            start_speed=card.start_speed,
            acceleration=card.acceleration,
            top_speed=card.top_speed,
            tyres=card.tyres,
        )

    def require_rivals(self) -> Rivals:
        if self.rivals is None:
            fix = "copy rivals.yaml, and the last chapter of rules.yaml, from a new 'pitboard init'"
            raise input_error(f"this {self.title} content has no rivals", fix)
        return self.rivals

    @property
    def seats(self) -> tuple[Livery, ...]:
        return self.liveries

    def entrants(self) -> Iterator[Entrant]:
        return (
            entrant(each.id, each.id, number, each.drivers) for number, each in enumerate(self.liveries, 1)
        )

    @property
    def usual_players(self) -> int:
        return max(self.fewest_players, min(6, self.most_players))
