"""Drivers that pick the legal choice that leaves them the fewest turns to the finish."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from generator.games.world_supercars.bots.hazards import path_risk, speed_risk
from generator.games.world_supercars.bots.planner import Foresight, Notebook
from generator.games.world_supercars.model.game import MPH_PER_SPACE
from generator.games.world_supercars.model.scenario import Order, SupercarsStep
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.pits import serviced
from generator.games.world_supercars.rules.rivals import RivalMove
from generator.games.world_supercars.rules.routes import Path, Way
from generator.games.world_supercars.rules.speeds import Change, legal_changes
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table

# All in turns.
_SPIN = 2.0  # beyond the time that it loses: no bot uses a spin as a brake
_STANDING_STILL = 1.0
_SPACE_GAINED = 0.02  # a car in front has the pick of the road
_RAM = 0.7  # what it is worth to spoil the race of a car ahead
_MISJUDGEMENT = (0.05, 0.45)  # the most by which the best and the worst of drivers misjudge a choice
_HOPELESS = 9999.0


def deal_abilities(names: Iterable[str], chance: Random) -> dict[str, float]:
    """Drivers differ, as players do. With flawless ones, a tenth of a turn would decide every race."""
    return {name: chance.uniform(*_MISJUDGEMENT) for name in names}


class Bots:
    """Every driver, for one turn. None of them looks at another's choice before the rules show it."""

    def __init__(self, notebook: Notebook, abilities: dict[str, float], chance: Random) -> None:
        self.notebook, self.abilities, self.chance = notebook, abilities, chance
        self._orders: dict[str, Order] = {}

    def step(self) -> SupercarsStep:
        """The turn as a scenario writes it."""
        return SupercarsStep(turn=self._orders)

    def speed(self, table: Table, car: Car) -> int:
        foresight = self.notebook.foresight(car, table.weather)
        towed_up_to = _likely_tow(table, car)

        def judged(change: Change) -> float:
            towed = 0 < change.speed <= towed_up_to
            extras = (0, table.course.costs.slipstream) if towed else (0,)
            turns = sum(_prospect(foresight, car, change, extra) for extra in extras) / len(extras)
            return turns + speed_risk(table, car, change.speed) + self._error(car)

        speed = min(legal_changes(table.course, table.weather, car), key=judged).speed
        self._orders[car.name] = Order(speed=speed)
        return speed

    def move(self, outlook: Outlook) -> tuple[int, Path]:
        car = outlook.car
        foresight = self.notebook.foresight(car, outlook.table.weather)

        def judged(choice: tuple[int, Way]) -> float:
            brake, way = choice
            speed, brakes = car.speed - brake * MPH_PER_SPACE, car.brakes - brake * outlook.brake_price
            if way.hit:
                turns = _after_contact(foresight, outlook, way, speed, brakes)
            else:
                turns = _after_way(foresight, car, way, speed, brakes, car.engine)
            return turns + (path_risk(outlook, way.path) if outlook.group else 0) + self._error(car)

        choices = [(brake, way) for brake in outlook.brakings() for way in _considered(outlook, brake)]
        brake, way = min(choices, key=judged)
        self._orders[car.name] = replace(self._orders[car.name], brake=brake or None, path=way.path)
        return brake, way.path

    def witness(self, move: RivalMove) -> None:
        self._orders[move.car.name] = Order(speed=move.plan.speed, path=move.path)

    def _error(self, car: Car) -> float:
        return self.chance.random() * self.abilities[car.name]


def _considered(outlook: Outlook, brake: int) -> list[Way]:
    """Alone, only a way's end and its cost matter. In the crossover group so does how it begins."""
    firsts = outlook.next_steps(brake, ()) if outlook.group else []
    return [way for first in firsts for way in outlook.ways(brake, (first,))] or outlook.ways(brake)


def _likely_tow(table: Table, car: Car) -> int:
    """The highest speed at which the car directly ahead may well give a slipstream."""
    spaces = table.course.spaces
    if not car.speed or spaces[car.at].corner is not None:
        return 0
    leaders = (other for other in table.racing() if other.at in spaces[car.at].ahead and other.speed)
    return next((other.speed + other.model.acceleration for other in leaders), 0)


def _prospect(foresight: Foresight, car: Car, change: Change, extra: int) -> float:
    """The best that a speed promises if the road turns out to be clear."""
    ways = foresight.atlas.ways((car.at, car.arrow is not None), change.speed, extra)
    brakes, engine = car.brakes - change.brakes, car.engine - change.engine
    return min(
        (_after_way(foresight, car, way, change.speed, brakes, engine) for way in ways), default=_HOPELESS
    )


def _after_way(foresight: Foresight, car: Car, way: Way, speed: int, brakes: int, engine: int) -> float:
    spaces = foresight.course.spaces
    if way.tyres > car.tyres:
        corner = next((name for name in way.path if spaces[name].limit is not None), way.path[0])
        return foresight.turns_left(car, (corner, False), 0, (0, brakes, engine)) + _SPIN
    stocks = (car.tyres - way.tyres, brakes, engine)
    if not way.path:
        return foresight.turns_left(car, (car.at, way.on_arrow), speed, stocks) + _STANDING_STILL
    end = way.path[-1]
    if box := spaces[end].box:
        renewed = serviced(foresight.course, replace(car, tyres=stocks[0], brakes=brakes, engine=engine), box)
        speed, stocks = 0, (renewed.tyres, renewed.brakes, renewed.engine)
    return foresight.turns_left(car, (end, way.on_arrow), speed, stocks) - _SPACE_GAINED * len(way.path)


def _after_contact(foresight: Foresight, outlook: Outlook, way: Way, speed: int, brakes: int) -> float:
    car, course = outlook.car, outlook.course
    target = outlook.table.cars[way.hit or ""]
    end, tyres, gain = (car.at, *way.path)[-2], car.tyres - way.tyres, 0.0
    rival = course.progress(target) > course.progress(car) and target.speed > 0
    if not outlook.may_ram(way.path[-1]):
        speed = 0
    elif course.contact == "stock-car":
        speed, tyres, gain = (
            max(0, speed - course.costs.ram_loss),
            tyres - course.costs.ram_tyres,
            _RAM * rival,
        )
    else:
        gain = _RAM * (rival and target.speed > speed)
        end, speed = way.path[-1], min(target.speed, car.model.top_speed)
    if tyres < 0:
        speed, tyres, gain = 0, 0, -_SPIN
    return foresight.turns_left(car, (end, False), speed, (tyres, brakes, car.engine)) - gain
