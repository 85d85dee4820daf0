"""The position that a scenario sets up, with everything that is impossible about it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from generator.games.world_supercars.model.game import STOCKS, Weather, uneven_speeds
from generator.games.world_supercars.model.scenario import Supercar, SupercarsScenario
from generator.games.world_supercars.rules.course import CONTACT_RACES, Course
from generator.games.world_supercars.rules.pace import pace_of
from generator.games.world_supercars.rules.speeds import legal_changes
from generator.games.world_supercars.rules.state import Car, State
from generator.games.world_supercars.rules.turn_end import next_place
from generator.model.names import suggest
from generator.model.problems import InputError, Problem, input_error

_Faults = Iterator[tuple[str, str]]  # the cause, and the fix


def starting_state(course: Course, scenario: SupercarsScenario) -> State:
    if strangers := [name for name in scenario.rivals if name not in scenario.cars]:
        fix = suggest(strangers[0], scenario.cars)
        raise input_error(f"the rival '{strangers[0]}' is not among the cars", fix, scenario.origin)
    cars = [_placed(course, scenario, name) for name in scenario.cars]
    for index, car in enumerate(cars):
        if car.status == "finished" and car.place is None:
            cars[index] = replace(car, place=next_place(cars))
    state = State(
        tuple(cars),
        scenario.weather or "dry",
        scenario.turned,
        pace=pace_of(course.game, scenario),
        season=scenario.season,
    )
    problems = [Problem(scenario.origin, cause, fix) for cause, fix in _race_faults(course, state)]
    for index, (car, given) in enumerate(zip(cars, scenario.cars.values(), strict=True)):
        faults = [*figure_faults(car), *_standing_faults(course, car, cars[:index])]
        if car.status == "racing" and car.at:
            faults += _space_faults(course, car, given, cars[:index])
            faults = faults or list(pit_lane_faults(course, course.weathers[state.weather], car))
        origin = given.origin if given.origin.file else scenario.origin
        problems += [Problem(origin, f"{car.name}: {cause}", fix) for cause, fix in faults]
    if problems:
        raise InputError(problems)
    return state


def _placed(course: Course, scenario: SupercarsScenario, name: str) -> Car:
    given, rival = scenario.cars[name], name in scenario.rivals
    model = course.game.model_of(given.model, rival=rival)
    at, status = given.at or "", given.status or "racing"
    usual_lap = course.circuit.laps + 1 if status == "finished" else 1
    staggered = given.staggered
    if staggered is None and "staggered-start" in course.options and given.lap == 0 and at:
        staggered = course.spaces[at].row <= course.second_line
    arrow = next((arrow for arrow in course.circuit.arrows if at in arrow.spaces[:-1]), None)
    on_arrow = given.on_arrow
    if on_arrow is None:
        on_arrow = (at in course.arrow_from and not rival) or bool(given.arrow_debt)
    return Car(
        name=name,
        model=model,
        at=at,
        tyres=model.tyres if given.tyres is None else given.tyres,
        brakes=model.brakes if given.brakes is None else given.brakes,
        engine=model.engine if given.engine is None else given.engine,
        speed=given.speed or 0,
        lap=usual_lap if given.lap is None else given.lap,
        line=course.second_line if staggered else 0,
        status=status,
        place=given.place,
        rival=rival,
        parked=bool(given.parked),
        spun=bool(given.stalled if given.spun is None else given.spun),
        stalled=bool(given.stalled),
        sprayed=bool(given.sprayed),
        arrow=arrow if on_arrow else None,
        debt=given.arrow_debt or 0,
    )


def _season_faults(state: State) -> _Faults:
    names = [car.name for car in state.cars]
    for name in state.season.stand_ins if state.season else ():
        if name not in names:
            yield f"the stand-in's car '{name}' is not in this race", suggest(name, names)
    for name in state.season.absent if state.season else ():
        if name in names:
            yield f"{name} is absent, but is in this race", "list it under 'stand-ins' instead"


def _race_faults(course: Course, state: State) -> _Faults:
    yield from _season_faults(state)
    if not state.cars:
        yield "there are no cars", "list at least one under 'cars'"
    if all(option in course.options for option in CONTACT_RACES):
        yield "a race cannot be both Stock Car and Dodgems", "keep one of the two options"
    if (state.weather != "dry" or state.turned) and "weather" not in course.options:
        yield "without the weather option it is always Dry", "add 'options: [weather]'"
    left = [card.copies - state.turned.count(card.id) for card in course.game.weather_cards]
    if min(left) < 0 or not any(left):
        yield "too many Weather cards are turned", "list only those turned since the last shuffle"


def figure_faults(car: Car) -> _Faults:
    model = car.model
    for _, cause, fix in uneven_speeds(car, ("speed",)):
        yield cause, fix
    if car.speed > model.top_speed:
        yield f"{car.speed} mph is over the {model.name}'s Top Speed", f"use {model.top_speed} or less"
    for stock, label in STOCKS.items():
        if (points := getattr(car, stock)) > (full := getattr(model, stock)):
            yield f"{label} {points} is more than the {model.name} carries", f"use {full} or less"
    if car.spun and car.speed:
        yield "a car that has spun is at 0 mph", "leave out 'speed' or 'spun'"
    if car.rival and (car.arrow or car.stalled):
        yield (
            "a rival keeps no note of arrows or of the crossover",
            "leave out 'on-arrow', 'arrow-debt' and 'stalled'",
        )
    if car.stalled and not car.spun:
        yield "only a car that has spun is stalled", "leave out 'stalled' or 'spun'"


def pit_lane_faults(course: Course, weather: Weather, car: Car) -> _Faults:
    if not (car.parked or car.rival or legal_changes(course, weather, car)):
        yield "it is too fast for the pit lane, and cannot slow enough", "lower its speed"


def _standing_faults(course: Course, car: Car, earlier: list[Car]) -> _Faults:
    laps = course.circuit.laps
    if car.place is not None and (car.place == 0 or any(other.place == car.place for other in earlier)):
        yield f"place {car.place} cannot be given to it", "number the places from 1, each once"
    if car.status != "racing":
        return
    if car.place is not None:
        yield "a car that is still racing has no place", "add 'status: finished', or leave out 'place'"
    if car.lap > laps:
        yield f"it cannot be on lap {car.lap} of {laps}", "use an earlier lap, or 'status: finished'"
    if not car.at and car.lap:
        yield "it is on no space", "give it 'at', or 'lap: 0' and a first step that lines up the 'grid'"
    if car.line and "staggered-start" not in course.options:
        yield "there is no second line to race from", "add 'options: [staggered-start]'"


def _space_faults(course: Course, car: Car, given: Supercar, earlier: list[Car]) -> _Faults:
    holders = course.holders(other for other in earlier if other.status == "racing" and other.at)
    if car.at in holders:
        yield f"{holders[car.at]} is already on {car.at}", "a space holds one car"
    if car.arrow is None and (given.on_arrow or car.debt):
        yield f"it is not partway along an arrow on {car.at}", "leave out 'on-arrow' and 'arrow-debt'"
