"""Where a move can end, by the best way to each space."""

from __future__ import annotations

from dataclasses import replace

from generator.games.world_supercars.model.game import MPH_PER_SPACE, STOCKS
from generator.games.world_supercars.model.scenario import SupercarsStep
from generator.games.world_supercars.rules.decisions import with_order
from generator.games.world_supercars.rules.move import move_alone
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.routes import Way
from generator.games.world_supercars.rules.state import Car
from generator.model.words import counted
from generator.racing.engine.decision import Destination


def destinations(outlook: Outlook, draft: SupercarsStep) -> tuple[Destination, ...]:
    """Each way is tried on a spare table, so a spin shows where it really stops the car."""
    name = outlook.car.name
    order = draft.turn[name]
    undecided = order.brake is None and not order.path
    best: dict[str, tuple[tuple[bool, int], Destination]] = {}
    for brake in outlook.brakings() if undecided else [order.brake or 0]:
        for way in outlook.ways(brake, order.path):
            after = _tried(outlook, brake, way)
            rank = (after.spun, way.tyres + brake * outlook.brake_price)
            if after.at not in best or rank < best[after.at][0]:
                said = brake if outlook.late_brakings else None
                step = with_order(draft, name, replace(order, brake=said, path=way.path))
                best[after.at] = rank, Destination(after.at, step, _told(outlook, brake, way, after))
    line = outlook.course.spaces[outlook.car.at].row - 1
    nearest_first = sorted(best, key=lambda space: (outlook.course.rows_from_line(space, line), space))
    return tuple(best[space][1] for space in nearest_first)


def _tried(outlook: Outlook, brake: int, way: Way) -> Car:
    spare = outlook.table.copy()
    move_alone(Outlook(spare, outlook.car.name, outlook.traffic, outlook.group), brake, way.path)
    return spare.cars[outlook.car.name]


def _told(outlook: Outlook, brake: int, way: Way, after: Car) -> str:
    parts = []
    if brake:
        cost = counted(brake * outlook.brake_price, "Brake point")
        parts.append(f"brakes late to {outlook.car.speed - brake * MPH_PER_SPACE} mph for {cost}")
    if way.tyres > outlook.car.tyres:
        parts.append(f"the way costs {counted(way.tyres, 'Tyre point')} and it has {outlook.car.tyres}")
    else:
        parts.append(f"costs {counted(way.tyres, 'Tyre point')}" if way.tyres else "costs no Tyres")
        if way.hit:
            parts.append(f"{'rams' if outlook.may_ram(way.path[-1]) else 'runs into'} {way.hit}")
    box = outlook.course.spaces[after.at].box
    if after.spun:
        parts.append("spins here")
    elif box and way.path and not way.hit:
        parts.append(f"stops at the {STOCKS[box]} box")
    elif after.arrow:
        parts.append("ends on the arrow")
    if outlook.group:
        parts.append("unless the group gets in its way")
    return "; ".join(parts)
