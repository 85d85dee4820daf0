"""World Supercars on the desk's race screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, cast

from generator.games.world_supercars.model.game import MPH_PER_SPACE, STOCKS, WorldSupercars
from generator.games.world_supercars.model.scenario import (
    CarCorrection,
    Order,
    SupercarsCorrection,
    SupercarsStep,
)
from generator.games.world_supercars.rules.state import Car, State
from generator.model.words import listed
from generator.racing.desk.fields import Field, Json, numbers
from generator.racing.desk.race_desk import Picture, RaceDesk
from generator.racing.model.circuit import PIT_LANE

if TYPE_CHECKING:
    from generator.racing.engine.decision import Decision
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.engine.trace import Entry
    from generator.racing.model.circuit import Circuit
    from generator.racing.model.trace import CarView

_FEW_TYRES = 1
# Of those that first happen together, the earliest here is told and the rest wait.
_LESSONS = {
    "aim": "The first car over the finish line wins. Each turn, pick a speed and then tap where your car "
    "ends. Corners have limits: going over one costs Tyre points, and with none left you spin.",
    "asks speed": "Pick a speed: each 20 mph is one space. The flags show about how far each goes. "
    "Look for the limits in the corners ahead, and slow down in time.",
    "asks path": "Tap a green space to end there. Each button says what the best way there costs.",
    "asks brake": "You cannot get through at this speed, so you may brake late. It costs Brake points.",
    "finish": "Cars that finish in the same turn are placed by how far past the line they get.",
    "out-of-tyres": "With too few Tyre points for a corner, a car spins. It starts again from rest.",
    "collision": "With no way past, a car runs into the one ahead. Leave yourself room to brake.",
    "corner-cost": "Over a corner’s limit, a car pays Tyre points. Its figure shows how many are left.",
    "move-order": "Everyone picks a speed at once. Then the cars move, the leader first.",
    "engine-points": "Speeding up by more than the free amount costs Engine points.",
    "brake-points": "Slowing down by more than the free amount costs Brake points.",
    "slipstream": "A slipstream: start right behind a fast car, no faster than it, and gain a free space.",
    "arrow": "An arrow is the racing line. Follow all of it, and its higher limit is the one that counts.",
    "rival-push": "Rivals drive by a chart. When they are chasing you, they push harder.",
    "pit-boxes": "Stopping on a pit box fills that stock up again.",
    "spray": "Spray slows a car that ends right behind one in the water.",
}


class SupercarsRaces(RaceDesk[WorldSupercars, SupercarsStep, State]):
    turn_key = "turn"
    route_matters = False
    pictured = ("weather", "marker")

    def learning_race(self) -> Json:
        return {"circuit": self.game.practice_circuit, "laps": 2, "rivals": 3}

    def lessons(self) -> dict[str, str]:
        return _LESSONS

    def wear_pictures(self) -> dict[str, Picture]:
        return {name: ("marker", f"{stock}-peg") for stock, name in STOCKS.items()}

    def sight(self) -> int:
        return max([model.top_speed for model in self.game.models]) // MPH_PER_SPACE

    def rivals(self, state: State) -> tuple[str, ...]:
        return tuple([car.name for car in state.cars if car.rival])

    def in_hand(self, draft: SupercarsStep | None, decision: Decision) -> str | None:
        return decision.actor if decision.asks in ("speed", "brake", "path", "rival") else None

    def reach(self, circuit: Circuit, state: State, decision: Decision) -> list[str]:
        """On an empty road, keeping to its lane."""
        if decision.asks != "speed":
            return []
        speeds = [_order(decision, index).speed for index in range(len(decision.choices))]
        route = [_car(state, decision.actor).at]
        for _ in range(max(speeds) // MPH_PER_SPACE):
            steps, lane = circuit.spaces[route[-1]].steps, route[-1][-1]
            route.append(min(steps, key=lambda space: (space[-1] != lane, space[-1] == PIT_LANE)))
        return [route[speed // MPH_PER_SPACE] for speed in speeds]

    def rival_route(self, decision: Decision) -> tuple[str, ...]:
        return _order(decision, 0).path

    def wear(self, car: CarView) -> tuple[int, bool, list[tuple[str, int]]] | None:
        figures = [figure.partition(" ") for figure in car.details.split(", ")]
        stocks = [(name, int(points)) for name, _, points in figures if name in STOCKS.values()]
        return (stocks[0][1], stocks[0][1] <= _FEW_TYRES, stocks) if stocks else None

    def title(self, step: SupercarsStep, entries: Sequence[Entry], after: State) -> str:
        if not step.turn:
            return ""
        drivers = [entry.car for entry in entries if entry.car in step.turn and len(entry.spaces) > 1]
        if drivers:
            return listed([f"{car} at {step.turn[car].speed} mph" for car in dict.fromkeys(drivers)])
        if any(entry.rule == "move-order" for entry in entries):
            return "speeds: " + ", ".join([f"{car.name} {car.speed}" for car in after.cars if not car.place])
        return "the turn goes on" if not step.weather else "the weather"

    def card(self, step: SupercarsStep) -> Picture | None:
        return ("weather", step.weather) if step.weather else None

    def winner(self, referee: AnyReferee, state: State, flag: Sequence[Entry]) -> tuple[str, str]:
        name = referee.standings(state)[0]
        ties = [entry.text for entry in flag if entry.rule == "finish-tie" and entry.car == name]
        return name, "".join(ties)

    def correction(self, car: str | None) -> SupercarsStep:
        return SupercarsStep(correct=SupercarsCorrection(cars={car: CarCorrection()} if car else {}))

    def correction_fields(self, state: State, car: str | None) -> Iterator[Field]:
        if car is None:
            weathers = {weather.name: weather.id for weather in self.game.weathers}
            yield Field("Weather", ("correct", "weather"), weathers, state.weather)
            return
        found, here = _car(state, car), ("correct", "cars", car)
        speeds = {str(speed): speed for speed in range(0, found.model.top_speed + 1, MPH_PER_SPACE)}
        yield Field("Speed, in mph", (*here, "speed"), speeds, found.speed)
        for stock, label in STOCKS.items():
            if stock == "tyres" or not found.rival:
                points = numbers(0, getattr(found.model, stock))
                yield Field(label, (*here, stock), points, getattr(found, stock))

    def redrafts(self, draft: SupercarsStep, state: State) -> Iterator[SupercarsStep | None]:
        """The players' speeds, less any one that is no longer allowed."""
        speeds = {
            car: Order(speed=order.speed) for car, order in draft.turn.items() if not _car(state, car).rival
        }
        for dropped in (None, *speeds):
            if kept := {car: order for car, order in speeds.items() if car != dropped}:
                yield SupercarsStep(turn=kept)
        yield None


def _car(state: State, name: str) -> Car:
    return next(car for car in state.cars if car.name == name)


def _order(decision: Decision, index: int) -> Order:
    return cast("SupercarsStep", decision.choices[index].step).turn[decision.actor]
