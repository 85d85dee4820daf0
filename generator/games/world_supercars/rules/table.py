"""The table while one step is played: the only thing here that changes, and it lasts for just that step."""

from __future__ import annotations

from dataclasses import replace

from generator.engine.trace import Entry
from generator.games.world_supercars.model.game import Weather
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.state import Car, State
from generator.model.words import counted


class Table:
    def __init__(self, course: Course, state: State, traced: bool = True) -> None:
        self.course, self.before, self.traced = course, state, traced
        self.cars = {car.name: car for car in state.cars}
        self.weather: Weather = course.weathers[state.weather]
        self.turned = state.turned
        self.moved: tuple[str, ...] = ()
        self.driven: dict[str, int] = {}  # how many spaces each car has driven in this turn
        self.in_water: set[str] = set()  # as the turn began
        self.towed: set[str] = set()  # they have earned a slipstream
        self.spun: set[str] = set()  # in this turn, which is over for them
        self.knocked: set[str] = set()  # in this turn, by a dodgem
        self.entries: list[Entry] = []

    def state(self) -> State:
        return State(tuple(self.cars.values()), self.weather.id, self.turned, self.moved)

    def racing(self) -> list[Car]:
        return [car for car in self.cars.values() if car.status == "racing"]

    def put(self, car: Car) -> None:
        self.cars[car.name] = car

    def tell(self, rule: str, text: str, car: str | None = None, spaces: tuple[str, ...] = ()) -> None:
        if self.traced:
            self.entries.append(Entry(rule, text, self.state(), car, spaces))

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
