"""A car that moves by itself: a clear run, a collision or a ram."""

from __future__ import annotations

from dataclasses import replace

from generator.games.world_supercars.rules.drive import Drive, lap_after, prepare, tell_of_line
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.state import spent
from generator.games.world_supercars.rules.table import Table
from generator.model.words import counted


def move_alone(outlook: Outlook, brake: int, path: Path) -> None:
    """The path is a legal one, which ends at the latest on the car that it hits."""
    table, name, steps = outlook.table, outlook.car.name, outlook.steps(brake)
    prepare(outlook, brake)
    target = outlook.traffic.holders.get(path[-1]) if path else None
    if target is None:
        drive = Drive(table, name, path, steps)
        if drive.run(steps):
            drive.arrive()
        return
    if outlook.extra and not brake and len(path) <= outlook.distance:
        table.tell_of(name, "slipstream-lost", f"{name} meets {target} first, so it loses its slipstream.")
    ram = table.course.contact if outlook.may_ram(path[-1]) else None
    if ram == "dodgems" and (onward := _knock_space(outlook, path[-1])):
        _knock(Drive(table, name, path, steps), target, onward)
        return
    drive = Drive(table, name, _to_last_empty_space(outlook, path), steps)
    if not drive.run(len(drive.path)):
        return
    table.hit = True
    if ram == "stock-car":
        _shunt(drive, target)
    elif ram:
        text = f"{name} rams {target}, which has no empty space to be knocked into, so both spin."
        table.tell("dodgems-blocked", text, None, (table.cars[name].at, path[-1]))
        table.spin(name)
        table.spin(target)
    else:
        _collide(table, name, target)


def _to_last_empty_space(outlook: Outlook, path: Path) -> Path:
    """In the pit lane, the space before the car that is hit may hold a car too."""
    while path and path[-1] in outlook.traffic.holders:
        path = path[:-1]
    return path


def _collide(table: Table, name: str, target: str) -> None:
    pair = (table.cars[name].at, table.cars[target].at)
    text = (
        f"{name} has no free route and cannot brake enough to get one, so it would hit {target} on {pair[1]}."
    )
    table.tell("collision", text, None, pair)
    text = f"{name} stops short, on {pair[0]}. It spends no Brakes, and {target} is unharmed."
    table.tell("collision-route", text, None, pair)
    table.spin(name)


def _shunt(drive: Drive, target: str) -> None:
    table, name, costs = drive.table, drive.name, drive.table.course.costs
    car = table.cars[name]
    speed, affordable = max(0, car.speed - costs.ram_loss), costs.ram_tyres <= car.tyres
    table.put(replace(car, speed=speed))
    table.spend_tyres(name, costs.ram_tyres)
    moving_off = {each.name for each in table.before.cars if each.spun}
    if not affordable and moving_off >= {name, target} and target not in table.moved:
        text = f"{name} rams {target} as both move off, and cannot pay for it, so only {name} spins."
        table.tell("stock-car", text, None, (car.at, table.cars[target].at))
        table.spin(name)
        return
    if affordable:
        tyres = f"pays {spent(costs.ram_tyres, 'Tyre', car.tyres)}"
    else:
        tyres = f"owes {counted(costs.ram_tyres, 'Tyre point')} with only {car.tyres}, so it spins too"
    text = f"{name} rams {target}, which spins. {name} drops from {car.speed} to {speed} mph and {tyres}."
    table.tell("stock-car", text, None, (car.at, table.cars[target].at))
    table.spin(target)
    if affordable:
        drive.arrive()
    else:
        table.spin(name)


def _knock_space(outlook: Outlook, name: str) -> str | None:
    return next(
        (ahead for ahead in outlook.course.spaces[name].ahead if ahead not in outlook.traffic.holders), None
    )


def _knock(drive: Drive, target: str, onward: str) -> None:
    table, name = drive.table, drive.name
    if not drive.run(len(drive.path) - 1):
        return
    table.hit = True
    rammer, hit = table.cars[name], table.cars[target]
    given, taken = min(rammer.speed, hit.model.top_speed), min(hit.speed, rammer.model.top_speed)
    lap = lap_after(table.course, hit, (onward,))
    table.put(replace(hit, at=onward, lap=lap, speed=given, spun=False, arrow=None, debt=0))
    table.put(replace(rammer, speed=taken))
    table.towed.discard(target)
    table.untowed[target] = "it was knocked on"
    table.spun.discard(target)
    table.knocked.add(target)
    drive.advance(len(drive.path))
    text = f"{name} rams {target} on to {onward} and takes {hit.at}."
    text += f" They swap speeds: {name} has {taken} mph, and {target} {given}."
    table.tell("dodgems", text, target, (hit.at, onward))
    tell_of_line(table, hit)
    tell_of_line(table, rammer)
    if drive.pay():
        drive.arrive()
    else:
        table.spin(name)
