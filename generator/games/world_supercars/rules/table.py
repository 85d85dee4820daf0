"""The table while one step is played: the only thing here that changes, and it lasts for just that step."""

from __future__ import annotations

from dataclasses import replace

from generator.games.world_supercars.model.game import Weather
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.routes import Way
from generator.games.world_supercars.rules.state import Car, State
from generator.model.words import counted
from generator.racing.engine.trace import Trace


class Table:
    def __init__(self, course: Course, state: State, *, traced: bool = False) -> None:
        self.course, self.before = course, state
        self.trace = Trace(self.state, on=traced)
        self.tell = self.trace.tell
        self.cars = {car.name: car for car in state.cars}
        self.weather: Weather = course.weathers[state.weather]
        self.turned = state.turned
        self.order: tuple[str, ...] | None = None  # in which the cars move; None until speeds are shown
        self.group: tuple[str, ...] = ()  # the crossover's, parked cars included
        self.moved: tuple[str, ...] = ()
        self.ended = False  # only the Weather card is left
        self.driven: dict[str, int] = {}  # how many spaces each car has driven in this turn
        self.stalled = {car.name for car in state.cars if car.stalled}  # as the turn began
        self.in_water: set[str] = set()  # as the turn began
        self.towed: set[str] = set()  # they have earned a slipstream
        self.untowed: dict[str, str] = {}  # why not, for those that began directly behind a car
        self.spun: set[str] = set()  # in this turn, which is over for them
        self.knocked: set[str] = set()  # in this turn, by a dodgem
        self.serviced: tuple[str, ...] = ()  # in this turn, at a pit box
        self.tyres_spent = 0  # by any car, since this table was made or copied
        self.hit = False  # one car has met another, likewise
        self.searches: dict[tuple[object, ...], list[Way]] = {}  # the routes found since a car last moved

    def copy(self, *, traced: bool = False) -> Table:
        """A table to play on from here, which leaves this one as it is."""
        copy = Table(self.course, self.before, traced=traced)
        copy.trace.entries += self.trace.entries if traced else []
        copy.cars, copy.driven, copy.searches = dict(self.cars), dict(self.driven), self.searches
        copy.order, copy.group, copy.moved, copy.ended = self.order, self.group, self.moved, self.ended
        copy.in_water, copy.towed, copy.untowed = set(self.in_water), set(self.towed), dict(self.untowed)
        copy.spun, copy.knocked, copy.serviced = set(self.spun), set(self.knocked), self.serviced
        return copy

    def state(self) -> State:
        cars, before = tuple(self.cars.values()), self.before
        return State(cars, self.weather.id, self.turned, self.moved, before.pace, before.season)

    def racing(self) -> list[Car]:
        return [car for car in self.cars.values() if car.status == "racing"]

    def drivers(self) -> list[Car]:
        """The cars that take a turn."""
        return [car for car in self.racing() if not car.parked]

    def put(self, car: Car) -> None:
        self.cars[car.name] = car

    def spend_tyres(self, name: str, points: int) -> None:
        """As many of these as the car has."""
        car = self.cars[name]
        points = min(points, car.tyres)
        self.tyres_spent += points
        self.put(replace(car, tyres=car.tyres - points))

    def tell_of(self, name: str, rule: str, text: str) -> None:
        """Tell of one car, and point at where it stands."""
        self.tell(rule, text, name, (self.cars[name].at,))

    def spin(self, name: str) -> None:
        if name in self.spun:
            return
        car = self.cars[name]
        self.spun.add(name)
        self.put(replace(car, speed=0, spun=True, arrow=None, debt=0))
        self.tell_of(name, "spun-car", f"{name} spins on {car.at} and is at 0 mph.")
        if car.arrow or car.debt:
            owed = (
                f", and cancels the {counted(car.debt, 'Tyre point')} that it had saved" if car.debt else ""
            )
            self.tell_of(name, "arrow-spin", f"The spin takes {name} off the arrow{owed}.")
        if self.course.spaces[car.at].box:
            self.tell_of(name, "no-service", f"{name} has spun on a pit box, so nothing is renewed.")
