"""Thunder Alley's referee."""

from __future__ import annotations

from dataclasses import replace
from typing import Protocol

from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyExpect, AlleyScenario, AlleyStep
from generator.games.thunder_alley.rules import reach, scoring, views
from generator.games.thunder_alley.rules.activation import Driver, activate, plays_no_card
from generator.games.thunder_alley.rules.corrections import correct
from generator.games.thunder_alley.rules.course import Course
from generator.games.thunder_alley.rules.decisions import first_decision, next_decision, refusal_either_way
from generator.games.thunder_alley.rules.opening import opening
from generator.games.thunder_alley.rules.position import set_up
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.state import State
from generator.games.thunder_alley.rules.steps import play_step
from generator.games.thunder_alley.rules.table import Table
from generator.racing.engine.decision import Decision, Destination
from generator.racing.engine.referee import MissingChoiceError, UnusableError
from generator.racing.engine.setup import Setup
from generator.racing.engine.trace import Entry
from generator.racing.model.circuit import Circuit
from generator.racing.model.trace import Board


class WritingDriver(Driver, Protocol):
    def written(self) -> AlleyStep:
        """The choices that it has made."""


class AlleyReferee:
    """See `generator.racing.engine.referee.Referee`."""

    def __init__(self, game: ThunderAlley, circuit: Circuit, options: tuple[str, ...]) -> None:
        self.course = Course(game, circuit, options)
        self._driven: tuple[AlleyStep, Table] | None = None

    def opening(self, setup: Setup) -> AlleyScenario:
        return opening(self.course, setup)

    def start(self, scenario: AlleyScenario) -> State:
        return set_up(self.course, scenario)

    def play(self, state: State, step: AlleyStep, *, traced: bool = True) -> tuple[State, tuple[Entry, ...]]:
        if self._driven and self._driven[0] is step and self._driven[1].before is state and not traced:
            return self._driven[1].state(), ()
        table = Table(self.course, state, traced=traced)
        if step.correct:
            correct(table, step.correct)
            return table.state(), tuple(table.trace.entries)
        try:
            play_step(table, Script(step))
        except MissingChoiceError as missing:
            raise refusal_either_way(self.course, state, step, draft=False) or missing from None
        return table.state(), tuple(table.trace.entries)

    def drive(self, scratch: Table, car: str, driver: WritingDriver) -> AlleyStep:
        """The step that a driver makes of an activation. If it is played next, the work is not repeated."""
        activate(scratch, car, driver)
        self._driven = driver.written(), scratch
        return self._driven[0]

    def decide(self, state: State, draft: AlleyStep | None, *, traced: bool = True) -> Decision | None:
        if state.over or (draft and draft.correct):
            return None
        if draft is None:
            return first_decision(self.course, state, traced=traced)
        return next_decision(self.course, state, draft, traced=traced)

    def destinations(self, state: State, draft: AlleyStep) -> tuple[Destination, ...]:
        return reach.destinations(self.course, state, draft)

    def reach(self, state: State, car: str, using: str | int) -> tuple[Destination, ...]:
        for name, kind, known in ((car, "car", state.teams), (using, "card", self.course.cards)):
            if name not in known:
                raise UnusableError(f"there is no {kind} '{name}'", f"use one of: {', '.join(known)}")
        if plays_no_card(Table(self.course, state), car):
            return ()
        anyones_go = replace(state, activated=(), seats=(), hands={}, discards=(), discards_given=False)
        if state.teams[car] in state.rivals:
            return (reach.rival_route(self.course, anyones_go, car, str(using)),)
        return reach.routes(self.course, anyones_go, AlleyStep(activate=car, card=str(using)))

    def observe(self, state: State) -> AlleyExpect:
        return views.observed(Table(self.course, state))

    def board(self, state: State) -> Board:
        return views.board(Table(self.course, state))

    def seats(self, state: State) -> tuple[str, ...]:
        return tuple(dict.fromkeys(state.teams.values()))

    def secrets(self, state: State, draft: AlleyStep | None) -> dict[str, tuple[str, ...]]:
        return views.hands(state, draft or AlleyStep())

    def standings(self, state: State) -> tuple[str, ...]:
        places = scoring.places_as_they_stand(Table(self.course, state))
        return tuple(sorted(places, key=lambda car: places[car]))

    def scores(self, state: State) -> dict[str, int]:
        return scoring.scores(Table(self.course, state))
