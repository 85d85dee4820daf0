"""A step that corrects the race. The Weather deck stays as it is."""

from __future__ import annotations

from dataclasses import replace

from generator.games.world_supercars.model.game import STOCKS
from generator.games.world_supercars.model.scenario import CarCorrection, SupercarsCorrection
from generator.games.world_supercars.rules.position import figure_faults, pit_lane_faults
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table
from generator.model.words import listed
from generator.racing.engine.corrections import CORRECTION, corrected_lap, require_on_circuit, require_space
from generator.racing.engine.referee import UnusableError


def correct(table: Table, correction: SupercarsCorrection) -> None:
    course = table.course
    table.moved = table.before.moved
    if correction.weather:
        table.weather = course.weathers[correction.weather]
        table.tell(CORRECTION, f"The weather is now {table.weather.name}")
    for name in correction.rivals:
        _give_to_rival(table, table.cars[name])
    for name, given in correction.cars.items():
        car = table.cars[name]
        require_on_circuit(name, car.status == "racing" and bool(car.at))
        _set_figures(table, _moved(table, car, given), given)
    # Only now, so that two can change places.
    for car in [table.cars[name] for name in correction.cars]:
        holders = course.holders([other for other in table.racing() if other.name != car.name and other.at])
        if car.at in holders:
            raise UnusableError(f"{holders[car.at]} is already on {car.at}", "a space holds one car")
        for cause, fix in (*figure_faults(car), *pit_lane_faults(course, table.weather, car)):
            raise UnusableError(f"{car.name}: {cause}", fix)


def _moved(table: Table, car: Car, given: CarCorrection) -> Car:
    course, space = table.course, given.at or car.at
    if not given.at and given.lap is None:
        return car
    require_space(course.circuit, space)
    rows = course.rows_from_line(car.at, car.line), course.rows_from_line(space, car.line)
    moved = replace(car, at=space, lap=corrected_lap(course.circuit, car.name, car.lap, rows, given.lap))
    if not (car.arrow and space in car.arrow.spaces[:-1]):
        moved = replace(moved, arrow=None if car.rival else course.arrow_from.get(space), debt=0)
    table.put(moved)
    table.tell(CORRECTION, f"{car.name} is put on {space}, on lap {moved.lap}", car.name, (car.at, space))
    return moved


def _set_figures(table: Table, car: Car, given: CarCorrection) -> None:
    stocks = {stock: getattr(given, stock) for stock in STOCKS if getattr(given, stock) is not None}
    car, said = replace(car, **stocks), [f"{STOCKS[stock]} {points}" for stock, points in stocks.items()]
    if given.speed is not None:
        at_rest = given.speed == 0
        car = replace(car, speed=given.speed, spun=car.spun and at_rest, stalled=car.stalled and at_rest)
        said.append(f"a speed of {given.speed} mph")
    if said:
        table.put(car)
        table.tell_of(car.name, CORRECTION, f"{car.name} now has {listed(said)}")


def _give_to_rival(table: Table, car: Car) -> None:
    """It keeps its place and its speed, and is as many Tyre points short as it was."""
    if car.rival or car.status != "racing":
        raise UnusableError(f"{car.name} is no player's car in this race", "remove it from 'rivals'")
    model = table.course.game.model_of(car.model.id, rival=True)
    speed, tyres = min(car.speed, model.top_speed), max(0, model.tyres - car.model.tyres + car.tyres)
    table.put(
        replace(car, rival=True, model=model, speed=speed, tyres=tyres, arrow=None, debt=0, stalled=False)
    )
    table.tell(CORRECTION, f"The rival rules drive {car.name} from now on")
