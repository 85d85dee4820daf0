"""A car's activation: its card, its move, the card's after-effects and its marker."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from generator.games.thunder_alley.model.effects import ExtraMove, Side, Special
from generator.games.thunder_alley.model.game import RaceCard
from generator.games.thunder_alley.rules.course import on_apron
from generator.games.thunder_alley.rules.deck import discard
from generator.games.thunder_alley.rules.lapping import mark_lapped
from generator.games.thunder_alley.rules.motion import Allowance
from generator.games.thunder_alley.rules.move import Move, Steering
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted
from generator.racing.engine.referee import IllegalError

PLAIN = Special()


class Driver(Steering, Protocol):
    """Whoever makes the choices in an activation: a written step, or a bot."""

    def card(self, car: str, cards: Sequence[str]) -> str:
        """The id of the card to play."""

    def jump(self, car: str, spaces: Sequence[str], limit: str) -> str | None:
        """One of the spaces, or None. `limit` says why there are no others."""

    def second_car(self, cars: Sequence[str]) -> str | None:
        """The team-mate that moves next. None only if there is none."""


def activate(table: Table, car: str, driver: Driver) -> None:
    flip(table, car)
    if sits_out(table, car):
        return
    card = _play_card(table, car, driver)
    if on_apron(table.at[car]):
        Move(table, driver, car, pit_exit(table, car, card)).drive()
    else:
        _race(table, car, card, driver)


def sits_out(table: Table, car: str) -> bool:
    """Pass or retire a car whose activation takes no card."""
    reason = plays_no_card(table, car)
    if reason and car in table.at:
        table.retire(car, *reason)
    elif reason:
        table.tell(*reason)
    return reason is not None


def retire(table: Table, car: str) -> None:
    flip(table, car)
    if table.teams[car] in table.rivals:
        raise IllegalError("rival-card", f"{car} is a rival's, and never retires by choice", car)
    if car not in table.at:
        raise IllegalError("pass", f"{car} has already {table.status[car]}, so it can only pass")
    table.retire(car, "retire-by-choice", f"{car}'s owner retires it")


def plays_no_card(table: Table, car: str) -> tuple[str, str] | None:
    """The rule by which activating this car takes no card, and what happens instead."""
    if car not in table.at:
        return "pass", f"{car} has {table.status[car]}, so activating it is a pass"
    if len(table.wear[car]) >= table.course.game.wear_limit:
        return "worn-out", f"{car} has {counted(len(table.wear[car]), 'marker')}, so it retires"
    return None


def flip(table: Table, car: str) -> None:
    if car in table.activated:
        raise IllegalError("one-activation", f"{car} has already been activated this turn", car)
    if table.seats:
        due = table.teams[table.to_activate()[0]]
        if table.teams[car] != due:
            raise IllegalError("seat-order", f"It is {due}'s go, so {car} must wait", car)
    table.activated += (car,)


def _play_card(table: Table, car: str, driver: Driver) -> RaceCard:
    cards = table.course.cards
    team = table.teams[car]
    hand = table.hands.get(team)
    card = cards[driver.card(car, list(cards) if hand is None else hand)]
    if hand is not None:
        if card.id not in hand:
            raise IllegalError("activation", f"{team} holds no {card.name}", car)
        discard(table, team, card.id)
    return card


def pit_exit(table: Table, car: str, card: RaceCard) -> Allowance:
    text = f"{car} is on the apron, so {card.name} gives its pit exit speed of {card.pit_exit} MP"
    table.trace_cars("pit-exit", f"{text}: a Solo move with no special, no penalty and no marker", [car])
    return Allowance(card.pit_exit, "solo", PLAIN, "pit-exit", text)


def _race(table: Table, car: str, card: RaceCard, driver: Driver) -> None:
    special = card.special
    move = Move(table, driver, car, _allowance(table, car, card))
    move.drive()
    if special.slide and car in table.at:
        _slide(move, special.slide)
    if special.jump:
        _jump(table, car, driver)
    if card.wear:
        text = f"{car} takes the card's {table.course.wear[card.wear].name} marker"
        table.give(car, (card.wear,), "card-wear", text)
    if special.then:
        _second_move(table, car, special.then, driver)


def _allowance(table: Table, car: str, card: RaceCard) -> Allowance:
    movement = table.course.movement(card.movement)
    table.trace_cars("activation", f"{car} plays {card.name}: {movement}, {card.speed} MP", [car])
    markers = len(table.wear[car])
    penalty = table.course.penalty(markers)
    if not penalty:
        text = f"{card.name} gives {car} {card.speed} MP"
        return Allowance(card.speed, card.movement, card.special, "spend-all", text)
    mp = table.course.mp(card, markers)
    left = f" = {mp} MP" if card.speed >= penalty else ", which stops at 0 MP"
    text = f"{car} has {counted(markers, 'marker')}, so {card.name} gives {card.speed} - {penalty}{left}"
    table.trace_cars("penalty" if mp else "zero-mp", text, [car])
    return Allowance(mp, card.movement, card.special, "penalty", text)


def slides_to(move: Move, side: Side) -> str | None:
    space = move.here.inward if side == "inward" else move.here.outward
    return None if space in move.table.holders else space


def _slide(move: Move, side: Side) -> None:
    table, car, space = move.table, move.car, slides_to(move, side)
    if space is None:
        table.trace_cars("slide", f"{car} has no empty track space to slide {side} to", [car])
        return
    table.shift([(car, space, 0)])
    table.tell("slide", f"{car} slides {side} to {space}", car, [*move.route, space])
    if space in move.route or not move.allowance.mp:
        though = f"it has been in {space}" if space in move.route else "it had 0 MP"
        table.trace_cars("slide-always", f"A slide is not a step, so {car} slides although {though}", [car])


def jumps(table: Table, car: str) -> tuple[dict[str, int], str]:
    """Where a car may jump, and how many sectors on each space is; and why there are no others."""
    gap, limit = _gap_ahead(table, car)
    course, distance = table.course, table.distances.get(car, 0)
    return {space: n for n in range(1, gap) for space in course.sectors[course.sector(distance + n)]}, limit


def _jump(table: Table, car: str, driver: Driver) -> None:
    sectors, limit = jumps(table, car)
    if space := driver.jump(car, list(sectors), limit):
        start = table.at[car]
        table.shift([(car, space, sectors[space])])
        table.tell("jump", f"{car} is alone in its sector, and jumps to {space}", car, [start, space])
        table.cross_line()
        mark_lapped(table, [(car, space, sectors[space])])


def _gap_ahead(table: Table, car: str) -> tuple[int, str]:
    """How many sectors ahead the next car is, or 0 if there is no jump; and that in words."""
    distances, rows = table.distances, table.course.circuit.rows
    if car not in distances:
        return 0, "it has finished"
    cars = table.on_track()
    if cars[0] == car:
        return 0, "it is the first car on the track"
    gap, other = min([((distances[other] - distances[car]) % rows, other) for other in cars if other != car])
    if gap == 0:
        return 0, f"it shares its sector with {other}"
    return gap, f"a jump goes forward along the track, and stops short of {other}'s sector"


def _second_move(table: Table, first: str, extra: ExtraMove, driver: Driver) -> None:
    mates = [car for car in table.cars_of(table.teams[first]) if car != first and car in table.at]
    car = driver.second_car([car for car in mates if not on_apron(table.at[car])])
    if car is None:
        table.tell("second-move", f"{first} has no team-mate on the track, so there is no second move")
        return
    movement = table.course.movement(extra.movement)
    text = f"{car}'s second move is {extra.speed} MP"
    table.trace_cars("second-move", f"Now {car} makes a {movement} move of {extra.speed} MP", [car])
    if car in table.activated:
        table.trace_cars("second-car", f"{car} may do so although it has been activated", [car])
    elif table.course.penalty(len(table.wear[car])):
        table.trace_cars("second-car", f"This is not {car}'s activation, so its wear does not count", [car])
    Move(table, driver, car, Allowance(extra.speed, extra.movement, PLAIN, "spend-all", text)).drive()
