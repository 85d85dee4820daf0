"""Corrections in a race. Each is a step, put in ahead of a half-made one so that no card is redrawn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.model.problems import input_error
from generator.racing.desk.fields import Field, numbers
from generator.racing.desk.records import with_value
from generator.racing.engine.referee import IllegalError, UnusableError

if TYPE_CHECKING:
    from generator.racing.desk.game_desk import AnyDesk
    from generator.racing.desk.session import Session
    from generator.racing.engine.trace import State
    from generator.racing.model.scenario import Step
    from generator.racing.model.trace import Board, CarView

SPACE, LAP = "Space", "Lap"


class Corrector:
    """Of one car or, with none, of the table."""

    def __init__(self, desk: AnyDesk, session: Session, car: str | None) -> None:
        self.desk, self.session, self.car = desk, session, car
        self.circuit = desk.game.circuit_of(session.position)

    def fields(self, state: State | None = None) -> Iterator[Field]:
        session, state = self.session, state or self.session.seen
        if self.car:
            car = next((car for car in session.board.cars if car.name == self.car and car.at), None)
            if car is None:
                raise input_error(f"{self.car} is not on the circuit, so it cannot be corrected")
            yield from self.desk.races.correction_fields(state, self.car)
            yield Field(LAP, ("correct", "cars", self.car, "lap"), numbers(0, self.circuit.laps), car.lap)
            return
        yield from self.desk.races.correction_fields(state, None)
        if self.desk.has_rivals():
            seats = {seat: (seat,) for seat in session.players}
            yield Field("Give a seat to a rival", ("correct", "rivals"), seats, None)

    def corrected(self, label: str, option: str, amount: int) -> Session | None:
        """None if it must wait for the half-made step, since it would change what that has already done."""
        session, referee, draft = self.session, self.session.referee, self.session.now.draft
        step = self._step(session.seen, label, option, amount)
        wanted = referee.board(referee.play(session.seen, step, traced=False)[0])
        if draft is None:
            return session.proposed(step)
        # The same tap on the state before the half-made step adds or removes a marker only once.
        for each in (step, self._step(session.now.state, label, option, amount)):
            made = self._before(each, draft)
            if made and made.now.draft and _looks(made.board) == _looks(wanted):
                return made
        if not self._may_redo(label):
            return None
        state = referee.play(session.now.state, step, traced=False)[0]
        for redraft in self.desk.races.redrafts(draft, state):
            if made := self._before(step, redraft):
                return made
        return None

    def _step(self, state: State, label: str, option: str, amount: int) -> Step:
        blank: Step = self.desk.races.correction(self.car)
        if label == SPACE and self.car:
            return with_value(blank, ("correct", "cars", self.car, "at"), option)
        field = next((field for field in self.fields(state) if field.label == label), None)
        if field is None:
            raise input_error(f"{label} cannot be corrected here")
        return with_value(blank, field.path, field.after(option, amount))

    def _before(self, step: Step, draft: Step | None) -> Session | None:
        try:
            if draft is None:
                return self.session.proposed(step)
            return self.session.played(step).proposed(draft)
        except (IllegalError, UnusableError):
            return None

    def _may_redo(self, label: str) -> bool:
        """Whether the half-made step has moved no car, and spent none of what is being corrected."""
        session = self.session
        for old, new in zip(
            _looks(session.referee.board(session.now.state)), _looks(session.board), strict=True
        ):
            spent = new.name == self.car and label not in (SPACE, LAP) and new.details != old.details
            if spent or (new.at, new.wear) != (old.at, old.wear):
                return False
        return True


def _looks(board: Board) -> list[CarView]:
    return sorted([replace(car, flipped=False) for car in board.cars], key=lambda car: car.name)
