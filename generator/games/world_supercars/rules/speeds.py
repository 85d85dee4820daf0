"""Declaring a speed: which are allowed, and what each costs."""

from __future__ import annotations

from dataclasses import dataclass, replace

from generator.games.world_supercars.model.game import MPH_PER_SPACE, Weather
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.state import Car, spent
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.weather import is_water
from generator.model.words import counted
from generator.racing.engine.referee import IllegalError


@dataclass(frozen=True)
class Change:
    """A legal declaration."""

    speed: int
    rule: str
    text: str
    engine: int = 0
    brakes: int = 0


def legal_changes(course: Course, weather: Weather, car: Car) -> list[Change]:
    changes = []
    for speed in range(0, car.model.top_speed + 1, MPH_PER_SPACE):
        try:
            changes.append(change_to(course, weather, car, speed))
        except IllegalError:
            continue
    return changes


def declare(table: Table, name: str, speed: int) -> None:
    car, weather = table.cars[name], table.weather
    change = change_to(table.course, weather, car, speed)
    space = table.course.spaces[car.at]
    if is_water(space, weather):
        table.in_water.add(name)
        if not space.water:
            table.tell_of(name, "storm", f"In the {weather.name}, {name}'s corner space counts as water.")
    engine, brakes = car.engine - change.engine, car.brakes - change.brakes
    table.put(
        replace(car, speed=speed, engine=engine, brakes=brakes, spun=car.spun and not speed, stalled=False)
    )
    table.tell_of(name, change.rule, change.text)


def change_to(course: Course, weather: Weather, car: Car, speed: int) -> Change:
    """What declaring this speed costs. Raises IllegalError."""
    if speed < 0 or speed % MPH_PER_SPACE:
        raise _refusal(car, speed, "declare-speed", "speeds go up from 0 in steps of 20")
    if speed > car.model.top_speed:
        raise _refusal(car, speed, "top-speed", f"its Top Speed is {car.model.top_speed}")
    if car.sprayed and speed > car.speed:
        raise _spray_ban(car, speed)
    if speed > course.costs.pit_speed and _held_in_pit_lane(course, car):
        reason = f"its next step is in the pit lane, where the limit is {course.costs.pit_speed}"
        raise _refusal(car, speed, "pit-lane-speed", reason)
    in_water = is_water(course.spaces[car.at], weather)
    if car.speed == 0:
        return _move_off(course, car, speed, in_water)
    if in_water:
        return _change_in_water(course, car, speed)
    if speed == car.speed:
        return Change(speed, "change-speed", f"{car.name} holds its speed at {speed} mph.")
    return _speed_up(car, speed) if speed > car.speed else _slow_down(car, speed)


def _refusal(car: Car, speed: int, rule: str, reason: str) -> IllegalError:
    return IllegalError(rule, f"{car.name} cannot declare {speed} mph: {reason}.", car.name, (car.at,))


def _spray_ban(car: Car, speed: int) -> IllegalError:
    if car.speed == 0:
        return _refusal(car, speed, "spray-ban", "spray left it at 0, so it stays put this turn")
    reason = f"it was sprayed, so it may not go faster than {car.speed} this turn"
    if speed > car.speed + car.model.acceleration:
        return _refusal(car, speed, "spray-ban", f"{reason}, even with Engine points")
    return _refusal(car, speed, "spray", reason)


def _held_in_pit_lane(course: Course, car: Car) -> bool:
    return all(name in course.pit_lane for name in course.spaces[car.at].steps)


def _move_off(course: Course, car: Car, speed: int, in_water: bool) -> Change:
    if car.sprayed:
        return Change(0, "spray-ban", f"Spray left {car.name} at 0 mph, so it stays put this turn.")
    start = car.model.start_speed
    if _held_in_pit_lane(course, car):
        start = min(start, course.costs.pit_speed)
    if in_water:
        start = min(start, course.costs.water_change)
        if speed != start:
            raise _refusal(car, speed, "water-moving-off", f"from rest in water it moves off at {start}")
        return Change(speed, "water-moving-off", f"{car.name} is in water, so it moves off at {speed} mph.")
    if speed > start:
        doing = f"{car.name} moves off at {speed} mph, {speed - start} over its Start Speed of {start}"
        return _with_engine(car, speed, speed - start, doing)
    after = "its spin" if car.spun else "its pit stop" if course.spaces[car.at].box else ""
    rule, when = ("moving-off", f"after {after}") if after else ("from-rest", "from rest")
    if speed == start:
        return Change(speed, rule, f"{car.name} moves off {when} at its Start Speed, {speed} mph.")
    if "gentle-restart" not in course.options:
        raise _refusal(car, speed, rule, f"{when} it must move off at its Start Speed of {start}, or more")
    if speed == 0:
        raise _refusal(car, speed, "gentle-restart", "even a gentle restart is at least 20")
    text = f"{car.name} moves off gently at {speed} mph, under its Start Speed of {start}."
    return Change(speed, "gentle-restart", text)


def _speed_up(car: Car, speed: int) -> Change:
    gain, free = speed - car.speed, car.model.acceleration
    doing = f"{car.name} speeds up from {car.speed} to {speed} mph"
    if gain <= free:
        return Change(speed, "free-change", f"{doing}, which its Acceleration of {free} covers.")
    return _with_engine(car, speed, gain - free, f"{doing}, {gain - free} beyond its Acceleration of {free}")


def _slow_down(car: Car, speed: int) -> Change:
    loss, free = car.speed - speed, car.model.deceleration
    doing = f"{car.name} slows from {car.speed} to {speed} mph"
    if loss <= free:
        return Change(speed, "free-change", f"{doing}, which its Deceleration of {free} covers.")
    doing += f", {loss - free} beyond its Deceleration of {free}"
    return _with_brakes(car, speed, (loss - free) // MPH_PER_SPACE, "brake-points", doing)


def _change_in_water(course: Course, car: Car, speed: int) -> Change:
    most, gain = course.costs.water_change, speed - car.speed
    if gain > most:
        reason = f"it starts in water, so it may reach only {car.speed} + {most} = {car.speed + most}"
        if gain > car.model.acceleration:
            raise _refusal(car, speed, "water-start", f"{reason}, even with Engine points")
        raise _refusal(car, speed, "water", reason)
    if gain > car.model.acceleration:
        return _speed_up(car, speed)
    free = min(most, car.model.deceleration)
    doing = f"{car.name} starts in water and " + (f"goes from {car.speed} to" if gain else "holds")
    if -gain <= free:
        return Change(speed, "water", f"{doing} {speed} mph, within the change of {most} that water allows.")
    each = course.costs.water_brakes
    doing += f" {speed} mph, {-gain - free} beyond the free {free}, at {each} points for each 20"
    return _with_brakes(car, speed, (-gain - free) // MPH_PER_SPACE * each, "water-braking", doing)


def _with_engine(car: Car, speed: int, beyond: int, doing: str) -> Change:
    points = beyond // MPH_PER_SPACE
    if points > car.engine:
        raise _overspent(car, speed, counted(points, "Engine point"), car.engine)
    return Change(speed, "engine-points", f"{doing}: {spent(points, 'Engine', car.engine)}.", engine=points)


def _with_brakes(car: Car, speed: int, points: int, rule: str, doing: str) -> Change:
    if points > car.brakes:
        raise _overspent(car, speed, counted(points, "Brake point"), car.brakes)
    return Change(speed, rule, f"{doing}: {spent(points, 'Brake', car.brakes)}.", brakes=points)


def _overspent(car: Car, speed: int, cost: str, stock: int) -> IllegalError:
    return _refusal(car, speed, "no-overspending", f"from {car.speed} that takes {cost}, and it has {stock}")
