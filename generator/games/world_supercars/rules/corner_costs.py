"""What the corners and arrows along one path cost, step by step."""

from __future__ import annotations

from dataclasses import dataclass

from generator.games.world_supercars.model.game import Weather
from generator.games.world_supercars.rules.course import Course, rest_of
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.weather import limit_of
from generator.racing.model.circuit import Arrow


@dataclass(frozen=True)
class Toll:
    """Something that a step brings to account. With no points it is only a remark."""

    step: int  # from 0
    rule: str
    text: str
    points: int = 0


@dataclass(frozen=True)
class _Run:
    """The steps that follow an arrow from its first space, or from where an earlier move left off."""

    arrow: Arrow
    steps: range
    kept: bool  # to the end of the arrow or of the move


@dataclass(frozen=True)
class _Charge:
    step: int
    limit: int
    due: int  # for its corner so far
    paid: int  # for its corner before this step


class Bill:
    """The whole path is judged, as it was intended, even if a spin then cuts it short."""

    def __init__(self, course: Course, weather: Weather, car: Car, path: Path) -> None:
        self.course, self.weather, self.car, self.path = course, weather, car, path
        self._runs = self._find_runs()
        self._arrows = {step: run.arrow for run in self._runs if run.kept for step in run.steps}
        self._corners = self._price(self._arrows)
        tolls = [*self._start_remarks(), *self._arrow_remarks(), *self._corner_tolls(), *self._debt()]
        self.tolls = sorted(tolls, key=lambda toll: toll.step)

    @property
    def points(self) -> int:
        return sum([toll.points for toll in self.tolls])

    def last_limit(self) -> int | None:
        """The limit that holds on the path's last space."""
        return limit_of(self.course.spaces[self.path[-1]], self.weather, self._arrows.get(len(self.path) - 1))

    def arrow_after(self, steps: int) -> Arrow | None:
        """The arrow that the car is partway along once it has made so many steps."""
        if steps == 0:
            return self.car.arrow
        arrow = self._arrows.get(steps - 1)
        return arrow if arrow and self.path[steps - 1] != arrow.spaces[-1] else None

    def debt_after(self) -> int:
        """What the arrow on which the move ends has saved, in this turn and earlier ones."""
        if (arrow := self.arrow_after(len(self.path))) is None:
            return 0
        without = self._price({step: other for step, other in self._arrows.items() if other != arrow})
        saved = sum(corner[-1].due for corner in without) - sum(corner[-1].due for corner in self._corners)
        return saved + (self.car.debt if arrow == self.car.arrow else 0)

    def _find_runs(self) -> list[_Run]:
        car = self.car
        runs = [self._follow(car.arrow, rest_of(car.arrow, car.at), 0)] if car.arrow else []
        for step, name in enumerate(self.path):
            if arrow := self.course.arrow_from.get(name):
                runs.append(self._follow(arrow, arrow.spaces, step))
        return runs

    def _follow(self, arrow: Arrow, spaces: Path, first: int) -> _Run:
        pairs = list(zip(spaces, self.path[first:], strict=False))
        count = next((index for index, (marked, driven) in enumerate(pairs) if marked != driven), len(pairs))
        return _Run(arrow, range(first, first + count), count == len(pairs))

    def _price(self, arrows: dict[int, Arrow]) -> list[list[_Charge]]:
        """The limited spaces of the path, corner by corner."""
        corners: list[list[_Charge]] = []
        last = None
        for step, name in enumerate(self.path):
            space = self.course.spaces[name]
            limit = limit_of(space, self.weather, arrows.get(step))
            if limit is None:
                continue
            if not corners or space.corner != last:
                corners.append([])
            last, paid = space.corner, corners[-1][-1].due if corners[-1] else 0
            due = max(paid, self.course.tyre_cost(self.car.speed, limit))
            corners[-1].append(_Charge(step, limit, due, paid))
        return corners

    def _too_fast_for(self, name: str) -> bool:
        limit = limit_of(self.course.spaces[name], self.weather)
        return limit is not None and self.car.speed > limit

    def _start_remarks(self) -> list[Toll]:
        car, remarks = self.car, []
        if self.path and self._too_fast_for(car.at) and not car.arrow:
            text = f"{car.name} does not enter {car.at}, where it starts, so that limit does not count"
            remarks.append(Toll(0, "start-space", text))
        if self._corners and self.weather.slower:
            text = f"{self.weather.name}: every limit is {self.weather.slower} mph lower than printed"
            remarks.append(Toll(self._corners[0][0].step, self.weather.id, f"{text}, down to 20"))
        return remarks

    def _arrow_remarks(self) -> list[Toll]:
        name, path, remarks = self.car.name, self.path, []
        for run in self._runs:
            if not run.kept and any(map(self._too_fast_for, path[run.steps.start : run.steps.stop + 1])):
                text = f"{name}'s route leaves the arrow at {path[run.steps.stop]}"
                text += ", so the arrow counts for nothing in this move"
                remarks.append(Toll(run.steps.start, "arrow-left", text))
        begun = [run.arrow for run in self._runs]
        for arrow in self.course.circuit.arrows:
            if arrow not in begun and (step := self._joins_midway(arrow)) is not None:
                text = f"{name} did not take the arrow from its first space, {arrow.spaces[0]}"
                remarks.append(Toll(step, "arrow-midway", f"{text}, so its limit does not apply"))
        return remarks

    def _joins_midway(self, arrow: Arrow) -> int | None:
        """The step from which the path follows the rest of an arrow, if the arrow would have helped it."""
        for step, (here, name) in enumerate(zip((self.car.at, *self.path), self.path, strict=False)):
            if here in arrow.spaces[:-1] and self._too_fast_for(name):
                return step if self._follow(arrow, rest_of(arrow, here), step).kept else None
        return None

    def _corner_tolls(self) -> list[Toll]:
        tolls: list[Toll] = []
        for corner in self._corners:
            if corner[-1].due:
                second = any(toll.points for toll in tolls)
                tolls += [self._toll(charge, second) for charge in corner if charge.due > charge.paid]
            else:
                tolls.append(self._free_passage(min(corner, key=lambda charge: charge.limit)))
        return tolls

    def _free_passage(self, slowest: _Charge) -> Toll:
        car, name = self.car, self.path[slowest.step]
        if slowest.step in self._arrows:
            text = f"{car.name} follows the arrow at {car.speed} mph, within its limit of {slowest.limit}"
            return Toll(slowest.step, "arrow", f"{text}, and pays nothing")
        text = f"{car.name} enters {name} at {car.speed} mph, within its limit of {slowest.limit}"
        return Toll(slowest.step, "corner-limit", f"{text}, and pays nothing")

    def _toll(self, charge: _Charge, second_corner: bool) -> Toll:
        car, name, spaces = self.car, self.path[charge.step], self.course.spaces
        whose = "the arrow's" if charge.step in self._arrows else "its"
        over = f"{name} at {car.speed} mph, {car.speed - charge.limit} over {whose} limit of {charge.limit}"
        if charge.paid:
            rule = "corner-once"
            text = (
                f"{car.name} enters {over}. That makes {charge.due} for this corner, with {charge.paid} paid"
            )
        elif second_corner:
            rule, text = "two-corners", f"In a second corner, {car.name} enters {over}"
        elif spaces[name].corner == spaces[car.at].corner:
            rule, text = "still-in-corner", f"Still in the corner, {car.name} enters {over}"
        else:
            rule, text = (
                "arrow" if charge.step in self._arrows else "corner-cost",
                f"{car.name} enters {over}",
            )
        return Toll(charge.step, rule, text, charge.due - charge.paid)

    def _debt(self) -> list[Toll]:
        car = self.car
        if not car.debt or self._runs[0].kept:
            return []
        step = self._runs[0].steps.stop
        text = f"{car.name} leaves the arrow at {self.path[step]}, and owes what it saved in earlier turns"
        return [Toll(step, "arrow-debt", text, car.debt)]
