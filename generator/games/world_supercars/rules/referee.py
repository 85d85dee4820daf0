"""World Supercars' referee."""

from __future__ import annotations

from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.model.scenario import (
    Order,
    SupercarsExpect,
    SupercarsScenario,
    SupercarsStep,
)
from generator.games.world_supercars.rules.corrections import correct
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.opening import opening
from generator.games.world_supercars.rules.outlook import Outlook, outlook_alone
from generator.games.world_supercars.rules.position import starting_state
from generator.games.world_supercars.rules.reach import destinations
from generator.games.world_supercars.rules.rivals import RivalMove, check_declaration, declare_rival
from generator.games.world_supercars.rules.scoring import is_over, scores, standings
from generator.games.world_supercars.rules.speeds import declare
from generator.games.world_supercars.rules.state import State
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.views import board_of, observed
from generator.games.world_supercars.rules.written import StepPlayer, Written, require_driven, require_placed
from generator.racing.engine.decision import Decision, Destination
from generator.racing.engine.referee import MissingChoiceError, UnusableError
from generator.racing.engine.setup import Setup
from generator.racing.engine.trace import Entry
from generator.racing.model.circuit import Circuit
from generator.racing.model.trace import Board


class SupercarsReferee:
    def __init__(self, game: WorldSupercars, circuit: Circuit, options: tuple[str, ...]) -> None:
        self.course = Course(game, circuit, options)
        self._player = StepPlayer(self.course)

    def opening(self, setup: Setup) -> SupercarsScenario:
        return opening(self.course.game, setup)

    def start(self, scenario: SupercarsScenario) -> State:
        return starting_state(self.course, scenario)

    def play(
        self, state: State, step: SupercarsStep, *, traced: bool = True
    ) -> tuple[State, tuple[Entry, ...]]:
        if step.correct:
            table = Table(self.course, state, traced=traced)
            correct(table, step.correct)
        else:
            table = self._player.play(state, Written(step, draft=False), traced=traced)
        return table.state(), tuple(table.trace.entries)

    def decide(self, state: State, draft: SupercarsStep | None, *, traced: bool = True) -> Decision | None:
        if draft is None and is_over(state):
            return None
        if draft and draft.correct:
            return None
        return self._open_question(state, draft or SupercarsStep(), traced)[0]

    def destinations(self, state: State, draft: SupercarsStep) -> tuple[Destination, ...]:
        decision, asked = self._open_question(state, draft, self._player.traced)
        return destinations(asked[-1], draft) if decision and decision.asks in ("brake", "path") else ()

    def reach(self, state: State, car: str, using: str | int) -> tuple[Destination, ...]:
        """No other car has declared or moved, so there is no slipstream and no group."""
        try:
            speed = int(using)
        except ValueError:
            raise UnusableError(f"'{using}' is not a speed", "give it in mph, such as 120") from None
        table = Table(self.course, state)
        require_driven(table, car)
        require_placed(table)
        if table.cars[car].rival:
            check_declaration(table, car, speed)
            declare_rival(table, car)
            move = RivalMove(table, car)
            step = SupercarsStep(turn={car: Order(speed=speed, path=move.path)})
            return (Destination(move.end, step, f"as a rival, it {move.route}"),)
        declare(table, car, speed)
        return destinations(outlook_alone(table, car), SupercarsStep(turn={car: Order(speed=speed)}))

    def observe(self, state: State) -> SupercarsExpect:
        return observed(self.course, state)

    def board(self, state: State) -> Board:
        return board_of(self.course, state)

    def seats(self, state: State) -> tuple[str, ...]:
        return tuple(car.name for car in state.cars)

    def secrets(self, state: State, draft: SupercarsStep | None) -> dict[str, tuple[str, ...]]:
        """Speeds until all are chosen, and the crossover group's paths until all are written."""
        if draft is None:
            return {}
        decision, asked = self._open_question(state, draft, self._player.traced)
        if not (decision and decision.secret):
            return {}
        if decision.asks == "speed":
            return {name: (f"{order.speed} mph",) for name, order in draft.turn.items()}
        orders = {each.car.name: draft.turn[each.car.name] for each in asked if each.group}
        return {name: (" ".join(order.path),) for name, order in orders.items() if order.path}

    def standings(self, state: State) -> tuple[str, ...]:
        return standings(self.course, state)

    def scores(self, state: State) -> dict[str, int]:
        return scores(self.course, state)

    def _open_question(
        self, state: State, draft: SupercarsStep, traced: bool
    ) -> tuple[Decision | None, list[Outlook]]:
        written = Written(draft, draft=True)
        try:
            self._player.play(state, written, traced=traced)
        except MissingChoiceError as missing:
            return missing.decision, written.outlooks
        return None, written.outlooks
