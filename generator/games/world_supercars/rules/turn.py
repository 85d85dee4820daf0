"""One whole turn. A scenario's step, the ruling desk and the bots each play it through their own Players."""

from __future__ import annotations

from itertools import pairwise
from typing import Protocol

from generator.games.world_supercars.model.game import WeatherCard
from generator.games.world_supercars.rules import crossover, turn_end
from generator.games.world_supercars.rules.move import move_alone
from generator.games.world_supercars.rules.outlook import Outlook, outlook_alone
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.slipstream import award_slipstreams
from generator.games.world_supercars.rules.speeds import declare
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table


class Players(Protocol):
    """Whoever makes a turn's choices. The turn checks every answer."""

    def speed(self, table: Table, car: Car) -> int: ...

    def move(self, outlook: Outlook) -> tuple[int, Path]:
        """The late braking and the path."""

    def weather(self, deck: list[WeatherCard]) -> WeatherCard: ...


def driven_cars(table: Table) -> list[Car]:
    return [car for car in table.racing() if not car.parked]


def play_turn(table: Table, players: Players) -> None:
    speeds = {car.name: players.speed(table, car) for car in driven_cars(table)}
    for name, speed in speeds.items():
        declare(table, name, speed)
    movers = table.course.running_order(driven_cars(table))
    _tell_order(table, movers)
    award_slipstreams(table, movers)
    group = crossover.find_group(table)
    members = [car.name for car in movers if car.name in group]
    for car in movers:
        if car.name not in group:
            _move_car(table, players, car.name)
        elif car.name == members[-1]:
            _move_group(table, players, members, group)
    turn_end.spray(table)
    turn_end.take_finishers(table)
    if turn_end.weather_due(table):
        turn_end.turn_weather(table, players.weather(turn_end.weather_deck(table)))


def _move_car(table: Table, players: Players, name: str) -> None:
    if _may_move(table, name):
        outlook = outlook_alone(table, name)
        move_alone(outlook, *players.move(outlook))


def _move_group(table: Table, players: Players, members: list[str], group: list[str]) -> None:
    stalled = [car.name for car in table.before.cars if car.stalled]
    for name in [name for name in members if name in stalled]:
        text = f"{name} could not move off last turn, so it is waved through by itself, ahead of the group."
        table.tell_of(name, "crossover-pile-up", text)
        _move_car(table, players, name)
    entrants = []
    for name in members:
        if name not in stalled and _may_move(table, name):
            outlook = crossover.outlook_in_group(table, name, group)
            entrants.append(crossover.enter(outlook, *players.move(outlook)))
    crossover.move_together(table, entrants)


def _may_move(table: Table, name: str) -> bool:
    """Begin a car's move, unless a ram has already ended it."""
    table.moved += (name,)
    if name in table.spun:
        table.tell_of(
            name, "rammed-before-moving", f"{name} was spun before it could move, so it loses this move."
        )
    elif name in table.knocked:
        text = (
            f"{name} was knocked on before its move, so it goes from there at {table.cars[name].speed} mph."
        )
        table.tell_of(name, "rammed-before-moving", text)
    return name not in table.spun


def _tell_order(table: Table, movers: list[Car]) -> None:
    course = table.course
    if len(movers) > 1:
        table.tell(
            "move-order", f"The car furthest round moves first: {', then '.join(car.name for car in movers)}."
        )
    for first, second in pairwise(movers):
        if course.progress(first) != course.progress(second):
            continue
        if first.speed != second.speed:
            rule, reason = "order-is-fixed", f", and it has declared {first.speed} mph to {second.speed}"
        elif first.at in course.pit_lane:
            rule, reason = "pit-lane-is-inside", " and equally fast, and the pit lane is on the inside"
        else:
            loop = " of this loop" if course.circuit.reversed_rows else ""
            rule, reason = "move-order", f" and equally fast, and it is nearer the inside{loop}"
        text = f"{first.name} goes before {second.name}: they are level{reason}."
        table.tell(rule, text, None, (first.at, second.at))
