"""What a move through the pit lane comes to."""

from __future__ import annotations

from dataclasses import replace

from generator.games.world_supercars.model.game import STOCKS
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.routes import Path
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table
from generator.model.words import listed


def serviced(course: Course, car: Car, box: str) -> Car:
    """The car after a stop at this box."""
    renewed = STOCKS if "full-service" in course.options else (box,)
    return replace(
        car,
        speed=0,
        tyres=car.model.tyres if "tyres" in renewed else car.tyres,
        brakes=car.model.brakes if "brakes" in renewed else car.brakes,
        engine=car.model.engine if "engine" in renewed else car.engine,
    )


def use_pits(table: Table, name: str, path: Path, *, whole_move: bool) -> None:
    course = table.course
    in_lane = [space for space in path if space in course.pit_lane]
    if not in_lane:
        return
    passed = [car for car in table.racing() if car.at in in_lane and car.name != name]
    if passed and whole_move:
        text = f"{name} drives past {listed(car.name for car in passed)} in the pit lane."
        table.tell("pit-passing", text, None, tuple(car.at for car in passed))
    boxes = tuple(space for space in in_lane if course.spaces[space].box)
    box = course.spaces[path[-1]].box
    if box and whole_move:
        _stop(table, table.cars[name], box)
    elif boxes:
        table.tell(
            "no-service",
            f"{name} makes no stop at {listed(boxes, 'or')}, so nothing is renewed.",
            None,
            boxes,
        )


def _stop(table: Table, car: Car, box: str) -> None:
    name, renewed = car.name, serviced(table.course, car, box)
    table.put(renewed)
    table.serviced += (name,)
    change = f"from {getattr(car, box)} to {getattr(renewed, box)}"
    text = f"{name} stops exactly on the {STOCKS[box]} box and is at rest: {STOCKS[box]} {change}."
    table.tell_of(name, "pit-boxes", text)
    worn = [stock for stock in STOCKS if stock != box and getattr(car, stock) < getattr(car.model, stock)]
    if not worn:
        return
    levels = listed(f"{STOCKS[stock]} at {getattr(renewed, stock)}" for stock in worn)
    if "full-service" in table.course.options:
        table.tell_of(name, "full-service", f"Full service also puts {name}'s {levels}.")
    else:
        table.tell_of(name, "own-box-only", f"That box renews nothing else, which leaves {name}'s {levels}.")
