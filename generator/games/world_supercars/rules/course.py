"""What stays the same for a whole race: the circuit, the costs and the options."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from generator.games.world_supercars.model.game import MPH_PER_SPACE, WorldSupercars
from generator.games.world_supercars.rules.pace_chart import PaceChart
from generator.games.world_supercars.rules.state import Car
from generator.racing.model.circuit import PIT_LANE, Arrow, Circuit

CONTACT_RACES = ("stock-car", "dodgems")


class Course:
    def __init__(self, game: WorldSupercars, circuit: Circuit, options: tuple[str, ...]) -> None:
        self.game, self.circuit, self.options = game, circuit, options
        self.costs, self.spaces = game.costs, circuit.spaces
        self.weathers = {weather.id: weather for weather in game.weathers}
        self.arrow_from = {arrow.spaces[0]: arrow for arrow in circuit.arrows}
        self.pit_lane = {name for name, space in self.spaces.items() if space.lane == PIT_LANE}
        self.contact = next((option for option in CONTACT_RACES if option in options), None)
        self.pace_chart = PaceChart(game, circuit)
        self.second_line = circuit.second_line or circuit.rows // 2

    def ground(self, name: str) -> str:
        """One name for a space, though both roads have their own for the crossover's centre."""
        twin = self.spaces[name].twin
        return min(name, twin) if twin else name

    def holders(self, cars: Iterable[Car]) -> dict[str, str]:
        """Whose car is on each space, under each of that space's names."""
        return {name: car.name for car in cars for name in (car.at, self.spaces[car.at].twin) if name}

    def rows_from_line(self, name: str, line: int) -> int:
        return (self.spaces[name].row - line - 1) % self.circuit.rows + 1

    def progress(self, car: Car) -> int:
        return car.lap * self.circuit.rows + self.rows_from_line(car.at, car.line)

    def running_order(self, cars: Iterable[Car]) -> list[Car]:
        def rank(car: Car) -> tuple[int, int, bool, int]:
            space = self.spaces[car.at]
            outward = -1 if space.row in self.circuit.reversed_rows else 1
            return -self.progress(car), -car.speed, car.at not in self.pit_lane, outward * ord(space.lane)

        return sorted(cars, key=rank)

    def tyre_cost(self, speed: int, limit: int) -> int:
        """A limit that is no multiple of 20 charges for the part of a step too."""
        return max(0, -((limit - speed) // MPH_PER_SPACE)) * self.costs.corner_tyres

    @cached_property
    def steps_to_crossover(self) -> dict[str, int]:
        steps = {name: 0 for name, space in self.spaces.items() if space.crossover}
        if not steps:
            return steps
        before: dict[str, list[str]] = {name: [] for name in self.spaces}
        for space in self.spaces.values():
            for name in space.steps:
                before[name].append(space.name)
        queue = list(steps)
        while queue:  # Brython's `for` would not see what is appended meanwhile
            name = queue.pop(0)
            for earlier in before[name]:
                if earlier not in steps:
                    steps[earlier] = steps[name] + 1
                    queue.append(earlier)
        return steps


def rest_of(arrow: Arrow, name: str) -> tuple[str, ...]:
    """The spaces of an arrow that lie beyond this one."""
    return arrow.spaces[arrow.spaces.index(name) + 1 :]
