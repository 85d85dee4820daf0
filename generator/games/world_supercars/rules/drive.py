"""One car driving along its path: braking, stepping, paying for corners and arriving."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from generator.games.world_supercars.model.game import MPH_PER_SPACE
from generator.games.world_supercars.rules.corner_costs import Bill
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.pits import use_pits
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.state import Car, spent
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.weather import is_water
from generator.model.words import counted


def prepare(outlook: Outlook, brake: int) -> None:
    """Settle the move's length: a lost slipstream, and late braking."""
    table, car = outlook.table, outlook.car
    name = car.name
    if outlook.earned and not outlook.extra:
        table.tell_of(name, "slipstream-lost", why_untowed(outlook))
    if table.trace.on and not outlook.free_routes(0) and outlook.pit_routes(0):
        text = (
            f"Only the pit lane is open to {name}. It may turn in, but that does not count as a free route."
        )
        table.tell_of(name, "pit-is-optional", text)
    if not brake:
        return
    table.tell_of(name, "forced", f"{name} is forced: {why_forced(outlook)}.")
    if outlook.extra:
        table.tell_of(name, "slipstream-lost", f"By braking late, {name} gives up its slipstream.")
    points, speed = brake * outlook.brake_price, car.speed - brake * MPH_PER_SPACE
    table.put(replace(car, speed=speed, brakes=car.brakes - points))
    rule, where = ("water-braking", " in water") if name in table.in_water else ("late-braking", "")
    text = f"{name} brakes late{where} from {car.speed} to {speed} mph: {spent(points, 'Brake', car.brakes)}."
    table.tell_of(name, rule, text)


def why_untowed(outlook: Outlook) -> str:
    longer = counted(outlook.distance + outlook.earned, "space")
    return f"{outlook.car.name} has no free route of {longer}, so it loses its slipstream."


def why_forced(outlook: Outlook) -> str:
    if not (free := outlook.free_routes(0)):
        return f"other cars leave it no free route of {counted(outlook.steps(0), 'space')}"
    cost = counted(free[0].tyres, "Tyre point")
    return f"its cheapest free route costs {cost}, against {outlook.cheapest_alone} on an empty track"


def lap_after(course: Course, car: Car, path: Path) -> int:
    rows = [course.rows_from_line(name, car.line) for name in (car.at, *path)]
    return car.lap + sum(later < earlier for earlier, later in pairwise(rows))


def tell_of_line(table: Table, before: Car) -> None:
    car, laps = table.cars[before.name], table.course.circuit.laps
    if car.lap != before.lap:
        rule, line = ("second-line", "its own line, the second one,") if car.line else ("laps", "the line")
        result = f"starts lap {car.lap} of {laps}" if car.lap <= laps else "finishes"
        table.tell_of(car.name, rule, f"{car.name} crosses {line} and {result}.")


class Drive:
    """`path` holds just the spaces that the car means to enter, and `steps` is its whole distance."""

    def __init__(self, table: Table, name: str, path: Path, steps: int) -> None:
        self.table, self.name, self.path, self.steps = table, name, path, steps
        self.start = table.cars[name]
        self.bill = Bill(table.course, table.weather, self.start, path)
        self.made = 0
        self._unpaid = list(self.bill.tolls)

    def advance(self, made: int) -> None:
        if made > self.made:
            car = self.table.cars[self.name]
            lap = lap_after(self.table.course, car, self.path[self.made : made])
            self.table.put(replace(car, at=self.path[made - 1], lap=lap, arrow=self.bill.arrow_after(made)))
            self.made = self.table.driven[self.name] = made

    def pay(self) -> bool:
        """Pay for the steps made so far. False if the car cannot, and so must spin."""
        table, name = self.table, self.name
        while self._unpaid and self._unpaid[0].step < self.made:
            toll, car = self._unpaid.pop(0), table.cars[name]
            where = (self.start.at if toll.rule == "start-space" else self.path[toll.step],)
            if toll.points > car.tyres:
                owed = counted(toll.points, "Tyre point")
                table.tell(toll.rule, f"{toll.text}: {owed}.", None, where)
                table.spend_tyres(name, toll.points)
                table.tell_of(
                    name, "out-of-tyres", f"{name} owes {owed} and has {car.tyres}, so it must spin."
                )
                return False
            if toll.points:
                table.spend_tyres(name, toll.points)
            if toll.rule == "arrow-debt":
                table.put(replace(table.cars[name], debt=0))
            cost = f": {spent(toll.points, 'Tyre', car.tyres)}" if toll.points else ""
            table.tell(toll.rule, f"{toll.text}{cost}.", None, where)
        return True

    def run(self, steps: int) -> bool:
        """Drive so many steps in one go. False if a corner spins the car."""
        table, name = self.table, self.name
        self.advance(min(steps, self._affordable()))
        table.tell("distance", self._told(), name, (self.start.at, *self.path[: self.made]))
        self._remark_on_steps()
        tell_of_line(table, self.start)
        if self.pay():
            return True
        if self.made > self.start.speed // MPH_PER_SPACE:
            text = f"{self.path[self.made - 1]} is {name}'s slipstream space, which it had to drive."
            table.tell_of(name, "slipstream-into-a-spin", text)
        elif self.made < self.steps:
            lost = counted(self.steps - self.made, "space")
            table.tell_of(
                name, "spin", f"{name} stops on the space that spins it, and loses the other {lost}."
            )
        table.spin(name)
        return False

    def arrive(self) -> None:
        """End the move without a spin."""
        table, name, debt = self.table, self.name, self.bill.debt_after()
        car = table.cars[name]
        if debt != car.debt:
            table.put(replace(car, debt=debt))
        if not self.path:
            return
        if car.arrow:
            saved = (
                f"which has saved it {counted(debt, 'Tyre point')} so far"
                if debt
                else "and may go on along it"
            )
            table.tell_of(name, "arrow-pause", f"{name} ends its move on the arrow, {saved}.")
        if name not in table.in_water and is_water(table.course.spaces[car.at], table.weather):
            table.tell_of(name, "water-start", f"{name} ends in water, which will count next turn.")
        use_pits(table, name, self.path, whole_move=self.made == self.steps)

    def _affordable(self) -> int:
        """How many steps the car makes before a corner spins it, that last step included."""
        tyres = self.start.tyres
        for toll in self.bill.tolls:
            tyres -= toll.points
            if tyres < 0:
                return toll.step + 1
        return len(self.path)

    def _told(self) -> str:
        name, speed, here = self.name, self.start.speed, self.start.at
        if not self.steps:
            return f"At 0 mph, {name} stays on {here}."
        extra = self.steps - speed // MPH_PER_SPACE
        sums = f"{speed} ÷ 20" + (f", + {extra} for its slipstream" if extra else "")
        distance = f"{counted(self.steps, 'space')} ({sums})"
        if self.made == self.steps:
            return f"{name} drives {distance}, from {here} to {self.path[-1]}."
        reached = f"gets as far as {self.path[self.made - 1]}" if self.made else "gets nowhere"
        return f"{name} has {distance} to drive from {here}, and {reached}."

    def _remark_on_steps(self) -> None:
        table, spaces = self.table, self.table.course.spaces
        holders = table.course.holders(car for car in table.racing() if car.name != self.name)
        for here, name in zip((self.start.at, *self.path), self.path[: self.made], strict=False):
            start, space = spaces[here], spaces[name]
            if space.length > 1:
                text = f"{name} is {space.length} rows long, but takes {self.name} just one step."
                table.tell("long-spaces", text, None, (name,))
            beside = start.inward if space.lane < start.lane else start.outward
            if space.lane != start.lane and beside in holders and name in spaces[beside].ahead:
                text = (
                    f"{holders[beside]} is alongside {here}, and does not block {self.name}'s step to {name}."
                )
                table.tell("side-by-side", text, None, (here, name))
