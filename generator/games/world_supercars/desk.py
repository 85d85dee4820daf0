"""World Supercars at the ruling desk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, cast

from generator.games.world_supercars import desk_form
from generator.games.world_supercars.desk_race import SupercarsRaces
from generator.games.world_supercars.model.game import DEFAULT_MODEL, MPH_PER_SPACE, WorldSupercars
from generator.games.world_supercars.model.scenario import Order, Supercar, SupercarsScenario, SupercarsStep
from generator.games.world_supercars.rules.pace import pace_for
from generator.games.world_supercars.rules.state import Car, State
from generator.games.world_supercars.rules.weather import limit_of, slowed
from generator.model.words import counted, listed
from generator.racing.desk.game_desk import GameDesk
from generator.racing.desk.records import Path, with_value
from generator.racing.model.circuit import PIT_LANE

if TYPE_CHECKING:
    from generator.racing.desk.fields import Field
    from generator.racing.engine.decision import Decision
    from generator.racing.engine.race import RaceEngine
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.engine.trace import Entry
    from generator.racing.model.circuit import Circuit
    from generator.racing.model.trace import CarView

_POINTS = {"tyres": "Tyre point", "brakes": "Brake point", "engine": "Engine point"}
# The rulings that disputes turn on, which a result gives ahead of the other steps.
_NEWS = (
    *("slipstream", "slipstream-chains", "slipstream-conditions", "slipstream-lost", "late-braking", "spray"),
    *("sent-back", "crossover-collision", "collision", "stock-car", "dodgems", "out-of-tyres", "spin"),
    *("weather-cards", "race-ends"),
)
_SLIPSTREAMS, _GRANT = ("slipstream", "slipstream-chains"), "the slipstream gives it"
_ENDS_A_SLIPSTREAM = ("slipstream-lost", "rammed-before-moving", "spin")
_LATE_BRAKINGS = (1, 2, 3)


class SupercarsDesk(GameDesk[WorldSupercars, SupercarsScenario, SupercarsStep, State]):
    moves_with = "speed"

    def __init__(self, game: WorldSupercars) -> None:
        super().__init__(game)
        self.races = SupercarsRaces(game)

    def new_car(self) -> Supercar:
        return Supercar()

    def car_fields(self, position: SupercarsScenario, name: str) -> Iterator[Field]:
        return desk_form.car_fields(self.game, position, name)

    def table_fields(self, position: SupercarsScenario) -> Iterator[Field]:
        return desk_form.table_fields(self.game, position)

    def mended(self, position: SupercarsScenario, edited: Path) -> SupercarsScenario:
        return desk_form.mended(self.game, position, edited)

    def resumed(self, position: SupercarsScenario, referee: AnyReferee, state: State) -> SupercarsScenario:
        return desk_form.resumed(position, referee, state)

    def has_rivals(self) -> bool:
        return True

    def paced(self, position: SupercarsScenario) -> SupercarsScenario:
        return replace(position, pace=pace_for(self.game, self.game.circuit_of(position), position.level))

    def models(self) -> dict[str, str]:
        models = sorted(self.game.models, key=lambda model: model.id != DEFAULT_MODEL)
        return {model.id: model.name for model in models}

    def mover(self, draft: SupercarsStep, decision: Decision) -> tuple[str, tuple[str, ...]] | None:
        moving = decision.asks in ("brake", "path")
        return (decision.actor, draft.turn[decision.actor].path) if moving else None

    def with_route(self, draft: SupercarsStep, car: str, route: tuple[str, ...]) -> SupercarsStep:
        return with_value(draft, ("turn", car, "path"), route)

    def attempts(
        self, race: RaceEngine[State, SupercarsStep], decision: Decision
    ) -> Iterator[tuple[str, SupercarsStep]]:
        step, place = race.now.draft or SupercarsStep(), ("turn", decision.actor)
        if decision.asks == "speed":
            top = max(model.top_speed for model in self.game.models) + MPH_PER_SPACE
            legal = [cast("SupercarsStep", each.step).turn[decision.actor].speed for each in decision.choices]
            for speed in [speed for speed in range(0, top + 1, MPH_PER_SPACE) if speed not in legal]:
                yield f"{speed} mph", with_value(step, place, Order(speed=speed))
        elif decision.asks in ("brake", "path"):
            order = step.turn[decision.actor]
            legal = [
                cast("SupercarsStep", each.step).turn[decision.actor].brake or 0 for each in decision.choices
            ]
            for brake in [brake for brake in _LATE_BRAKINGS if brake not in legal]:
                braked = replace(order, brake=brake, path=())
                yield f"Brake late by {brake * MPH_PER_SPACE} mph", with_value(step, place, braked)
            if path := self._one_further(race, decision.actor):
                yield "Take a slipstream", with_value(step, place, Order(speed=order.speed, path=path))

    def _one_further(self, race: RaceEngine[State, SupercarsStep], car: str) -> tuple[str, ...]:
        """A free route that is a space longer than the car's speed gives, unless such are on offer."""
        spaces, taken = self.game.circuit_of(race.opening).spaces, {each.at for each in race.board.cars}
        for end in race.destinations:
            order = cast("SupercarsStep", end.step).turn[car]
            if order.path and len(order.path) == order.speed // MPH_PER_SPACE:
                for space in spaces[order.path[-1]].steps:
                    if space not in taken and space[-1] != PIT_LANE:
                        return (*order.path, space)
        return ()

    def beginnings(self, step: SupercarsStep) -> Iterator[SupercarsStep]:
        """Without one car's move, then without any, then without the speeds from the last back."""
        speeds = {name: Order(speed=order.speed) for name, order in step.turn.items()}
        for name in speeds:
            yield SupercarsStep(turn=step.turn | {name: speeds[name]})
        for count in range(len(speeds), 0, -1):
            yield SupercarsStep(turn=dict(list(speeds.items())[:count]))

    def tag(self, car: CarView) -> str:
        return car.details.partition(" mph")[0] if car.status == "racing" else ""

    def limits(self, circuit: Circuit) -> dict[str, dict[str, int | None]]:
        corners = [space for space in circuit.spaces.values() if space.limit]
        return {
            weather.name: {space.name: limit_of(space, weather) for space in corners}
            | {f"arrow {arrow.spaces[0]}": slowed(arrow.limit, weather) for arrow in circuit.arrows}
            for weather in self.game.weathers
            if weather.slower
        }

    def headline(self, step: SupercarsStep, refused: str | None) -> str:
        if refused in step.turn:
            return f"{refused} at {step.turn[refused].speed} mph"
        if step.correct:
            return "a correction"
        return "the grid is set" if step.grid else "the turn’s moves"

    def payments(self, states: Sequence[State]) -> dict[str, list[str]]:
        paid = {}
        for index, last in enumerate(states[-1].cars):
            cars = [state.cars[index] for state in states]
            changes = [pair for pair in pairwise(cars) if pair[0] is not pair[1]]
            costs, gains = [], []
            for stock, point in _POINTS.items():
                steps = [getattr(new, stock) - getattr(old, stock) for old, new in changes]
                spent, gained = -sum([n for n in steps if n < 0]), sum([n for n in steps if n > 0])
                costs += [counted(spent, point)] if spent else []
                gains += [counted(gained, point)] if gained else []
            if costs or (states[-1] is not states[0] and last.name in states[-1].moved):
                said = ["has spun" if last.spun else f"is doing {last.speed} mph"] * (last.status == "racing")
                said += ["is sprayed"] * (last.sprayed and any(not car.sprayed for car in cars))
                paid[last.name] = [*said, f"pays {listed(costs) or 'nothing'}"]
                paid[last.name] += [f"gets back {listed(gains)}"] * bool(gains)
        return paid

    def remarks(
        self, step: SupercarsStep, trace: Sequence[Entry], after: State, referee: AnyReferee
    ) -> Iterator[str]:
        losers = [entry.car for entry in trace if entry.rule in _ENDS_A_SLIPSTREAM]
        for entry in trace:
            if entry.rule in _SLIPSTREAMS and _GRANT in entry.text:
                car = next(car for car in _racing(entry.state) if car.at == entry.spaces[0])
                if car.name in after.moved and car.name not in losers:
                    yield entry.text
                elif car.name not in losers:
                    yield f"{car.name} has earned a slipstream, if it finds a free route."
            # On the grid every car stands behind another, and nobody expects a slipstream.
            elif entry.rule in _NEWS and (entry.rule != "slipstream-conditions" or _has_begun(entry.state)):
                yield entry.text


def _racing(state: object) -> list[Car]:
    return [car for car in cast("State", state).cars if car.status == "racing"]


def _has_begun(state: object) -> bool:
    return any(car.lap for car in cast("State", state).cars)
