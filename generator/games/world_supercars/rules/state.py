"""A race at one moment."""

from __future__ import annotations

from dataclasses import dataclass

from generator.games.world_supercars.model.game import CarModel, WeatherId
from generator.games.world_supercars.model.scenario import RivalPace
from generator.model.words import counted
from generator.racing.engine import trace
from generator.racing.model.circuit import Arrow
from generator.racing.model.scenario import SeasonSoFar, Status

_ANY_PACE = RivalPace(lead=0)  # for a state with no rival


@dataclass(frozen=True, kw_only=True)
class Car:
    name: str
    model: CarModel
    at: str  # "" until it is placed; a finished car keeps the space where it stopped
    tyres: int
    brakes: int
    engine: int
    speed: int = 0
    lap: int = 1
    line: int = 0  # the last row before its own finish line; 0 for the main one
    status: Status = "racing"
    place: int | None = None
    parked: bool = False
    rival: bool = False  # the rival card drives it, and its model has that card's figures
    spun: bool = False
    sprayed: bool = False
    stalled: bool = False  # in the last turn the crossover group spun it before it could move off
    arrow: Arrow | None = None  # the one that it is partway along
    debt: int = 0  # the Tyre points that this arrow has saved it


@dataclass(frozen=True)
class State(trace.State):
    cars: tuple[Car, ...]
    weather: WeatherId = "dry"
    turned: tuple[str, ...] = ()  # the Weather cards that are out of the deck
    moved: tuple[str, ...] = ()  # in this turn or, between turns, in the last
    pace: RivalPace = _ANY_PACE
    season: SeasonSoFar | None = None


def fresh_car(name: str, model: CarModel, at: str = "") -> Car:
    return Car(name=name, model=model, at=at, tyres=model.tyres, brakes=model.brakes, engine=model.engine)


def spent(points: int, kind: str, stock: int) -> str:
    """A payment and what it leaves: "2 Tyre points (5 - 2 = 3 left)"."""
    return f"{counted(points, kind + ' point')} ({stock} - {points} = {stock - points} left)"
