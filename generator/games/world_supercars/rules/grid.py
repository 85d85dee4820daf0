"""Lining up for the start."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.table import Table
from generator.model.words import listed
from generator.racing.engine.referee import IllegalError, UnusableError


def line_up(table: Table, order: tuple[str, ...]) -> None:
    """Put the cars on the grid, pole first."""
    racing = table.racing()
    if sorted(order) != sorted(car.name for car in racing):
        raise UnusableError("the grid must name every car once", f"list {listed(car.name for car in racing)}")
    if started := [car.name for car in racing if car.lap or car.speed]:
        raise IllegalError("grid", f"It is too late to line up: {listed(started)} has already started.")
    cars = [table.cars[name] for name in order]
    drawn = "drawn-grid" in table.course.options
    for ahead, behind in pairwise(cars):
        if ahead.model.start_speed < behind.model.start_speed and not drawn:
            speeds = f"its Start Speed is {ahead.model.start_speed} mph, against {behind.model.start_speed}"
            raise IllegalError("grid", f"{ahead.name} cannot start ahead of {behind.name}: {speeds}.")
    places = _places(table.course, len(cars))
    for car, (space, line) in zip(cars, places, strict=True):
        table.put(replace(car, at=space, line=line))
    spaces = tuple(space for space, _ in places)
    rows = listed(f"{car.name} ({car.model.start_speed} mph) on {table.cars[car.name].at}" for car in cars)
    rule, order_by = ("drawn-grid", "lot") if drawn else ("grid", "Start Speed")
    table.tell(rule, f"The cars line up by {order_by}: {rows}.", None, spaces)
    if second := [car for car in table.racing() if car.line]:
        text = f"The second grid, half a lap on, holds {listed(car.name for car in second)}."
        table.tell("staggered-start", text, None, tuple(car.at for car in second))


def next_in_line(table: Table, order: tuple[str, ...]) -> list[str]:
    """The cars that draw lots for the place after these."""
    waiting = [car for car in table.racing() if car.name not in order]
    best = max((car.model.start_speed for car in waiting), default=0)
    return [
        car.name for car in waiting if car.model.start_speed == best or "drawn-grid" in table.course.options
    ]


def _places(course: Course, cars: int) -> list[tuple[str, int]]:
    """Each starter's space and line."""
    main = [(space, 0) for space in course.circuit.grid]
    if "staggered-start" in course.options:
        second = [(space, course.second_line) for space in _second_grid(course)]
        main = [place for pair in zip(main, second, strict=False) for place in pair]
    if cars > len(main):
        raise UnusableError(
            f"{course.circuit.name}'s grid holds {len(main)} cars, not {cars}", "race fewer cars"
        )
    return main[:cars]


def _second_grid(course: Course) -> tuple[str, ...]:
    """A circuit that marks none uses the track spaces nearest behind the halfway row."""
    if course.circuit.second_grid:
        return course.circuit.second_grid
    behind = [space for space in course.spaces.values() if space.row <= course.second_line]
    nearest = sorted(behind, key=lambda space: -space.row)
    return tuple(space.name for space in nearest if space.name not in course.pit_lane)
