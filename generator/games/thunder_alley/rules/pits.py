"""Pit stops under green, and who stops under either flag."""

from __future__ import annotations

from dataclasses import replace

from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted
from generator.racing.engine.decision import Choice
from generator.racing.engine.referee import IllegalError
from generator.racing.model.circuit import PIT_LANE


def chosen_stops(table: Table, script: Script) -> list[str]:
    """The cars whose owners pit them, in the order in which they are called in."""
    rivals = _rival_stops(table)
    chosen: list[str] = []
    for car in [car for car in script.step.pit if car not in rivals]:
        if objection := _objection(table, car, chosen):
            raise IllegalError(*objection, car)
        chosen.append(car)
    if script.draft and not script.step.discard:
        for seat in table.seats or ("",):
            if script.is_open("pit", seat):
                _offer_stops(table, script, seat, chosen)
    if table.seats:
        return sorted(chosen + rivals, key=lambda car: table.seats.index(table.teams[car]))
    return chosen + rivals


def _rival_stops(table: Table) -> list[str]:
    figures, stops = table.course.game.rivals, []
    for car in [car for car in table.order() if table.teams[car] in table.rivals and car not in table.pitted]:
        count = len(table.course.temporary(table.wear[car]))
        if figures is None or count < figures.pit_at:
            continue
        has = f"{car} is a rival's with {counted(count, 'temporary marker')}"
        if table.flag == "green" and lapped_by_a_stop(table, car):
            table.trace_cars(
                "rival-pits", f"{has}, but stays out: the stop would leave it a full lap behind", [car]
            )
        else:
            table.trace_cars("rival-pits", f"{has}, so it pits", [car])
            stops.append(car)
    return stops


def lapped_by_a_stop(table: Table, car: str, margin: int = 0) -> bool:
    """Whether a green stop leaves the car a lap behind where the leader is now, or within `margin` of it."""
    behind = max(table.distances.values()) - table.distances[car] + _green_stop(table, car)[0]
    return behind + margin >= table.course.circuit.rows


def _offer_stops(table: Table, script: Script, seat: str, chosen: list[str]) -> None:
    """With no seats, any car may be next."""
    step = script.step
    cars = [car for car in table.order() if seat in ("", table.teams[car])]
    choices = [
        Choice(f"Pit {car}", replace(step, pit=(*step.pit, car)), table.at[car])
        for car in cars
        if not _objection(table, car, chosen)
    ]
    more = " more" if any(car in chosen for car in cars) else ""
    question = f"Does {seat} pit any{more} cars?" if seat else f"Any{more} pit stops?"
    script.offer(seat, "pit", f"The flag is {table.flag}. {question}", f"No{more} stops", choices)


def _objection(table: Table, car: str, chosen: list[str]) -> tuple[str, str] | None:
    if car not in table.at:
        return "pit-order", f"{car} is out of the race, and cannot pit"
    if car in table.pitted:
        return "one-stop", f"The event has sent {car} to the pits, so it cannot pit again this turn"
    if table.teams[car] in table.rivals:
        return "rival-pits", f"{car} is a rival's, and the rival card does not call it in"
    if car in chosen:
        return "pit-order", f"{car} is already pitting"
    if table.seats and chosen:
        team, last = table.teams[car], table.teams[chosen[-1]]
        if table.seats.index(team) < table.seats.index(last):
            return "pit-order", f"{team} chooses before {last}, so {car} cannot pit after {chosen[-1]}"
    return None


def pit_under_green(table: Table, cars: list[str]) -> None:
    for car in cars:
        stop_under_green(table, car, *_green_stop(table, car))


def _green_stop(table: Table, car: str) -> tuple[int, str]:
    """How many sectors it costs, and by which rule."""
    course, stops = table.course, table.course.game.pit_stops
    if "variable-pit-stops" in course.options:
        return stops.variable + stops.per_marker * len(course.temporary(table.wear[car])), "variable-green"
    return stops.green, "green-stop"


def stop_under_green(table: Table, car: str, sectors: int, rule: str) -> None:
    start = table.at[car]
    space = go_back_on_apron(table, car, sectors)
    table.tell(
        rule, f"{car} pits, and goes back {counted(sectors, 'sector')} to {space}", car, [start, space]
    )
    table.cross_line()
    service(table, car)


def go_back_on_apron(table: Table, car: str, sectors: int) -> str:
    space = f"{table.course.sector(table.distances[car] - sectors)}{PIT_LANE}"
    table.shift([(car, space, -sectors)])
    return space


def service(table: Table, car: str) -> None:
    """Clear the temporary wear of a car that has just reached the apron."""
    course = table.course
    table.pitted += (car,)
    stack = [other for other, space in table.at.items() if space == table.at[car]]
    if len(stack) > 1:
        table.trace_cars("apron-stack", f"{car} goes on top of {stack[-2]}", [car])
    cleared = course.temporary(table.wear[car])
    kept = table.wear[car] = tuple(marker for marker in table.wear[car] if marker not in cleared)
    if cleared or kept:
        text = f"{car} clears {course.markers(cleared) or 'nothing'}"
        text += f", but {course.markers(kept)} cannot be repaired" if kept else ""
        table.trace_cars("overflow" if len(cleared) >= course.game.wear_limit else "wear-kinds", text, [car])
