"""Pit stops under green, and who stops under either flag."""

from __future__ import annotations

from collections.abc import Sequence

from generator.engine.referee import IllegalError
from generator.games.thunder_alley.rules.script import Offer, Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.circuit import PIT_LANE
from generator.model.words import counted


def chosen_stops(table: Table, script: Script, stopped: Sequence[str]) -> list[str]:
    """The cars whose owners pit them. `stopped` are those that the event has sent in."""
    chosen: list[str] = []
    for car in script.step.pit:
        if objection := _objection(table, car, chosen, stopped):
            raise IllegalError(*objection, car)
        chosen.append(car)
        script.move_on()
    if script.draft:
        cars = [car for car in table.order() if not _objection(table, car, chosen, stopped)]
        offers = [Offer("pit", car, f"Pit {car}", table.race.at[car]) for car in cars]
        script.offer(f"The flag is {table.race.flag}. Any {'more ' if chosen else ''}pit stops?", offers)
    return chosen


def _objection(table: Table, car: str, chosen: list[str], stopped: Sequence[str]) -> tuple[str, str] | None:
    race = table.race
    if car not in race.at:
        return "pit-order", f"{car} is out of the race, and cannot pit"
    if car in stopped:
        return "one-stop", f"The event has sent {car} to the pits, so it cannot pit again this turn"
    if car in chosen:
        return "pit-order", f"{car} is already pitting"
    if race.seats and chosen:
        team, last = race.teams[car], race.teams[chosen[-1]]
        if race.seats.index(team) < race.seats.index(last):
            return "pit-order", f"{team} chooses before {last}, so {car} cannot pit after {chosen[-1]}"
    return None


def pit_under_green(table: Table, cars: list[str]) -> None:
    book, stops = table.book, table.book.game.pit_stops
    for car in cars:
        if "variable-pit-stops" in book.options:
            sectors = stops.variable + stops.per_marker * len(book.temporary(table.race.wear[car]))
            stop_under_green(table, car, sectors, "variable-green")
        else:
            stop_under_green(table, car, stops.green, "green-stop")


def stop_under_green(table: Table, car: str, sectors: int, rule: str) -> None:
    start = table.race.at[car]
    space = go_back_on_apron(table, car, sectors)
    table.note(
        rule, f"{car} pits, and goes back {counted(sectors, 'sector')} to {space}", car, [start, space]
    )
    table.cross_line()
    service(table, car)


def go_back_on_apron(table: Table, car: str, sectors: int) -> str:
    space = f"{table.book.sector(table.distance(car) - sectors)}{PIT_LANE}"
    table.shift([(car, space, -sectors)])
    return space


def service(table: Table, car: str) -> None:
    """Clear the temporary wear of a car that has just reached the apron."""
    race, book = table.race, table.book
    stack = [other for other, space in race.at.items() if space == race.at[car]]
    if len(stack) > 1:
        table.point("apron-stack", f"{car} goes on top of {stack[-2]}", [car])
    cleared = book.temporary(race.wear[car])
    kept = race.wear[car] = tuple(marker for marker in race.wear[car] if marker not in cleared)
    if cleared or kept:
        text = f"{car} clears {book.markers(cleared) or 'nothing'}"
        text += f", but {book.markers(kept)} cannot be repaired" if kept else ""
        table.point("overflow" if len(cleared) >= book.game.wear_limit else "wear-kinds", text, [car])
