"""The crossover: who moves with the group, and how its members move together."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import gcd

from generator.games.world_supercars.model.game import MPH_PER_SPACE
from generator.games.world_supercars.rules.drive import Drive, prepare, tell_of_line
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.routes import Path, Traffic
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table
from generator.model.words import counted, listed


@dataclass(frozen=True)
class Entrant:
    """A member of the group, with the path that it has written down."""

    drive: Drive
    path: Path  # the drive's, and then the space of any car that it cannot avoid


@dataclass(frozen=True)
class _Clash:
    sent_back: str
    other: str
    space: str


def find_group(table: Table) -> tuple[str, ...]:
    """Its members in move order, parked cars included. A car alone is no group."""
    course = table.course
    distances = course.steps_to_crossover

    def reach(car: Car) -> int:
        extra = course.costs.slipstream if car.name in table.towed else 0
        return 0 if car.parked else car.speed // MPH_PER_SPACE + extra

    cars = [car for car in table.racing() if car.at in distances and not car.rival]
    near = [car for car in cars if distances[car.at] <= reach(car)]
    if len(near) < 2 or all(car.parked for car in near):
        return ()
    members = course.running_order(near)
    names = tuple(car.name for car in members)
    text = f"{listed(names)} are in or near the crossover, so they move as a group when the last is due."
    table.tell("crossover-group", text, None, tuple(car.at for car in members))
    return names


def outlook_in_group(table: Table, name: str) -> Outlook:
    def among(cars: list[Car], *, boxed_in: bool) -> Outlook:
        traffic = Traffic(table.course.holders(cars), pit_passing=False, boxed_in=boxed_in)
        return Outlook(table, name, traffic, table.group)

    others = [car for car in table.racing() if car.name != name]
    outsiders = [car for car in others if car.name not in table.group]
    nearby = [car for car in others if car.name in table.group and not table.course.spaces[car.at].crossover]
    outlook = among(outsiders + nearby, boxed_in=False)
    return among(outsiders, boxed_in=True) if nearby and outlook.doomed else outlook


def enter(outlook: Outlook, brake: int, path: Path) -> Entrant:
    table, name, steps = outlook.table, outlook.car.name, outlook.steps(brake)
    if outlook.traffic.boxed_in:
        text = f"{name} is boxed in by the group's counters, so it writes its path as if they were gone."
        table.tell_of(name, "crossover-boxed-in", text)
    prepare(outlook, brake)
    plan = (
        f"{counted(steps, 'step')} at {table.cars[name].speed} mph: {' '.join(path)}" if path else "no steps"
    )
    table.tell("simultaneous", f"{name} writes down {plan}.", None, path)
    clear = path[:-1] if path and path[-1] in outlook.traffic.holders else path
    return Entrant(Drive(table, name, clear, steps), path)


def move_together(table: Table, entrants: list[Entrant]) -> None:
    """Time is counted in ticks, so many to the turn that every step falls on one."""
    moving = [entrant for entrant in entrants if entrant.path]
    ticks = 1
    for entrant in moving:
        ticks *= entrant.drive.steps // gcd(ticks, entrant.drive.steps)
    timetable: dict[int, list[Entrant]] = {}
    for entrant in moving:
        for step in range(1, len(entrant.path) + 1):
            timetable.setdefault(step * ticks // entrant.drive.steps, []).append(entrant)
    for tick in sorted(timetable):
        if due := [entrant for entrant in timetable[tick] if entrant.drive.name not in table.spun]:
            common = gcd(tick, ticks)
            _play_moment(
                table, moving, due, f"{tick // common}/{ticks // common}" if tick < ticks else "the end"
            )
    at_rest = [car.name for car in table.before.cars if car.speed == 0]
    for drive in (entrant.drive for entrant in entrants):
        if drive.name not in table.spun:
            drive.arrive()
        elif drive.name in at_rest and not drive.made:
            table.put(replace(table.cars[drive.name], stalled=True))


def _play_moment(table: Table, moving: list[Entrant], due: list[Entrant], moment: str) -> None:
    goals = {entrant.drive.name: entrant.path[entrant.drive.made] for entrant in due}
    clashes = _clashes(table, goals)
    sent_back = [clash.sent_back for clash in clashes]
    stepping = [entrant.drive for entrant in due if entrant.drive.name not in sent_back]
    before = [table.cars[drive.name] for drive in stepping]
    for drive in stepping:
        drive.advance(drive.made + 1)
    steps = listed(
        f"{name} {'tries for' if name in sent_back else 'steps to'} {goals[name]}" for name in goals
    )
    table.tell("crossover-timing", f"At {moment} of the turn, {steps}.", None, tuple(goals.values()))
    for car in before:
        tell_of_line(table, car)
    spinning = [name for clash in clashes for name in _judge_clash(table, clash)]
    spinning += [drive.name for drive in stepping if not drive.pay()]
    stopping = [drive.name for drive in stepping if drive.made == drive.steps or drive.name in spinning]
    going_on = [each.drive.name for each in moving if each.drive.made < len(each.path)]
    came_from = {car.name: car.at for car in before}
    in_zone = [car for car in table.racing() if table.course.spaces[car.at].crossover and not car.rival]
    for car, other in ((car, other) for car in in_zone if car.name in came_from for other in in_zone):
        spinning += _judge_near_miss(table, car, other, came_from)
        if car.name in stopping and other.name not in (*going_on, *sent_back, *table.spun):
            spinning += _judge_stop(table, car, other)
    for name in spinning:
        table.spin(name)


def _clashes(table: Table, goals: dict[str, str]) -> list[_Clash]:
    """Who is sent back from the space that it steps to. `goals` is in move order."""
    ground = table.course.ground
    starts = {car.name: ground(car.at) for car in table.racing()}
    clashes = [
        _Clash(name, other, goals[name])
        for name in goals
        for other in goals
        if (ground(goals[name]), ground(goals[other])) == (starts[other], starts[name])
    ]
    while True:
        back = [clash.sent_back for clash in clashes]
        held = {space: name for name, space in starts.items() if name in back or name not in goals}
        for name, goal in goals.items():
            if name not in back and held.setdefault(ground(goal), name) != name:
                clashes.append(_Clash(name, held[ground(goal)], goal))
                break
        else:
            return clashes


def _judge_clash(table: Table, clash: _Clash) -> list[str]:
    name, other = clash.sent_back, clash.other
    pair = (table.cars[name].at, clash.space)
    text = f"{name} runs into {other} at {clash.space}, and goes back to {pair[0]}."
    if not table.course.spaces[clash.space].crossover:
        table.tell("sent-back", f"{text} That is outside the zone, so only {name} spins.", None, pair)
        return [name]
    table.tell("sent-back", text, None, pair)
    table.tell(
        "crossover-collision", f"{name} and {other} have collided in the zone, so both spin.", None, pair
    )
    return [name, other]


def _judge_near_miss(table: Table, car: Car, other: Car, came_from: dict[str, str]) -> list[str]:
    """Who spins because this car has just stepped directly behind or in front of the other."""
    spaces, pair = table.course.spaces, (car.at, other.at)
    names, space = (car.at, spaces[car.at].twin), spaces[other.at]
    if any(name in space.behind for name in names) and other.name not in table.spun:
        text = f"{car.name} is on the space directly behind {other.name}, which makes {other.name} spin."
        table.tell("crossover-behind", text, None, pair)
        return [other.name]
    if not any(name in space.ahead for name in names):
        return []
    if car.at in space.ahead and other.name in came_from:
        # Both have just stepped, on one road. The leader cut in only if it alone changed lanes.
        leader_lane, follower_lane = (spaces[came_from[each.name]].lane for each in (car, other))
        if leader_lane == space.lane or follower_lane != space.lane:
            return []
    text = f"{car.name} is on the space directly in front of {other.name}, so one of them spins."
    table.tell("crossover-in-front", text, None, pair)
    if "cut-off-spins" in table.course.options:
        table.tell("cut-off-spins", f"It is {other.name}, the car that is cut off.", None, pair)
        return [other.name]
    table.tell("front-car-spins", f"It is {car.name}, the car in front.", None, pair)
    return [car.name]


def _judge_stop(table: Table, car: Car, standing: Car) -> list[str]:
    """Who spins because this car's move has ended just short of one that stands across its road."""
    spaces = table.course.spaces
    if spaces[standing.at].twin not in spaces[car.at].ahead:
        return []
    text = f"{car.name} stops just short of {standing.name}, which stands across its road and so spins."
    table.tell("crossover-behind", text, None, (car.at, standing.at))
    return [standing.name]
