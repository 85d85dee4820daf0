"""A race as expectations and diagrams see it."""

from __future__ import annotations

from generator.games.thunder_alley.model.scenario import AlleyExpect, StockCar
from generator.games.thunder_alley.rules import scoring
from generator.games.thunder_alley.rules.table import Table
from generator.model.trace import Board, CarView
from generator.model.words import counted, ordinal


def observed(table: Table) -> AlleyExpect:
    race, points = table.race, scoring.points(table)
    cars = {
        car: StockCar(
            at=race.at.get(car),
            lap=race.laps[car],
            status=race.status[car],
            place=race.places.get(car),
            wear=race.wear[car],
            led=race.led[car],
            points=points.get(car),
        )
        for car in race.teams
    }
    return AlleyExpect(
        order=tuple(table.order()),
        cars=cars,
        flag=race.flag,
        scores=scoring.scores(table),
        totals=scoring.totals(table),
        winner=scoring.winner(table) if race.over else None,
        first_player=race.seats[0] if race.seats else None,
        hands=dict(race.hands),
    )


def board(table: Table) -> Board:
    race = table.race
    stacked = [car for car, space in race.at.items() if space not in race.holders]
    cars = tuple(
        CarView(
            name=car,
            at=race.at.get(car),
            lap=race.laps[car],
            status=race.status[car],
            livery=race.teams[car],
            label=car[len(race.teams[car]) + 1 :][:2],
            details=_details(table, car),
            wear=race.wear[car],
            flipped=car in race.activated,
        )
        for car in [car for car in race.teams if car not in stacked] + stacked
    )
    return Board(cars, "" if race.flag == "green" else f"{race.flag.capitalize()} flag")


def _details(table: Table, car: str) -> str:
    race = table.race
    details = [ordinal(race.places[car])] if car in race.places else []
    if race.wear[car]:
        details.append(table.book.markers(race.wear[car]))
    if race.led[car]:
        details.append(f"led {counted(race.led[car], 'turn')}")
    return ", ".join(details)
