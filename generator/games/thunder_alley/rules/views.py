"""A race as expectations and diagrams see it."""

from __future__ import annotations

from generator.games.thunder_alley.model.scenario import AlleyExpect, AlleyStep, StockCar
from generator.games.thunder_alley.rules import scoring
from generator.games.thunder_alley.rules.state import State
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted, ordinal
from generator.racing.model.trace import Board, CarView


def observed(table: Table) -> AlleyExpect:
    points, totals = scoring.points(table), scoring.season_after(table).totals
    cars = {
        car: StockCar(
            at=table.at.get(car),
            lap=table.laps[car] if table.laps[car] >= 0 else None,  # it has dropped behind the grid
            status=table.status[car],
            place=table.places.get(car),
            wear=table.wear[car],
            lap_down=car in table.lap_down if car in table.at else None,
            activated=car in table.activated,
            led=table.led[car],
            points=points.get(car),
        )
        for car in table.teams
    }
    return AlleyExpect(
        order=tuple(table.order()),
        cars=cars,
        flag=table.flag,
        scores=scoring.scores(table),
        totals=totals,
        standings=tuple(totals) if table.season and table.over else None,
        winner=scoring.winner(table) if table.over else None,
        first_player=table.seats[0] if table.seats else None,
        hands=dict(table.hands),
    )


def hands(state: State, draft: AlleyStep) -> dict[str, tuple[str, ...]]:
    """With what a half-made step has drawn, played and discarded."""
    found = {}
    for team, held in state.hands.items():
        hand = [*held, *(draft.draw or {}).get(team, ()), *draft.event_draw.get(team, ())]
        played = (draft.card,) if draft.card and state.teams.get(draft.activate or "") == team else ()
        for card in (*played, *draft.event_discard.get(team, ()), *draft.discard.get(team, ())):
            hand.remove(card)
        found[team] = tuple(hand)
    return found


def board(table: Table) -> Board:
    stacked = [car for car, space in table.at.items() if space not in table.holders]
    cars = tuple(
        CarView(
            name=car,
            at=table.at.get(car),
            lap=table.laps[car],
            status=table.status[car],
            livery=table.teams[car],
            label=_label(table, car),
            details=_details(table, car),
            wear=table.wear[car],
            flipped=car in table.activated,
        )
        for car in [car for car in table.teams if car not in stacked] + stacked
    )
    return Board(cars, f"{table.flag.capitalize()} flag" if table.flag_out and table.flag != "green" else "")


def _label(table: Table, car: str) -> str:
    entrant = table.course.game.roster.get(car)
    return str(entrant.number) if entrant else car[len(table.teams[car]) + 1 :][:2]


def _details(table: Table, car: str) -> str:
    details = [ordinal(table.places[car])] if car in table.places else []
    if table.wear[car]:
        details.append(table.course.markers(table.wear[car]))
    if car in table.lap_down:
        details.append("Lap Down")
    if table.led[car]:
        details.append(f"led {counted(table.led[car], 'turn')}")
    return ", ".join(details)
