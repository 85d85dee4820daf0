"""The race that a scenario sets up, or everything that is wrong with it."""

from __future__ import annotations

from collections.abc import Iterator

from generator.games.thunder_alley.model.scenario import AlleyScenario, StockCar
from generator.games.thunder_alley.rules.course import NO_RIVALS, Course, on_apron
from generator.games.thunder_alley.rules.pace import pace_of
from generator.games.thunder_alley.rules.state import State
from generator.model.problems import InputError, Problem


def set_up(course: Course, scenario: AlleyScenario) -> State:
    cars = scenario.cars
    teams = {name: _team(course, name) for name in cars}
    needs_grid = all(car.at is None and car.status is None for car in cars.values()) and (
        not scenario.steps or scenario.steps[0].grid is not None
    )
    problems = [
        Problem(car.origin if car.origin.file else scenario.origin, f"{name}: {cause}", fix)
        for name, car in cars.items()
        for cause, fix in (*_car_faults(course, name, car, needs_grid), *_clashes(cars, name))
    ]
    problems += [Problem(scenario.origin, *fault) for fault in _table_faults(course, scenario, teams)]
    laps = {name: int(not needs_grid) if car.lap is None else car.lap for name, car in cars.items()}
    at = {
        name: car.at for name, car in cars.items() if car.at in course.spaces and car.at and _is_racing(car)
    }
    distances = {name: laps[name] * course.circuit.rows + course.offsets[space] for name, space in at.items()}
    gaps = {name: max(distances.values()) - distance for name, distance in distances.items()}
    problems += [
        Problem(car.origin if car.origin.file else scenario.origin, f"{name}: {cause}", "remove 'lap-down'")
        for name, car in cars.items()
        if (cause := _marker_fault(course, car, gaps.get(name)))
    ]
    if problems:
        raise InputError(problems)
    places = {name: car.place for name, car in cars.items() if car.place}
    for name, car in cars.items():
        if not _is_racing(car) and car.place is None:
            left = [place for place in range(1, len(cars) + 1) if place not in places.values()]
            places[name] = left[0 if car.status == "finished" else -1]
    return State(
        teams=teams,
        at=at,
        laps=laps,
        wear={name: car.wear or () for name, car in cars.items()},
        led={name: car.led or 0 for name, car in cars.items()},
        status={name: car.status or "racing" for name, car in cars.items()},
        places=places,
        hands=dict(scenario.hands),
        discards=scenario.discards or (),
        discards_given=scenario.discards is not None,
        event_deck=scenario.event_deck,
        set_aside=scenario.set_aside,
        seats=scenario.seats,
        activated=tuple(name for name, car in cars.items() if car.activated),
        lap_down=tuple(
            name for name, gap in gaps.items() if cars[name].lap_down or gap >= course.circuit.rows
        ),
        lap_completed=scenario.lap_completed or max(laps.values()) > 1,
        needs_grid=needs_grid,
        rivals=scenario.rivals,
        pace=pace_of(course.game, scenario),
        season=scenario.season,
    )


def _team(course: Course, name: str) -> str:
    """Empty if the name is of no team."""
    return max((team.id for team in course.game.teams if name.startswith(f"{team.id}-")), key=len, default="")


def _is_racing(car: StockCar) -> bool:
    return car.status in (None, "racing")


def _car_faults(course: Course, name: str, car: StockCar, needs_grid: bool) -> Iterator[tuple[str, str]]:
    if not _team(course, name):
        names = ", ".join(f"{team.id}-1" for team in course.game.teams)
        yield "the name is not that of a team's car", f"name it like one of: {names}"
    if car.points is not None:
        yield "points are worked out, not set", "give 'points' only under 'expect'"
    if car.activated and needs_grid:
        yield "no car is activated before the grid is set", "remove 'activated'"
    if not _is_racing(car):
        return
    if car.at is None and not needs_grid:
        yield "a racing car needs a space", "add 'at', or leave it off every car and start with a 'grid' step"
    elif car.at is not None and car.at not in course.spaces:
        yield f"{course.circuit.id} has no space '{car.at}'", "pick a space of the circuit"
    if car.lap is not None and car.lap > course.circuit.laps:
        yield f"the race has only {course.circuit.laps} laps", "lower 'lap', or give it 'status: finished'"
    if car.place is not None:
        yield "a racing car has no final place yet", "remove 'place', or give it a 'status'"


def _marker_fault(course: Course, car: StockCar, gap: int | None) -> str | None:
    """`gap`: how many sectors it is behind the leader, if it is on the circuit."""
    lap_behind = gap is not None and gap >= course.circuit.rows
    if car.lap_down is False and lap_behind:
        return "it is a full lap behind the leader, so it has a Lap Down marker"
    if car.lap_down and not gap:
        return "only a racing car behind the leader can have a Lap Down marker"
    if car.lap_down and not lap_behind and not course.markers_stay:
        return "it is less than a lap behind, and these rules judge lapping by position"
    return None


def _clashes(cars: dict[str, StockCar], name: str) -> Iterator[tuple[str, str]]:
    car = cars[name]
    if car.place is not None and not 1 <= car.place <= len(cars):
        yield f"there is no place {car.place} in a field of {len(cars)}", "list every car of the field"
    for other in list(cars)[: list(cars).index(name)]:
        rival = cars[other]
        if car.at and car.at == rival.at and not on_apron(car.at) and _is_racing(car) and _is_racing(rival):
            yield f"{other} is already on {car.at}", "a track space holds one car; move one of them"
        if car.place is not None and car.place == rival.place:
            yield f"{other} already has place {car.place}", "give each place once"


def _table_faults(
    course: Course, scenario: AlleyScenario, teams: dict[str, str]
) -> Iterator[tuple[str, str]]:
    game, racing = course.game, list(dict.fromkeys(team for team in teams.values() if team))
    if not 1 <= len(teams) <= len(game.points):
        yield f"a field of {len(teams)} cars cannot race", f"list from 1 to {len(game.points)}"
    if scenario.seats and sorted(scenario.seats) != sorted(racing):
        yield "'seats' must list each racing team once", f"put these in order: {', '.join(racing)}"
    season = scenario.season
    for team in (*scenario.hands, *(season.stand_ins if season else ())):
        if team not in racing:
            yield f"{team} has no car in this race", "give it a car, or remove it from 'hands' or 'stand-ins'"
    if scenario.rivals and game.rivals is None:
        yield NO_RIVALS
    for team in scenario.rivals:
        if team not in racing:
            yield f"the rival '{team}' is no team of this race", f"name one of: {', '.join(racing)}"
        elif team in scenario.hands:
            yield f"{team} is a rival, and has no hand", "remove it from 'hands'"
    for team in season.absent if season else ():
        if team in racing:
            yield f"{team} is absent, but has cars in this race", "list it under 'stand-ins' instead"
    for team, hand in scenario.hands.items():
        size = list(teams.values()).count(team) + game.spare_cards
        if team in racing and len(hand) > size and not any(event.what.draw for event in game.events):
            yield f"{team}'s hand holds at most {size} cards", "remove some, or list all of its cars"
    held = [card for cards in (*scenario.hands.values(), scenario.discards or ()) for card in cards]
    for card in game.cards:
        if held.count(card.id) > card.copies:
            yield f"the deck has only {card.copies} of {card.name}", "take some out of the hands or discards"
    if scenario.set_aside and course.events[scenario.set_aside].flag != "red":
        yield f"{course.events[scenario.set_aside].name} is never set aside", "name a red-flag event"
