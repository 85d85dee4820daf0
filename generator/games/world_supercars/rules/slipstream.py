"""Who earns a slipstream, once speeds are shown. Whether it can be used is part of a car's outlook."""

from __future__ import annotations

from generator.games.world_supercars.rules.rivals import catches_up
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table
from generator.model.words import counted


def award_slipstreams(table: Table, movers: list[Car]) -> None:
    standing = {car.at: car for car in table.racing()}
    for car in movers:
        if car.rival and catches_up(table, car):
            table.towed.add(car.name)
            far = counted(table.before.pace.catch_up or 0, "row")
            text = f"{car.name} is at least {far} behind, so it has a slipstream wherever it is."
            table.tell_of(car.name, "rival-chasing", text)
            continue
        for name in table.course.spaces[car.at].ahead:
            if name in standing:
                _judge(table, car, standing[name])


def _judge(table: Table, car: Car, leader: Car) -> None:
    pair, behind = (car.at, leader.at), f"{car.name} starts directly behind {leader.name}"
    if denial := _denial(table, car, leader):
        rule, reason = denial
        table.untowed[car.name] = reason
        table.tell(rule, f"{behind}, but gets no slipstream: {reason}.", None, pair)
        return
    table.towed.add(car.name)
    rule = "slipstream"
    if leader.name in table.towed:
        rule, behind = "slipstream-chains", f"{behind}, next in the chain,"
    extra = counted(table.course.costs.slipstream, "extra space")
    text = f"{behind} and is no faster ({car.speed} mph to {leader.speed}): the slipstream gives it {extra}."
    table.tell(rule, text, None, pair)


def _denial(table: Table, car: Car, leader: Car) -> tuple[str, str] | None:
    course = table.course
    speed_before = {each.name: each.speed for each in table.before.cars}
    for each in (car, leader):
        if speed_before[each.name] == 0:
            return "slipstream-conditions", f"{each.name} began the turn at 0 mph"
        if each.at in course.pit_lane:
            return "slipstream-conditions", f"{each.name} is in the pit lane"
        if course.spaces[each.at].corner is not None:
            return "slipstream", f"{each.name} is on a space with a speed limit, which is no straight"
    if car.speed == 0:
        return "slipstream-conditions", "it has declared 0 mph"
    if car.speed > leader.speed:
        return "slipstream", f"it is faster, at {car.speed} mph to {leader.speed}"
    return None
