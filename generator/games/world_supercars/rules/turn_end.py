"""After the cars have moved: spray, the finish and the weather."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from generator.games.world_supercars.model.game import WeatherCard
from generator.games.world_supercars.rules.scoring import rulings
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.weather import is_water
from generator.model.words import counted, listed
from generator.racing.engine.referee import IllegalError


def spray(table: Table) -> None:
    course, spaces = table.course, table.course.spaces
    splashing = [car for car in table.racing() if is_water(spaces[car.at], table.weather)]
    for car in table.racing():
        if car.sprayed:
            table.put(replace(car, sprayed=False))
            table.tell("spray", f"{car.name} has had its turn since the spray, so its marker comes off.")
    for car in table.racing():
        row = spaces[car.at].row % course.circuit.rows
        if ahead := [other for other in splashing if spaces[other.at].row - spaces[other.at].length == row]:
            _spray_one(table, car, ahead)


def _spray_one(table: Table, car: Car, ahead: list[Car]) -> None:
    name, look = car.name, (car.at, *(other.at for other in ahead))
    behind = f"{name} is one row behind {listed(other.name for other in ahead)} in the water"
    if car.speed == 0:
        table.tell("spray-reach", f"{behind}, but spray does nothing to a car at 0 mph.", None, look)
        return
    speed = max(0, car.speed - table.course.costs.spray_loss)
    table.put(replace(car, speed=speed, sprayed=True))
    text = f"{behind}. Spray slows it from {car.speed} to {speed} mph, and it may not speed up next turn."
    table.tell("spray", text, None, look)
    if len(ahead) > 1:
        table.tell(
            "spray-reach", f"{name} loses that speed only once, however many cars spray it.", None, look
        )


def take_finishers(table: Table) -> None:
    course = table.course

    def rank(car: Car) -> tuple[int, int, int]:
        return -course.progress(car), -table.driven.get(car.name, 0), (*table.moved, car.name).index(car.name)

    finishers = sorted((car for car in table.racing() if car.lap > course.circuit.laps), key=rank)
    for index, car in enumerate(finishers):
        place = next_place(table.cars.values())
        table.put(replace(car, place=place))
        past = counted(course.rows_from_line(car.at, car.line), "row")
        rule, text = "finish", f"{car.name} finishes {past} past the line and takes place {place}"
        behind = finishers[index + 1 : index + 2]
        if behind and course.progress(behind[0]) == course.progress(car):
            mine, theirs = (table.driven.get(each.name, 0) for each in (car, behind[0]))
            edge = f"drove {counted(mine, 'space')} to its {theirs}" if mine > theirs else "moved first"
            level = "it is level with" if mine > theirs else "it is level with, and drove as far as,"
            rule, text = "finish-tie", f"{text}: {level} {behind[0].name}, but {edge}"
        table.tell_of(car.name, rule, f"{text}.")
    if not finishers:
        return
    for car in finishers:
        table.put(replace(table.cars[car.name], status="finished"))
    leave = "leaves" if len(finishers) == 1 else "leave"
    table.tell("leaving", f"The turn is over, so {listed(car.name for car in finishers)} {leave} the track.")
    if not table.racing():
        table.tell("race-ends", "Every car has finished, and the race is over.")
    if table.before.season and not table.drivers():
        for rule, text in rulings(course, table.state(), table.before.season):
            table.tell(rule, text)


def next_place(cars: Iterable[Car]) -> int:
    """The first one not yet given, behind every car that has finished."""
    placed = [(car.place, car.status) for car in cars if car.place]
    last = max((place for place, status in placed if status != "retired"), default=0)
    return next(place for place in count(last + 1) if (place, "retired") not in placed)


def weather_due(table: Table) -> bool:
    """Whether the leader has started a lap: the first car to start one leads as it crosses the line."""
    before = max((car.lap for car in table.before.cars if car.status != "retired"), default=0)
    now = max((car.lap for car in table.cars.values() if car.status != "retired"), default=0)
    return "weather" in table.course.options and before < now <= table.course.circuit.laps


def weather_deck(table: Table) -> list[tuple[WeatherCard, int]]:
    """The cards that can still be turned up, and how many copies of each."""
    left = [(card, card.copies - table.turned.count(card.id)) for card in table.course.game.weather_cards]
    return [(card, copies) for card, copies in left if copies]


def turn_weather(table: Table, card_id: str) -> None:
    cards = table.course.game.weather_cards
    card = next(card for card in cards if card.id == card_id)
    if table.turned.count(card.id) >= card.copies:
        raise IllegalError("weather-cards", f"Every {card.name} card has been turned already.")
    weathers, before = table.course.game.weathers, table.weather
    table.weather = weathers[min(max(weathers.index(before) + card.change, 0), len(weathers) - 1)]
    table.turned = (
        (*table.turned, card.id) if len(table.turned) + 1 < sum(each.copies for each in cards) else ()
    )
    result = (
        f"stays {before.name}"
        if table.weather == before
        else f"goes from {before.name} to {table.weather.name}"
    )
    table.tell(
        "weather-cards", f"The leader has started a lap, and the card is {card.name}: the weather {result}."
    )
