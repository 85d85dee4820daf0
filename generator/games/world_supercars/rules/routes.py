"""Every way that a car can drive a distance through traffic, and the Tyre points that each costs."""

from __future__ import annotations

from dataclasses import dataclass

from generator.games.world_supercars.model.game import Weather
from generator.games.world_supercars.rules.course import Course, rest_of
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.weather import limit_of
from generator.racing.model.circuit import Arrow

Path = tuple[str, ...]
# All that a route's past does to its future: its space, the spaces of an arrow that it has undertaken to
# follow, its last corner, what it has paid there, and whether it has turned into the pit lane.
_Node = tuple[str, Path, "int | None", int, bool]
# Its Tyre points, its lane changes, its path and its arrow.
_Past = tuple[int, int, Path, "Arrow | None"]


@dataclass(frozen=True)
class Traffic:
    holders: dict[str, str]  # whose car is on each space that is in the way
    pit_passing: bool = True
    boxed_in: bool = False  # so the counters of its crossover group are left out


@dataclass(frozen=True)
class Way:
    path: Path
    tyres: int  # in full, even if the car would spin for want of them
    pits: bool  # it turns into the pit lane
    on_arrow: bool = False  # it ends partway along one
    hit: str | None = None  # the car that it ends on


class Road:
    """The road ahead of one car, for a move of so many steps at its speed."""

    def __init__(self, course: Course, weather: Weather, car: Car, steps: int, traffic: Traffic) -> None:
        self.course, self.weather, self.car, self.steps, self.traffic = course, weather, car, steps, traffic
        self.may_pit = car.speed <= course.costs.pit_speed

    def blocker(self, name: str, step: int) -> str | None:
        """The car that stops this step, counted from 1, from entering a space."""
        holder = self.traffic.holders.get(name)
        if holder and step < self.steps and self.traffic.pit_passing and name in self.course.pit_lane:
            return None
        return holder

    def exits(self, name: str) -> Path:
        steps = self.course.spaces[name].steps
        return steps if self.may_pit else tuple(step for step in steps if step not in self.course.pit_lane)

    def is_clear(self, begun: Path) -> bool:
        """Whether these first steps can be driven without meeting a car."""
        steps = enumerate(zip((self.car.at, *begun), begun, strict=False), 1)
        return all(name in self.exits(here) and not self.blocker(name, step) for step, (here, name) in steps)

    def ways(self, begun: Path = ()) -> list[Way]:
        """Ways that start as `begun` does, among them the cheapest to each space and to each car in the way.

        An arrow's price depends on the rest of the route. So the search forks at an arrow: one branch
        undertakes to follow it and pays its prices, while the other stays free and pays the spaces' own.
        """
        car, hits = self.car, []
        nodes: dict[_Node, _Past] = {}
        if self.steps or not car.arrow:  # it takes a step to leave an arrow
            nodes[car.at, (), None, 0, False] = (car.debt, 0, (), None)
        if car.arrow:
            nodes[car.at, rest_of(car.arrow, car.at), None, 0, False] = (0, 0, (), car.arrow)
        for step in range(1, self.steps + 1):
            reached: dict[_Node, _Past] = {}
            for node, past in nodes.items():
                for name in begun[step - 1 : step] or self.exits(node[0]):
                    if holder := self.blocker(name, step):
                        hits.append(Way((*past[2], name), past[0], node[4], hit=holder))
                    elif not node[1] or node[1][0] == name:
                        self._enter(reached, node, past, name, past[3] if node[1] else None)
                        if not node[1] and name in self.course.arrow_from:
                            self._enter(reached, node, past, name, self.course.arrow_from[name])
            nodes = reached
        ends = sorted(nodes.items(), key=lambda end: end[1][:2])
        return [Way(past[2], past[0], node[4], bool(node[1])) for node, past in ends] + hits

    def _enter(
        self, reached: dict[_Node, _Past], node: _Node, past: _Past, name: str, arrow: Arrow | None
    ) -> None:
        course = self.course
        here, _, corner, paid, pits = node
        tyres, space = past[0], course.spaces[name]
        limit = limit_of(space, self.weather, arrow)
        if limit is not None:
            if space.corner != corner:
                corner, paid = space.corner, 0
            due = course.tyre_cost(self.car.speed, limit)
            if due > paid:
                tyres, paid = tyres + due - paid, due
        pits = pits or (name in course.pit_lane and here not in course.pit_lane)
        onward = (name, rest_of(arrow, name) if arrow else (), corner, paid, pits)
        swerves = past[1] + (space.lane != course.spaces[here].lane)
        best = reached.get(onward)
        if best is None or (tyres, swerves) < best[:2]:
            reached[onward] = (tyres, swerves, (*past[2], name), arrow)
