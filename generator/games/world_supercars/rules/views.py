"""A state as a scenario expects it, and as a diagram shows it."""

from __future__ import annotations

from generator.games.world_supercars.model.scenario import Supercar, SupercarsExpect
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.scoring import scores
from generator.games.world_supercars.rules.state import Car, State
from generator.racing.engine.scoring import SeasonAfter
from generator.racing.model.trace import Board, CarView


def observed(course: Course, state: State) -> SupercarsExpect:
    on_track = [car for car in state.cars if car.status == "racing" and car.at]
    scored = scores(course, state)
    totals = (
        SeasonAfter(state.season, scored, course.game.drop_worst).totals if state.season and scored else None
    )
    return SupercarsExpect(
        cars={car.name: _observed_car(car) for car in state.cars},
        order=tuple(car.name for car in course.running_order(on_track)),
        moved=state.moved,
        weather=state.weather,
        scores=scored or None,
        totals=totals,
        standings=tuple(totals) if totals else None,
    )


def _observed_car(car: Car) -> Supercar:
    return Supercar(
        at=car.at or None,
        lap=car.lap,
        status=car.status,
        place=car.place,
        model=car.model.id,
        speed=car.speed,
        tyres=car.tyres,
        brakes=car.brakes,
        engine=car.engine,
        spun=car.spun,
        parked=car.parked,
        sprayed=car.sprayed,
        on_arrow=car.arrow is not None,
        arrow_debt=car.debt,
        staggered=car.line > 0,
        stalled=car.stalled,
    )


def board_of(course: Course, state: State) -> Board:
    names = [car.name for car in state.cars]
    liveries, labels = _liveries(course, names), _labels(names)
    views = tuple(
        CarView(
            name=car.name,
            at=car.at if car.at and car.status == "racing" else None,
            lap=car.lap,
            status=car.status,
            livery=liveries[car.name],
            label=_number(course, car.name) or label,
            details=_details(car),
            spun=car.spun,
        )
        for car, label in zip(state.cars, labels, strict=True)
    )
    has_weather = "weather" in course.options or state.weather != "dry"
    return Board(views, course.weathers[state.weather].name if has_weather else "")


def _number(course: Course, name: str) -> str:
    """One that a variant has given the car."""
    entrant = course.game.roster.get(name)
    return str(entrant.number) if entrant and entrant.driver.number is not None else ""


def _details(car: Car) -> str:
    if car.status != "racing":
        return car.status + (f" in place {car.place}" if car.place else "")
    marks = {"spun": car.spun, "sprayed": car.sprayed, "on the arrow": car.arrow, "parked": car.parked}
    figures = [f"{car.speed} mph", f"Tyres {car.tyres}", f"Brakes {car.brakes}", f"Engine {car.engine}"]
    if car.rival:
        figures[2:] = ["rival"]
    return ", ".join(figures + [mark for mark, shown in marks.items() if shown])


def _liveries(course: Course, names: list[str]) -> dict[str, str]:
    """A car wears the livery that it is named for, or else one that nobody has."""
    known = [livery.id for livery in course.game.liveries]
    worn = {}
    for name in names:
        words = name.lower().replace("-", " ").split()
        if matches := [livery for livery in known if livery == name.lower() or livery in words]:
            worn[name] = matches[0]
    spare = [livery for livery in known if livery not in worn.values()] or known
    for index, name in enumerate([name for name in names if name not in worn]):
        worn[name] = spare[index % len(spare)]
    return worn


def _labels(names: list[str]) -> list[str]:
    """An initial; with the last letter too where two share it, and a number if even that is shared."""
    initials = [name[:1].upper() for name in names]
    labels = [
        first + (name[-1] if initials.count(first) > 1 else "")
        for first, name in zip(initials, names, strict=True)
    ]
    return [label if labels.count(label) == 1 else str(number) for number, label in enumerate(labels, 1)]
