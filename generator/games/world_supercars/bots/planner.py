"""How many turns a car still needs from any space and speed, on an empty track.

Planning with the three stocks in the state would be far too slow. So wear is given a price in turns, and
the race is solved backwards from the finish for each of a few price lists. A car with some stocks is then
judged by the list that is worst for it once those stocks are credited: a Lagrangian bound. An empty stock
makes its highest price count and a full one its lowest, so a car spreads its wear over the race and spends
the rest late.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from operator import add, sub

from generator.games.world_supercars.model.game import MPH_PER_SPACE, CarModel, Weather
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.routes import Road, Traffic, Way
from generator.games.world_supercars.rules.speeds import legal_changes
from generator.games.world_supercars.rules.state import Car, fresh_car
from generator.games.world_supercars.rules.weather import is_water

_PRICE_LISTS = tuple(product((0.04, 0.22, 1.2), repeat=3))  # turns for a Tyre, Brake and Engine point
_LAPS_AHEAD = 3  # further than this from the finish, every lap is planned alike
_ROW_PAST_THE_LINE = 0.08  # in turns: it settles close finishes
_DEAD_END = array("f", [999.0] * len(_PRICE_LISTS))

Spot = tuple[str, bool]  # a space, and whether the car is on an arrow there
_Turns = Sequence[float]  # under each price list
_Node = tuple[int, Spot, int]  # with the lines still to cross, and a speed


@cache
def _priced(tyres: int, brakes: int, engine: int, turns: int = 0) -> _Turns:
    return [turns + t * tyres + b * brakes + e * engine for t, b, e in _PRICE_LISTS]


def _best(options: Iterable[Iterable[float]]) -> _Turns:
    return array("f", map(min, _DEAD_END, _DEAD_END, *options))


class Atlas:
    """The ways over an empty circuit in one weather, which are the same for every model."""

    def __init__(self, course: Course, weather: Weather) -> None:
        self.course, self.weather = course, weather
        self._arrows = {name: arrow for arrow in course.circuit.arrows for name in arrow.spaces[:-1]}
        self.spots = [(name, False) for name in course.spaces] + [(name, True) for name in self._arrows]
        self._ways: dict[tuple[Spot, int, int], list[Way]] = {}

    def ways(self, spot: Spot, speed: int, extra: int = 0) -> list[Way]:
        """The cheapest to each spot."""
        if (spot, speed, extra) not in self._ways:
            car = fresh_car("", self.course.game.models[0], spot[0])
            car = replace(car, speed=speed, arrow=self._arrows[spot[0]] if spot[1] else None)
            road = Road(self.course, self.weather, car, speed // MPH_PER_SPACE + extra, Traffic({}))
            cheapest = {(way.path[-1:], way.on_arrow): way for way in reversed(road.ways())}
            self._ways[spot, speed, extra] = list(cheapest.values())
        return self._ways[spot, speed, extra]


class Foresight:
    """One model's outlook on the rest of the race, to one finish line."""

    def __init__(self, atlas: Atlas, model: CarModel, line: int) -> None:
        self.atlas, self.course, self.model = atlas, atlas.course, model
        self._along = {name: self.course.rows_from_line(name, line) for name in self.course.spaces}
        self._speeds = range(0, model.top_speed + 1, MPH_PER_SPACE)
        self._changes: dict[tuple[bool, bool], dict[int, list[tuple[int, _Turns]]]] = {}
        self._turns: dict[_Node, _Turns] = {}
        backwards = sorted(atlas.spots, key=lambda spot: -self._along[spot[0]])
        for lines in range(1, min(self.course.circuit.laps, _LAPS_AHEAD) + 2):
            for spot in backwards:
                self._solve(lines, spot)

    def turns_left(self, car: Car, end: Spot, speed: int, stocks: tuple[int, int, int]) -> float:
        """For a car that moves on from where it is to this spot, and then has this speed and these stocks."""
        lines = min(self.course.circuit.laps - car.lap, _LAPS_AHEAD) + 1
        return float(max(map(sub, self._after(lines, car.at, end, speed), _priced(*stocks))))

    def _after(self, lines: int, start: str, end: Spot, speed: int) -> _Turns:
        along = self._along[end[0]]
        if along < self._along[start]:
            lines -= 1
        if lines <= 0:
            return [-_ROW_PAST_THE_LINE * along] * len(_PRICE_LISTS)
        return self._turns.get((lines, end, speed), _DEAD_END)

    def _solve(self, lines: int, spot: Spot) -> None:
        # Standing still never helps on an empty track, so every move leads to a spot that is already solved.
        moving = {speed: _best(self._moves(lines, spot, speed)) for speed in self._speeds if speed}
        for speed, changes in self._changes_at(spot[0]).items():
            self._turns[lines, spot, speed] = _best(map(add, moving[to], cost) for to, cost in changes)

    def _moves(self, lines: int, spot: Spot, speed: int) -> Iterator[Iterable[float]]:
        for way in self.atlas.ways(spot, speed):
            end = way.path[-1]
            after = self._after(
                lines, spot[0], (end, way.on_arrow), 0 if self.course.spaces[end].box else speed
            )
            yield map(add, after, _priced(way.tyres, 0, 0)) if way.tyres else after

    def _changes_at(self, name: str) -> dict[int, list[tuple[int, _Turns]]]:
        """From each speed, those that may be declared, with the price of the change and the turn."""
        course, weather = self.course, self.atlas.weather
        space = course.spaces[name]
        kind = (is_water(space, weather), course.pit_lane.issuperset(space.steps))
        if kind not in self._changes:
            car = fresh_car("", self.model, name)
            self._changes[kind] = {
                speed: [
                    (change.speed, _priced(0, change.brakes, change.engine, 1))
                    for change in legal_changes(course, weather, replace(car, speed=speed))
                    if change.speed
                ]
                for speed in self._speeds
            }
        return self._changes[kind]


class Notebook:
    """What the bots have worked out about one course. It fills as they ask, and no answer ever changes."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self._atlases = {name: Atlas(course, weather) for name, weather in course.weathers.items()}
        self._foresights: dict[tuple[str, str, int], Foresight] = {}

    def foresight(self, car: Car, weather: Weather) -> Foresight:
        key = (weather.id, car.model.id, car.line)
        if key not in self._foresights:
            self._foresights[key] = Foresight(self._atlases[weather.id], car.model, car.line)
        return self._foresights[key]
