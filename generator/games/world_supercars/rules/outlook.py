"""What a car faces when its turn to move comes: its distance, whether it is forced, and where it may go."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from generator.games.world_supercars.model.game import MPH_PER_SPACE
from generator.games.world_supercars.rules.routes import Path, Road, Traffic, Way
from generator.games.world_supercars.rules.table import Table


class Outlook:
    """`brake` is always late braking in steps of 20 mph, whatever those cost in Brake points."""

    def __init__(self, table: Table, name: str, traffic: Traffic, group: Sequence[str] = ()) -> None:
        self.table, self.course, self.traffic = table, table.course, traffic
        self.group = group  # the crossover group, if it moves with that
        self.car = table.cars[name]
        self.distance = self.car.speed // MPH_PER_SPACE
        self.brake_price = self.course.costs.water_brakes if name in table.in_water else 1
        self.earned = self.course.costs.slipstream if name in table.towed else 0
        self.extra = self.earned if self.earned and self._free(0, self.distance + self.earned) else 0

    def steps(self, brake: int) -> int:
        return self.distance - brake if brake else self.distance + self.extra

    def road(self, brake: int) -> Road:
        return self._road(brake, self.steps(brake), self.traffic)

    def free_routes(self, brake: int) -> list[Way]:
        """Cheapest first. Those that turn into the pit lane do not count."""
        return self._free(brake, self.steps(brake))

    def pit_routes(self, brake: int) -> list[Way]:
        return [way for way in self._search(brake, self.steps(brake)) if way.pits and not way.hit]

    @cached_property
    def cheapest_alone(self) -> int:
        """The Tyre points that this move would cost on an empty track."""
        ways = self._search(0, self.steps(0), Traffic({}))
        return min((way.tyres for way in ways if not way.pits), default=0)

    @cached_property
    def forced(self) -> bool:
        free = self.free_routes(0)
        return not free or (free[0].tyres > 0 and free[0].tyres > self.cheapest_alone)

    @cached_property
    def late_brakings(self) -> list[int]:
        most = min(self.distance, self.car.brakes // self.brake_price) if self.forced else 0
        return [brake for brake in range(1, most + 1) if self.free_routes(brake)]

    @property
    def doomed(self) -> bool:
        """It cannot avoid a collision."""
        return not self.free_routes(0) and not self.late_brakings

    @cached_property
    def longest_run(self) -> int:
        """The latest step at which a route can meet a car. Those that turn into the pit lane do not count."""
        return max((len(way.path) for way in self._search(0, self.steps(0)) if not way.pits), default=0)

    def may_hit(self, name: str, step: int) -> bool:
        """Whether its path may end on the car on this space, at this step."""
        return self.may_ram(name) or (self.doomed and step >= self.longest_run)

    def may_ram(self, name: str) -> bool:
        """Whether it may ram the car on this space."""
        return self.course.contact is not None and not self.group and name not in self.course.pit_lane

    def brakings(self) -> list[int]:
        """Every legal amount, with 0 if it need not brake."""
        return ([0] if self.ways(0) else []) + self.late_brakings

    def ways(self, brake: int, begun: Path = ()) -> list[Way]:
        """Legal ways, among them the cheapest to each end."""
        found = self.road(brake).ways(begun) if begun else self._search(brake, self.steps(brake))
        return [way for way in found if not way.hit or self.may_hit(way.path[-1], len(way.path))]

    def next_steps(self, brake: int, begun: Path) -> list[str]:
        """The spaces by which a legal path can go on from here. There are none if it is whole, or wrong."""
        road = self.road(brake)
        if len(begun) >= road.steps or not road.is_clear(begun):
            return []
        dead_ends: set[tuple[str, int]] = set()

        def leads_on(name: str, step: int) -> bool:
            if road.blocker(name, step):
                return self.may_hit(name, step)
            if (name, step) in dead_ends:
                return False
            if step == road.steps or any(leads_on(onward, step + 1) for onward in road.exits(name)):
                return True
            dead_ends.add((name, step))
            return False

        return [name for name in road.exits((self.car.at, *begun)[-1]) if leads_on(name, len(begun) + 1)]

    def _free(self, brake: int, steps: int) -> list[Way]:
        return [way for way in self._search(brake, steps) if not way.hit and not way.pits]

    def _search(self, brake: int, steps: int, traffic: Traffic | None = None) -> list[Way]:
        traffic, searches = traffic or self.traffic, self.table.searches
        key = (self.car.name, brake, steps, *traffic.holders)
        if key not in searches:
            searches[key] = self._road(brake, steps, traffic).ways()
        return searches[key]

    def _road(self, brake: int, steps: int, traffic: Traffic) -> Road:
        car = replace(self.car, speed=self.car.speed - brake * MPH_PER_SPACE) if brake else self.car
        return Road(self.course, self.table.weather, car, steps, traffic)


def outlook_alone(table: Table, name: str) -> Outlook:
    """The outlook of a car that moves by itself, with every other car in its way."""
    others = [car for car in table.racing() if car.name != name]
    return Outlook(table, name, Traffic(table.course.holders(others)))
