"""Plays a step as it is written, whole or as a draft, up to the first choice that it leaves open."""

from __future__ import annotations

from generator.games.world_supercars.model.scenario import SupercarsStep
from generator.games.world_supercars.rules import decisions
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.drafts import refuse_early
from generator.games.world_supercars.rules.grid import line_up, next_in_line
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.refusals import check_braking
from generator.games.world_supercars.rules.rivals import RivalMove, check_declaration
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.state import Car, State
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.turn import play_turn
from generator.games.world_supercars.rules.turn_end import turn_weather, weather_deck, weather_due
from generator.model.words import listed
from generator.racing.engine.referee import IllegalError, MissingChoiceError, UnusableError


class Written:
    """Players who have written their choices down. Only a draft may leave a path unfinished."""

    def __init__(self, step: SupercarsStep, *, draft: bool) -> None:
        self.step, self.draft = step, draft
        self.outlooks: list[Outlook] = []  # of the cars that have been asked to move

    def speed(self, table: Table, car: Car) -> int:
        if car.name in self.step.turn:
            return self.step.turn[car.name].speed
        decision = decisions.speed_decision(table, self.step, car)
        speeds = listed((choice.label.split()[0] for choice in decision.choices), "or")
        raise MissingChoiceError(
            decision, f"give it a speed ({speeds}) and a path, or mark it 'parked: true'"
        )

    def move(self, outlook: Outlook) -> tuple[int, Path]:
        self.outlooks.append(outlook)
        order = self.step.turn[outlook.car.name]
        brake = order.brake or 0
        if self.draft:
            if order.brake is None and not order.path and outlook.late_brakings:
                raise MissingChoiceError(decisions.braking_decision(outlook, self.step))
            check_braking(outlook, brake)
            if onward := outlook.next_steps(brake, order.path):
                raise MissingChoiceError(decisions.path_decision(outlook, self.step, onward))
        return brake, order.path

    def witness(self, move: RivalMove) -> None:
        order = self.step.turn.get(move.car.name)
        if order is None and self.draft:
            raise MissingChoiceError(decisions.rival_decision(move, self.step))
        if order and order.path:
            move.check(order.path)

    def weather(self, table: Table) -> str:
        cards = [card.id for card, _ in weather_deck(table)]
        if self.step.weather or (len(cards) == 1 and not self.draft):
            return self.step.weather or cards[0]
        fix = f"add 'weather:' with {listed(cards, 'or')}"
        raise MissingChoiceError(decisions.weather_decision(table, self.step), fix)


class StepPlayer:
    """It keeps the table where the last draft stopped, so that a longer draft moves no car twice."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.traced = True  # whether the last step was
        self._stopped: tuple[SupercarsStep, Table] | None = None

    def play(self, state: State, written: Written, *, traced: bool) -> Table:
        step, self.traced = written.step, traced
        table = Table(self.course, state, traced=traced)
        if step.grid or (written.draft and not step.turn and not all(car.at for car in table.racing())):
            if written.draft and next_in_line(table, step.grid):
                raise MissingChoiceError(decisions.grid_decision(table, step))
            line_up(table, step.grid)
            return table
        _check_turn(table, step)
        table = self._resumed(state, step) or table
        try:
            play_turn(table, written)
        except MissingChoiceError:
            if written.draft:
                self._stopped = None if table.order is None else (step, table)
            if written.draft or step.illegal:  # a step that is to be refused need not be whole
                refuse_early(table, step, [outlook.car.name for outlook in written.outlooks])
            raise
        if written.draft:
            self._stopped = step, table.copy(traced=traced)
        if weather_due(table):
            turn_weather(table, written.weather(table))
        elif step.weather:
            cause = "the Weather card is never used: the leader starts no lap in this turn"
            raise UnusableError(cause, "leave it out")
        return table

    def _resumed(self, state: State, step: SupercarsStep) -> Table | None:
        if self._stopped is None:
            return None
        earlier, table = self._stopped
        same = all(
            name in step.turn
            and (step.turn[name] == order if name in table.moved else step.turn[name].speed == order.speed)
            for name, order in earlier.turn.items()
        )
        fits = same and table.before is state and table.trace.on == self.traced
        return table.copy(traced=self.traced) if fits else None


def _check_turn(table: Table, step: SupercarsStep) -> None:
    if step.weather and "weather" not in table.course.options:
        raise UnusableError("the Weather card is never used", "add 'options: [weather]', or leave it out")
    for name in step.turn:
        if not step.illegal and name in table.cars and table.cars[name].status != "racing":
            raise UnusableError(f"{name} has left the track, so its order is never used", "leave it out")
        require_driven(table, name)
    if not table.racing():
        raise IllegalError("race-ends", "The race is over, so there are no more turns.")
    require_placed(table)
    for name, order in step.turn.items():
        if table.cars[name].rival:
            check_declaration(table, name, order.speed, order.brake or 0)


def require_driven(table: Table, name: str) -> None:
    car = table.cars.get(name)
    if car is None:
        raise UnusableError(f"there is no car '{name}'", f"use {listed(table.cars, 'or')}")
    if car.status != "racing":
        raise IllegalError("leaving", f"{name} has {car.status} and left the track, so it cannot move.", name)
    if car.parked:
        raise UnusableError(
            f"{name} is parked, so its order is never used", "leave out the order, or 'parked'"
        )


def require_placed(table: Table) -> None:
    if waiting := [car.name for car in table.racing() if not car.at]:
        raise UnusableError(
            f"no space is given for {listed(waiting)}", "begin with a step that gives the 'grid'"
        )
