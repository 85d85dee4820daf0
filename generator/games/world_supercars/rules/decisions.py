"""Builds a step a choice at a time, by playing the turn as far as a draft of it goes."""

from __future__ import annotations

from dataclasses import replace

from generator.engine.decision import CHANCE, Choice, Decision
from generator.games.world_supercars.model.game import MPH_PER_SPACE, STOCKS, WeatherCard
from generator.games.world_supercars.model.scenario import Order, SupercarsStep
from generator.games.world_supercars.rules.course import limit_of
from generator.games.world_supercars.rules.drive import why_forced
from generator.games.world_supercars.rules.grid import next_in_line
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.speeds import Change, legal_changes
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.turn import driven_cars, play_turn
from generator.games.world_supercars.rules.views import board_of
from generator.games.world_supercars.rules.written import Written
from generator.model.words import counted


class UndecidedError(Exception):
    """The turn has come to something that the draft does not settle."""

    def __init__(self, decision: Decision, outlook: Outlook | None = None) -> None:
        super().__init__(decision.prompt)
        self.decision, self.outlook = decision, outlook


def first_open_question(table: Table, draft: SupercarsStep) -> UndecidedError | None:
    try:
        if draft.grid or not all(car.at for car in table.racing()):
            _ask_for_grid(table, draft)
        elif driven_cars(table):
            play_turn(table, _Drafted(table, draft))
    except UndecidedError as question:
        return question
    return None


def with_order(draft: SupercarsStep, name: str, order: Order) -> SupercarsStep:
    return replace(draft, turn={**draft.turn, name: order})


def _ask_for_grid(table: Table, draft: SupercarsStep) -> None:
    if names := next_in_line(table, draft.grid):
        choices = tuple(Choice(name, replace(draft, grid=(*draft.grid, name))) for name in names)
        lots = " Draw lots between equal Start Speeds." if len(names) > 1 else ""
        prompt = f"Who takes place {len(draft.grid) + 1} on the grid?{lots}"
        raise UndecidedError(Decision(prompt, choices, CHANCE, "grid"))


class _Drafted(Written):
    """Players who stop to ask where a written step would be missing a choice."""

    def speed(self, table: Table, car: Car) -> int:
        if car.name in self.step.turn:
            return super().speed(table, car)
        choices = tuple(
            Choice(_speed_label(change), with_order(self.step, car.name, Order(speed=change.speed)))
            for change in legal_changes(table.course, table.weather, car)
        )
        now = f"doing {car.speed} mph" if car.speed else "at rest"
        prompt = f"{car.name} is {now} on {car.at}. What speed does it declare?"
        raise UndecidedError(Decision(prompt, choices, car.name, "speed", secret=True))

    def move(self, outlook: Outlook) -> tuple[int, Path]:
        order = self.step.turn[outlook.car.name]
        if order.brake is None and not order.path and outlook.late_brakings:
            raise UndecidedError(self._braking(outlook, order), outlook)
        if onward := outlook.next_steps(order.brake or 0, order.path):
            raise UndecidedError(self._stepping(outlook, order, onward), outlook)
        return super().move(outlook)

    def weather(self, deck: list[WeatherCard]) -> WeatherCard:
        if self.step.weather:
            return super().weather(deck)
        names = {card.id: card.name for card in deck}
        choices = tuple(
            Choice(
                name,
                replace(self.step, weather=card),
                done=True,
                weight=sum(each.id == card for each in deck),
            )
            for card, name in names.items()
        )
        prompt = "The leader has started a lap. Which Weather card is turned up?"
        raise UndecidedError(self._midway(prompt, choices, CHANCE, "weather"))

    def _midway(self, prompt: str, choices: tuple[Choice, ...], actor: str, asks: str) -> Decision:
        board = board_of(self.table.course, self.table.state())
        return Decision(prompt, choices, actor, asks, board=board, trace=tuple(self.table.entries))

    def _braking(self, outlook: Outlook, order: Order) -> Decision:
        car, choices = outlook.car, []
        for brake in outlook.brakings():
            cost = counted(brake * outlook.brake_price, "Brake point")
            label = f"Brake to {car.speed - brake * MPH_PER_SPACE} mph ({cost})" if brake else "Do not brake"
            choices.append(Choice(label, with_order(self.step, car.name, replace(order, brake=brake))))
        prompt = f"{car.name} is forced: {why_forced(outlook)}. How hard does it brake?"
        return self._midway(prompt, tuple(choices), car.name, "brake")

    def _stepping(self, outlook: Outlook, order: Order, onward: list[str]) -> Decision:
        name, brake, step = outlook.car.name, order.brake or 0, len(order.path) + 1
        choices = tuple(
            Choice(
                _step_label(outlook, space, outlook.road(brake).blocker(space, step)),
                with_order(self.step, name, replace(order, path=(*order.path, space))),
                space,
            )
            for space in onward
        )
        prompt = f"Where does {name} go? Step {step} of {outlook.steps(brake)}"
        if outlook.extra and not brake:
            prompt += ", with its slipstream"
        prompt += ". It cannot avoid a collision." if outlook.doomed else "."
        return self._midway(prompt, choices, name, "path")


def _speed_label(change: Change) -> str:
    if change.engine:
        return f"{change.speed} mph ({counted(change.engine, 'Engine point')})"
    if change.brakes:
        return f"{change.speed} mph ({counted(change.brakes, 'Brake point')})"
    return f"{change.speed} mph"


def _step_label(outlook: Outlook, name: str, blocker: str | None) -> str:
    space = outlook.course.spaces[name]
    if blocker:
        return f"{name} ({'ram' if outlook.may_ram(name) else 'hit'} {blocker})"
    if space.box:
        return f"{name} ({STOCKS[space.box]} box)"
    if name in outlook.course.pit_lane:
        return f"{name} (pit lane)"
    limit = limit_of(space, outlook.table.weather)
    return name if limit is None else f"{name} (limit {limit})"
