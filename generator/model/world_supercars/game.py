"""World Supercars' content."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal

from generator.model.fields import Between, Colour, Copies, Defines, Name, Prose
from generator.model.game import Game
from generator.model.icons import Emblem, Icon
from generator.model.problems import NOWHERE, Origin

MPH_PER_SPACE = 20

Mph = Annotated[int, Between(0, 400)]
Points = Annotated[int, Between(0, 20)]


@dataclass(frozen=True, kw_only=True)
class CarModel:
    """A car's specification."""

    id: Annotated[str, Defines("model")]
    name: Name
    text: Prose = ""  # its character
    start_speed: Mph
    acceleration: Mph
    deceleration: Mph
    top_speed: Mph
    tyres: Points
    brakes: Points
    engine: Points
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Livery:
    """One player's colours."""

    id: Annotated[str, Defines("livery")]
    name: Name
    colour: Colour
    emblem: Emblem
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class WeatherCard:
    """A design of Weather card."""

    id: Annotated[str, Defines("weather")]
    name: Name
    copies: Copies = 1
    change: Annotated[int, Between(-2, 2)]  # steps toward Storm
    icon: Icon
    text: Prose
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Weather:
    """A state of the weather, and what it does."""

    id: Literal["dry", "wet", "storm"]
    name: Name
    text: Prose


@dataclass(frozen=True, kw_only=True)
class WorldSupercars(Game):
    """World Supercars' content."""

    models: tuple[CarModel, ...]
    liveries: tuple[Livery, ...]
    weathers: tuple[Weather, ...]
    weather_cards: tuple[WeatherCard, ...]
