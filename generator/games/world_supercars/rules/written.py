"""A step as a scenario writes it, with every choice given and none to spare."""

from __future__ import annotations

from generator.engine.referee import IllegalError, UnusableError
from generator.games.world_supercars.model.game import WeatherCard
from generator.games.world_supercars.model.scenario import SupercarsStep
from generator.games.world_supercars.rules.grid import line_up
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.speeds import legal_changes
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.turn import play_turn
from generator.games.world_supercars.rules.turn_end import weather_due
from generator.model.words import listed


class Written:
    """Players who have written everything down."""

    def __init__(self, table: Table, step: SupercarsStep) -> None:
        self.table, self.step = table, step

    def speed(self, table: Table, car: Car) -> int:
        if car.name not in self.step.turn:
            speeds = listed(
                (change.speed for change in legal_changes(table.course, table.weather, car)), "or"
            )
            fix = f"give it a speed ({speeds}) and a path, or mark it 'parked: true'"
            raise UnusableError(f"{car.name} has no order for this turn", fix)
        return self.step.turn[car.name].speed

    def move(self, outlook: Outlook) -> tuple[int, Path]:
        order = self.step.turn[outlook.car.name]
        return order.brake or 0, order.path

    def weather(self, deck: list[WeatherCard]) -> WeatherCard:
        if self.step.weather:
            return next(card for card in self.table.course.game.weather_cards if card.id == self.step.weather)
        choices = list(dict.fromkeys(card.id for card in deck))
        if len(choices) > 1:
            cause = "the leader starts a lap in this turn, so a Weather card is turned"
            raise UnusableError(cause, f"add 'weather:' with {listed(choices, 'or')}")
        return deck[0]


def play_step(table: Table, step: SupercarsStep) -> None:
    if step.grid:
        line_up(table, step.grid)
        return
    if step.weather and "weather" not in table.course.options:
        raise UnusableError("the Weather card is never used", "add 'options: [weather]', or leave it out")
    for name in step.turn:
        if not step.illegal and name in table.cars and table.cars[name].status != "racing":
            raise UnusableError(f"{name} has left the track, so its order is never used", "leave it out")
        require_driven(table, name)
    if not table.racing():
        raise IllegalError("race-ends", "The race is over, so there are no more turns.")
    require_placed(table)
    play_turn(table, Written(table, step))
    if step.weather and not weather_due(table):
        raise UnusableError(
            "the Weather card is never used: the leader starts no lap in this turn", "leave it out"
        )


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
