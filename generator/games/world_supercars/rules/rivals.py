"""The rival card, step by step: a speed from the pace chart, and a path along its line."""

from __future__ import annotations

from dataclasses import dataclass, replace

from generator.games.world_supercars.model.game import MPH_PER_SPACE, Weather
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.drive import lap_after, tell_of_line
from generator.games.world_supercars.rules.pace_chart import Line
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.state import Car, State, spent
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.weather import is_water
from generator.model.words import counted
from generator.racing.engine.referee import IllegalError


@dataclass(frozen=True)
class RivalPlan:
    """What a rival settles as the turn begins."""

    line: Line
    speed: int
    pushes: bool
    why: str
    standing: str  # against the players


def plan_of(table: Table, name: str) -> RivalPlan:
    """It depends only on how the turn began."""
    course, state = table.course, table.before
    chart, weather = course.pace_chart, course.weathers[state.weather]
    car = next(car for car in state.cars if car.name == name)
    row = course.spaces[car.at].row
    in_time = car.lap < course.circuit.laps or row <= chart.last_call
    line = chart.stopping if chart.last_box and not car.tyres and in_time else chart.racing
    pace, (chasing, standing) = line.pace(row, weather), _chase(course, state, car)
    most, reason = min(_ceilings(course, weather, car, chasing=chasing), key=lambda ceiling: ceiling[0])
    why = f"its {'pit ' if line.stopping else ''}pace on row {row} is {pace.speed}"
    if weather.slower:
        why += f" in the {weather.name}"
    if most < pace.speed:
        return RivalPlan(line, most, False, f"{why}, but {reason}", standing)
    if pace.push and chasing and car.tyres and most > pace.speed:
        return RivalPlan(
            line, pace.speed + MPH_PER_SPACE, True, f"{why}, and it is chasing, so it pushes", standing
        )
    return RivalPlan(line, pace.speed, False, why, standing)


def _chase(course: Course, state: State, car: Car) -> tuple[bool, str]:
    """Whether it is chasing, and why."""
    players = [other for other in state.cars if not other.rival and other.status != "retired"]
    if not players or any(other.status == "finished" for other in players):
        return True, "is chasing, for " + ("a player has finished" if players else "no player is racing")
    best = max(players, key=course.progress)
    lead, enough = course.progress(car) - course.progress(best), state.pace.lead
    gap = f"{counted(abs(lead), 'row')} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    chasing = "chasing" if lead < enough else "not chasing"
    return lead < enough, f"is {gap} {best.name}, so at this race's pace it is {chasing}"


def catches_up(table: Table, car: Car) -> bool:
    """Whether a rival that has declared is far enough behind to have a slipstream wherever it is."""
    course, rows = table.course, table.before.pace.catch_up
    players = [other for other in table.before.cars if not other.rival and other.status != "retired"]
    if rows is None or not car.speed or car.at in course.pit_lane:
        return False
    racing = all(other.status == "racing" for other in players)
    return racing and any(course.progress(other) - course.progress(car) >= rows for other in players)


def _ceilings(course: Course, weather: Weather, car: Car, *, chasing: bool) -> list[tuple[int, str]]:
    """Each speed that it may not pass, and why."""
    model, costs, in_water = car.model, course.costs, is_water(course.spaces[car.at], weather)
    ceilings = [
        (car.sprayed, car.speed, "it was sprayed, and may not speed up"),
        (in_water, car.speed + costs.water_change, f"in water it gains only {costs.water_change}"),
        (car.speed == 0, model.start_speed, "it is moving off from rest"),
        (car.speed > 0, car.speed + model.acceleration, f"it gains only {model.acceleration} a turn"),
        (car.at in course.pit_lane, costs.pit_speed, "it is in the pit lane"),
        (not chasing, course.game.require_rivals().cruising_speed, "it is not chasing, so it cruises"),
    ]
    return [(speed, reason) for holds, speed, reason in ceilings if holds]


def declare_rival(table: Table, name: str) -> None:
    car, plan = table.cars[name], plan_of(table, name)
    table.put(replace(car, speed=plan.speed, tyres=car.tyres - plan.pushes, spun=car.spun and not plan.speed))
    table.tell_of(name, "rival-chasing", f"{name} {plan.standing}.")
    if plan.line.stopping:
        table.tell_of(
            name, "rival-pits", f"{name} has no Tyres left, so it is due a stop and reads the pit rows."
        )
    table.tell_of(name, "rival-speed", f"{name} is a rival, and declares {plan.speed} mph: {plan.why}.")
    if plan.pushes:
        table.tell_of(name, "rival-push", f"The push costs {name} {spent(1, 'Tyre', car.tyres)}.")


def check_declaration(table: Table, name: str, speed: int, brake: int = 0) -> None:
    """For an order that someone has written for a rival."""
    plan, where = plan_of(table, name), (table.cars[name].at,)
    if speed != plan.speed:
        text = f"{name} is a rival, so it declares {plan.speed} mph and not {speed}: {plan.why}."
        raise IllegalError("rival-speed", text, name, where)
    if brake:
        raise IllegalError("rival-traffic", f"{name} is a rival, so it never brakes late.", name, where)


class RivalMove:
    """Worked out from the table as it stands, which changes only in `make`."""

    def __init__(self, table: Table, name: str) -> None:
        self.table, self.car, self.plan = table, table.cars[name], plan_of(table, name)
        course, line = table.course, self.plan.line
        self.holders = course.holders(other for other in table.racing() if other.name != name)
        self.steps = self.car.speed // MPH_PER_SPACE + course.costs.slipstream * (name in table.towed)
        too_fast = self.car.speed > course.costs.pit_speed and self.car.at not in course.pit_lane
        closed = {*self.holders, *(course.pit_lane if too_fast else ())}
        self.path: Path = ()
        self.end, self.blocked = self.car.at, False
        self.swerves: list[str] = []  # the occupied spaces that it would rather have taken
        while len(self.path) < self.steps and not (self.path and self._must_halt()):
            onward, wanted = line.step_from(self.end, closed), line.step_from(self.end)
            if onward is None:
                self.blocked = True
                break
            if wanted and wanted in self.holders and wanted not in self.swerves:
                self.swerves.append(wanted)
            self.path, self.end = (*self.path, onward), onward

    def _must_halt(self) -> bool:
        return self.plan.line.stopping and self.end == self.table.course.pace_chart.last_box

    @property
    def stops(self) -> bool:
        return bool(self.plan.line.stopping and self.path and self.table.course.spaces[self.end].box)

    @property
    def speed(self) -> int:
        """At which it ends its move, or comes to its pit stop."""
        slowed = self.blocked and not self.stops
        return min(self.car.speed, len(self.path) * MPH_PER_SPACE) if slowed else self.car.speed

    @property
    def towed(self) -> bool:
        """Whether it drives a slipstream space."""
        return len(self.path) > self.car.speed // MPH_PER_SPACE

    @property
    def route(self) -> str:
        if not self.path:
            return f"stays on {self.end}"
        towed = ", with its slipstream" if self.towed else ""
        return (
            f"follows the chart's lanes for {counted(len(self.path), 'space')}{towed}: {' '.join(self.path)}"
        )

    def check(self, path: Path) -> None:
        if path != self.path:
            name = self.car.name
            raise IllegalError(
                "rival-line", f"{name} is a rival, so it {self.route}.", name, (self.car.at, *self.path)
            )

    def make(self) -> None:
        table, car, name = self.table, self.car, self.car.name
        if name in table.towed and not self.towed:
            why = "stops in the pits" if self.stops else "is blocked"
            table.tell_of(name, "slipstream-lost", f"{name} {why}, so it loses its slipstream.")
        table.put(replace(car, at=self.end, lap=lap_after(table.course, car, self.path)))
        table.driven[name] = len(self.path)
        table.tell("rival-line", f"{name} {self.route}.", name, (car.at, *self.path))
        for space in self.swerves:
            text = f"{self.holders[space]} is on {space}, so {name} takes the nearest open lane."
            table.tell("rival-traffic", text, None, (space,))
        if any(table.course.spaces[space].crossover for space in self.path):
            text = f"{name} takes the crossover by itself, and neither spins nor spins another."
            table.tell_of(name, "rival-crossover", text)
        tell_of_line(table, car)
        if self.stops:
            table.put(replace(table.cars[name], speed=0, tyres=car.model.tyres))
            table.serviced += (name,)
            text = (
                f"{name} stops on a box. It is at rest, with {counted(car.model.tyres, 'Tyre point')} again."
            )
            table.tell_of(name, "rival-pits", text)
        elif self.blocked:
            table.put(replace(table.cars[name], speed=self.speed))
            text = f"{name} has no open step from {self.end}, so its move ends there at {self.speed} mph."
            table.tell_of(name, "rival-traffic", text)
