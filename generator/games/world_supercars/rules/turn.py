"""One turn, up to its Weather card.

A car's choices are all asked for before its move changes the table. So a turn that stops for want of a
choice leaves a table from which it can go on.
"""

from __future__ import annotations

from itertools import pairwise
from typing import Protocol

from generator.games.world_supercars.rules import crossover, turn_end
from generator.games.world_supercars.rules.move import move_alone
from generator.games.world_supercars.rules.outlook import Outlook, outlook_alone
from generator.games.world_supercars.rules.refusals import checked_path
from generator.games.world_supercars.rules.rivals import RivalMove, declare_rival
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

    def witness(self, move: RivalMove) -> None:
        """See a rival's move before it is made. There is nothing to choose."""


def play_turn(table: Table, players: Players) -> None:
    for name in _show_speeds(table, players) if table.order is None else table.order:
        if name in table.moved:
            continue
        if name in table.group and name not in table.stalled:
            _move_group(table, players)
        else:
            _move_car(table, players, name)
        table.searches = {}
    if not table.ended:
        turn_end.spray(table)
        turn_end.take_finishers(table)
        table.ended = True


def _show_speeds(table: Table, players: Players) -> tuple[str, ...]:
    """Gives the order of moving, in which the crossover's group waits for its last member."""
    speeds = {car.name: players.speed(table, car) for car in table.drivers() if not car.rival}
    for car in table.drivers():
        if car.rival:
            declare_rival(table, car.name)
        else:
            declare(table, car.name, speeds[car.name])
    movers = table.course.running_order(table.drivers())
    _tell_order(table, movers)
    award_slipstreams(table, movers)
    table.group = crossover.find_group(table)
    members = [car.name for car in movers if car.name in table.group]
    order = []
    for car in movers:
        if car.name not in members:
            order.append(car.name)
        elif car.name == members[-1]:
            order += sorted(members, key=lambda name: name not in table.stalled)
    table.order = tuple(order)
    return table.order


def _move_car(table: Table, players: Players, name: str) -> None:
    if name in table.spun:
        _begin_move(table, name)
    elif table.cars[name].rival:
        move = RivalMove(table, name)
        players.witness(move)
        _begin_move(table, name)
        move.make()
    else:
        outlook = outlook_alone(table, name)
        brake, path = _checked_move(players, outlook)
        _begin_move(table, name)
        move_alone(outlook, brake, path)


def _move_group(table: Table, players: Players) -> None:
    members = [name for name in table.order or () if name in table.group and name not in table.moved]
    moves = {}
    for name in (name for name in members if name not in table.spun):
        outlook = crossover.outlook_in_group(table, name)
        moves[name] = (outlook, *_checked_move(players, outlook))
    entrants = []
    for name in members:
        _begin_move(table, name)
        if name in moves:
            entrants.append(crossover.enter(*moves[name]))
    crossover.move_together(table, entrants)


def _checked_move(players: Players, outlook: Outlook) -> tuple[int, Path]:
    brake, path = players.move(outlook)
    return brake, checked_path(outlook, brake, path)


def _begin_move(table: Table, name: str) -> None:
    if name in table.group and name in table.stalled:
        text = f"{name} could not move off last turn, so it is waved through by itself, ahead of the group."
        table.tell_of(name, "crossover-pile-up", text)
    table.moved += (name,)
    if name in table.spun:
        text = f"{name} was spun before it could move, so it loses this move."
        table.tell_of(name, "rammed-before-moving", text)
    elif name in table.knocked:
        text = (
            f"{name} was knocked on before its move, so it goes from there at {table.cars[name].speed} mph."
        )
        table.tell_of(name, "rammed-before-moving", text)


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
