"""Refuses what a half-made turn gets wrong, without waiting for choices that cannot put it right."""

from __future__ import annotations

from dataclasses import replace

from generator.games.world_supercars.model.game import MPH_PER_SPACE
from generator.games.world_supercars.model.scenario import Order, SupercarsStep
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.refusals import check_braking, check_steps, checked_path
from generator.games.world_supercars.rules.rivals import declare_rival
from generator.games.world_supercars.rules.routes import Traffic
from generator.games.world_supercars.rules.slipstream import award_slipstreams
from generator.games.world_supercars.rules.speeds import change_to, declare
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table


def refuse_early(table: Table, draft: SupercarsStep, settled: list[str]) -> None:
    """`settled` are the cars whose orders the turn itself has already judged."""
    orders = {name: order for name, order in draft.turn.items() if not table.cars[name].rival}
    if table.order is None:
        for name, order in orders.items():
            change_to(table.course, table.weather, table.cars[name], order.speed)
    ahead = {
        name: order
        for name, order in orders.items()
        if (order.brake or order.path) and name not in (*settled, *table.moved, *table.spun)
    }
    if ahead and table.order is None:
        table = _with_speeds_supposed(table, draft)
    for name, order in ahead.items():
        _check_order(table, table.cars[name], order)


def _with_speeds_supposed(table: Table, draft: SupercarsStep) -> Table:
    """A car that has not declared may go as fast as any, which gives most slipstreams and takes most room."""
    table, fastest = table.copy(), max(car.model.top_speed for car in table.racing())
    for car in table.drivers():
        if car.rival:
            declare_rival(table, car.name)
        elif car.name in draft.turn:
            declare(table, car.name, draft.turn[car.name].speed)
        else:
            table.put(replace(car, speed=fastest))
    award_slipstreams(table, table.drivers())
    return table


def _check_order(table: Table, car: Car, order: Order) -> None:
    course, mine = table.course, _within_reach(table, car)
    # A car behind moves later, unless this one waits for the crossover's group.
    may_wait = any(course.spaces[name].crossover for name in mine)
    others = [other for other in table.racing() if other.name != car.name]
    unknown = {
        other.name: mine & _within_reach(table, other)
        for other in others
        if not other.parked
        and other.name not in table.moved
        and (may_wait or course.progress(other) >= course.progress(car))
    }
    contested = [spaces for spaces in unknown.values() if spaces]
    if course.contact and any(car.at in spaces for spaces in contested):
        return  # a ram may yet change its space and its speed
    check_steps(course, car, order.path)
    standing = course.holders(other for other in others if other.name not in unknown)
    if (
        order.brake
        and not (course.contact and contested)
        and _cannot_be_forced(table, car, standing, contested)
    ):
        check_braking(Outlook(table, car.name, Traffic(standing)), order.brake)
    alone = Outlook(table, car.name, Traffic({}))
    if not order.brake and len(order.path) > alone.steps(0):
        checked_path(alone, 0, order.path)


def _within_reach(table: Table, car: Car) -> set[str]:
    spaces = table.course.spaces
    reached = front = {car.at}
    for _ in range(car.speed // MPH_PER_SPACE + table.course.costs.slipstream * (car.name in table.towed)):
        front = {onward for name in front for onward in spaces[name].steps}
        reached = reached | front
    return reached | {spaces[name].twin or name for name in reached}


def _cannot_be_forced(table: Table, car: Car, standing: dict[str, str], contested: list[set[str]]) -> bool:
    """Each car blocks one space. So it is enough to find more separate cheap routes than there are cars."""
    untowed = table.copy()
    untowed.towed.discard(car.name)  # its slipstream may be only supposed, or be lost
    for each in (table, untowed):
        blocked = dict(standing)
        for _ in range(len(contested) + 1):
            outlook = Outlook(each, car.name, Traffic(dict(blocked)))
            if outlook.forced:
                return False
            route = outlook.free_routes(0)[0].path
            blocked |= {name: car.name for name in route if any(name in spaces for spaces in contested)}
    return True
