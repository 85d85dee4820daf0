"""Whether a car's late braking and path are legal, and if not, why not."""

from __future__ import annotations

from generator.games.world_supercars.model.game import MPH_PER_SPACE
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.state import Car
from generator.model.words import counted, listed
from generator.racing.engine.referee import IllegalError

_Fault = tuple[str, str]  # the rule, and the reason


def checked_path(outlook: Outlook, brake: int, path: Path) -> Path:
    """The path as far as it can go, which is to its end or to the car that it hits. Raises IllegalError."""
    car = outlook.car
    check_braking(outlook, brake)
    check_steps(outlook.course, car, path)
    road = outlook.road(brake)
    hit = next((step for step, name in enumerate(path, 1) if road.blocker(name, step)), 0)
    fault = _pit_fault(outlook, brake, path)
    if fault is None and hit and len(path) <= road.steps:
        fault = _hit_fault(outlook, brake, path, hit)
    elif fault is None:
        fault = _length_fault(outlook, brake, len(path))
    if fault:
        raise IllegalError(fault[0], f"{car.name} {fault[1]}.", car.name, (car.at, *path))
    return path[:hit] if hit else path


def check_braking(outlook: Outlook, brake: int) -> None:
    car = outlook.car
    if brake and (fault := _braking_fault(outlook, brake)):
        text = f"{car.name} cannot brake late by {brake * MPH_PER_SPACE} mph: {fault[1]}."
        raise IllegalError(fault[0], text, car.name, (car.at,))


def check_steps(course: Course, car: Car, path: Path) -> None:
    route = (car.at, *path)
    for step, name in enumerate(path):
        if fault := _step_fault(course, route[step], name):
            text = f"{car.name} cannot step from {route[step]} to {name}: {fault[1]}."
            raise IllegalError(fault[0], text, car.name, route[: step + 1 + (name in course.spaces)])


def _braking_fault(outlook: Outlook, brake: int) -> _Fault | None:
    car, cost = outlook.car, brake * outlook.brake_price
    if not outlook.forced:
        tyres = outlook.free_routes(0)[0].tyres
        price = f"{counted(tyres, 'Tyre point')}, no more than on an empty track" if tyres else "nothing"
        return "forced", f"it is not forced, for it has a free route that costs {price}"
    if brake > outlook.distance:
        return "braking-distance", f"it is doing only {car.speed}"
    if cost > car.brakes:
        return "no-overspending", f"that takes {counted(cost, 'Brake point')}, and it has {car.brakes}"
    if not outlook.free_routes(brake):
        reason = f"that still leaves it no free route of {counted(outlook.steps(brake), 'space')}"
        if outlook.pit_routes(brake):
            return "pit-is-optional", f"{reason}, for those into the pit lane do not count"
        return "braking-distance", reason
    return None


def _step_fault(course: Course, here: str, name: str) -> _Fault | None:
    start, space = course.spaces[here], course.spaces.get(name)
    if name in start.steps:
        return None
    choices = f"from {here} it can reach {listed(start.steps, 'or')}"
    if space is None:
        return _missing_space_fault(course, name, choices)
    if space.twin in start.steps or (start.twin and name in course.spaces[start.twin].steps):
        return "own-road", f"{name} is on the other road; {choices}"
    if (here in course.pit_lane) != (name in course.pit_lane):
        return "pit-lane", f"the pit lane has one way in and one way out; {choices}"
    if (space.row - start.row - 1) % course.circuit.rows >= space.length:
        return "steps", f"a step goes to the next row, straight or diagonally; {choices}"
    if abs(ord(space.lane) - ord(start.lane)) > 1:
        return "one-lane", f"a step changes one lane at most; {choices}"
    return "barriers", f"a barrier is in the way; {choices}"


def _missing_space_fault(course: Course, name: str, choices: str) -> _Fault:
    for space in course.spaces.values():
        if name in (f"{space.row - back}{space.lane}" for back in range(1, space.length)):
            return "long-spaces", f"that is part of the long space {space.name}; {choices}"
    return "steps", f"there is no such space; {choices}"


def _pit_fault(outlook: Outlook, brake: int, path: Path) -> _Fault | None:
    course, road = outlook.course, outlook.road(brake)
    if road.may_pit or not any(name in course.pit_lane for name in path):
        return None
    return (
        "pit-speed",
        f"cannot enter the pits at {road.car.speed} mph: the limit is {course.costs.pit_speed}",
    )


def _hit_fault(outlook: Outlook, brake: int, path: Path, hit: int) -> _Fault | None:
    name = path[hit - 1]
    other, in_pits = outlook.traffic.holders[name], name in outlook.course.pit_lane
    if outlook.doomed and not outlook.may_hit(name, hit) and len(path) in (hit, outlook.steps(0)):
        most, these = counted(outlook.longest_run - 1, "space"), f"this one drives {hit - 1} before {other}"
        return "collision-route", f"must take a route that drives {most} before it meets a car; {these}"
    if hit < len(path):
        # A doomed car may write out its whole distance: the collision cuts it short, as any spin does.
        if outlook.doomed and len(path) == outlook.steps(0) and not outlook.may_ram(name):
            return None
        if in_pits:
            return "crossover-no-contact", f"moves with the group, so it cannot drive past {other} on {name}"
        return "blocking", f"cannot drive through {name}: {other} is there"
    if outlook.may_ram(name) or outlook.doomed:
        return None
    if outlook.course.contact and outlook.group:
        return "crossover-no-contact", f"moves with the group, so it cannot ram {other}"
    if outlook.course.contact:
        return "ramming", f"cannot ram {other}, which is in the pit lane"
    if in_pits and outlook.free_routes(brake):
        return "pit-passing", f"may drive past {other} in the pit lane, but cannot stop on its space, {name}"
    rule, escape = _escape(outlook, brake)
    return rule, f"cannot run into {other} on {name}: {escape}"


def _escape(outlook: Outlook, brake: int) -> _Fault:
    """How a car that is not doomed gets out of a collision."""
    if not (free := outlook.free_routes(brake)):
        least = outlook.late_brakings[0]
        cost = counted(least * outlook.brake_price, "Brake point")
        reason = f"it has no free route, but can brake late by {least * MPH_PER_SPACE} mph for {cost}"
        return "brake-to-avoid", f"{reason}, so it must"
    way = free[0]
    route = f"it has a free route, by {' '.join(way.path)}" if way.path else "it can stay where it is"
    if way.tyres > outlook.car.tyres:
        return "free-route", f"{route}, which counts even though it would spin there"
    return "avoid-collisions", route


def _length_fault(outlook: Outlook, brake: int, length: int) -> _Fault | None:
    steps, speed = outlook.steps(brake), outlook.car.speed - brake * MPH_PER_SPACE
    if length == steps:
        return None
    extra = 0 if brake else outlook.extra
    sums = f"{speed} ÷ 20" + (f", + {extra} for its slipstream" if extra else "")
    reason = f"must drive {counted(steps, 'space')} ({sums}), and this path has {length}"
    if length < steps and not outlook.free_routes(brake):
        if outlook.doomed:
            return "collision-route", "cannot avoid a collision, so its path must end on the car that it hits"
        return "whole-distance", f"{reason}; to stop short it must brake late"
    if extra and length == outlook.distance:
        return "slipstream", reason
    if outlook.earned and not extra and length == steps + outlook.earned:
        return "slipstream-lost", f"has lost its slipstream, so it {reason}"
    if not (outlook.earned or brake) and length == steps + outlook.course.costs.slipstream:
        why = outlook.table.untowed.get(outlook.car.name, "it did not start the turn directly behind a car")
        return "whole-distance", f"has no slipstream, for {why}. It {reason}"
    return "whole-distance", reason
