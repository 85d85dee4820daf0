"""World Supercars' referee."""

from __future__ import annotations

from generator.engine.decision import Decision, Destination
from generator.engine.referee import UnusableError
from generator.engine.setup import Setup
from generator.engine.trace import Entry
from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.model.scenario import (
    Order,
    SupercarsExpect,
    SupercarsScenario,
    SupercarsStep,
)
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.decisions import first_open_question
from generator.games.world_supercars.rules.reach import destinations
from generator.games.world_supercars.rules.opening import opening
from generator.games.world_supercars.rules.outlook import outlook_alone
from generator.games.world_supercars.rules.position import starting_state
from generator.games.world_supercars.rules.speeds import declare
from generator.games.world_supercars.rules.state import State
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.views import board_of, observed, secrets, standings
from generator.games.world_supercars.rules.written import play_step, require_driven, require_placed
from generator.model.circuit import Circuit
from generator.model.trace import Board


class SupercarsReferee:
    def __init__(self, game: WorldSupercars, circuit: Circuit, options: tuple[str, ...]) -> None:
        self.course = Course(game, circuit, options)

    def opening(self, setup: Setup) -> SupercarsScenario:
        return opening(self.course.game, setup)

    def start(self, scenario: SupercarsScenario) -> State:
        return starting_state(self.course, scenario)

    def play(
        self, state: State, step: SupercarsStep, *, traced: bool = True
    ) -> tuple[State, tuple[Entry, ...]]:
        table = Table(self.course, state, traced)
        play_step(table, step)
        return table.state(), tuple(table.entries)

    def decide(self, state: State, draft: SupercarsStep | None, *, traced: bool = True) -> Decision | None:
        question = first_open_question(Table(self.course, state, traced), draft or SupercarsStep())
        return question.decision if question else None

    def destinations(self, state: State, draft: SupercarsStep | None) -> tuple[Destination, ...]:
        draft = draft or SupercarsStep()
        question = first_open_question(Table(self.course, state), draft)
        return destinations(question.outlook, draft) if question and question.outlook else ()

    def reach(self, state: State, car: str, using: str | int) -> tuple[Destination, ...]:
        """No other car has declared or moved, so there is no slipstream and no group."""
        try:
            speed = int(using)
        except ValueError:
            raise UnusableError(f"'{using}' is not a speed", "give it in mph, such as 120") from None
        table = Table(self.course, state)
        require_driven(table, car)
        require_placed(table)
        declare(table, car, speed)
        return destinations(outlook_alone(table, car), SupercarsStep(turn={car: Order(speed=speed)}))

    def observe(self, state: State) -> SupercarsExpect:
        return observed(self.course, state)

    def board(self, state: State) -> Board:
        return board_of(self.course, state)

    def seats(self, state: State) -> tuple[str, ...]:
        return tuple(car.name for car in state.cars)

    def secrets(self, state: State, draft: SupercarsStep | None) -> dict[str, tuple[str, ...]]:
        return secrets(state, draft) if draft else {}

    def standings(self, state: State) -> tuple[str, ...]:
        return standings(self.course, state)

    def scores(self, state: State) -> dict[str, int]:
        return {}


REFEREE = SupercarsReferee
