"""A car's activation: its card, its move, the card's after-effects and its marker."""

from __future__ import annotations

from generator.engine.referee import IllegalError
from generator.games.thunder_alley.model.effects import ExtraMove, Side, Special
from generator.games.thunder_alley.model.game import RaceCard
from generator.games.thunder_alley.rules.course import on_apron
from generator.games.thunder_alley.rules.driver import Driver
from generator.games.thunder_alley.rules.move import Allowance, Move
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted

_PLAIN = Special()


def activate(table: Table, car: str, driver: Driver) -> None:
    _flip(table, car)
    if reason := plays_no_card(table, car):
        rule, text = reason
        if car in table.race.at:
            table.retire(car, rule, text)
        else:
            table.note(rule, text)
        return
    card = _play_card(table, car, driver)
    if on_apron(table.race.at[car]):
        _leave_pits(table, car, card, driver)
    else:
        _race(table, car, card, driver)


def retire(table: Table, car: str) -> None:
    _flip(table, car)
    if car not in table.race.at:
        raise IllegalError("pass", f"{car} has already {table.race.status[car]}, so it can only pass")
    table.retire(car, "retire-by-choice", f"{car}'s owner retires it")


def plays_no_card(table: Table, car: str) -> tuple[str, str] | None:
    """The rule by which activating this car takes no card, and what happens instead."""
    race = table.race
    if car not in race.at:
        return "pass", f"{car} has {race.status[car]}, so activating it is a pass"
    if len(race.wear[car]) >= table.book.game.wear_limit:
        return "worn-out", f"{car} has {counted(len(race.wear[car]), 'marker')}, so it retires"
    return None


def _flip(table: Table, car: str) -> None:
    race = table.race
    if car in race.activated:
        raise IllegalError("one-activation", f"{car} has already been activated this turn", car)
    if race.seats:
        due = race.teams[race.to_activate()[0]]
        if race.teams[car] != due:
            raise IllegalError("seat-order", f"It is {due}'s go, so {car} must wait", car)
        race.next_seat = (race.seats.index(due) + 1) % len(race.seats)
    race.activated += (car,)


def _play_card(table: Table, car: str, driver: Driver) -> RaceCard:
    race, cards = table.race, table.book.cards
    team = race.teams[car]
    hand = race.hands.get(team)
    card = cards[driver.card(car, list(cards) if hand is None else hand)]
    if hand is not None:
        if card.id not in hand:
            raise IllegalError("activation", f"{team} holds no {card.name}", car)
        index = hand.index(card.id)
        race.hands[team] = hand[:index] + hand[index + 1 :]
    return card


def _leave_pits(table: Table, car: str, card: RaceCard, driver: Driver) -> None:
    text = f"{car} is on the apron, so {card.name} gives its pit exit speed of {card.pit_exit} MP"
    table.point("pit-exit", f"{text}: a Solo move with no special, no penalty and no marker", [car])
    Move(table, driver, car, Allowance(card.pit_exit, "solo", _PLAIN, "pit-exit", text)).drive()


def _race(table: Table, car: str, card: RaceCard, driver: Driver) -> None:
    special = card.special
    move = Move(table, driver, car, _allowance(table, car, card))
    move.drive()
    if special.slide and car in table.race.at:
        _slide(move, special.slide)
    if special.jump:
        _jump(table, car, driver)
    if card.wear:
        text = f"{car} takes the card's {table.book.wear[card.wear].name} marker"
        table.give(car, (card.wear,), "card-wear", text)
    if special.then:
        _second_move(table, car, special.then, driver)


def _allowance(table: Table, car: str, card: RaceCard) -> Allowance:
    movement = table.book.movement(card.movement)
    table.point("activation", f"{car} plays {card.name}: {movement}, {card.speed} MP", [car])
    markers = len(table.race.wear[car])
    penalty = table.book.penalty(markers)
    if not penalty:
        text = f"{card.name} gives {car} {card.speed} MP"
        return Allowance(card.speed, card.movement, card.special, "spend-all", text)
    mp = table.book.mp(card, markers)
    left = f" = {mp} MP" if card.speed >= penalty else ", which stops at 0 MP"
    text = f"{car} has {counted(markers, 'marker')}, so {card.name} gives {card.speed} - {penalty}{left}"
    table.point("penalty" if mp else "zero-mp", text, [car])
    return Allowance(mp, card.movement, card.special, "penalty", text)


def _slide(move: Move, side: Side) -> None:
    table, car, here = move.table, move.car, move.here
    space = here.inward if side == "inward" else here.outward
    if space is None or space in table.race.holders:
        table.point("slide", f"{car} has no empty track space to slide {side} to", [car])
        return
    table.shift([(car, space, 0)])
    table.note("slide", f"{car} slides {side} to {space}", car, [*move.route, space])
    if space in move.route or not move.allowance.mp:
        though = f"it has been in {space}" if space in move.route else "it had 0 MP"
        table.point("slide-always", f"A slide is not a step, so {car} slides although {though}", [car])


def _jump(table: Table, car: str, driver: Driver) -> None:
    gap, limit = _gap_ahead(table, car)
    book, distance = table.book, table.distance(car) if gap else 0
    sectors = {space: n for n in range(1, gap) for space in book.sectors[book.sector(distance + n)]}
    if space := driver.jump(car, list(sectors), limit):
        start = table.race.at[car]
        table.shift([(car, space, sectors[space])])
        table.note("jump", f"{car} is alone in its sector, and jumps to {space}", car, [start, space])
        table.cross_line()


def _gap_ahead(table: Table, car: str) -> tuple[int, str]:
    """How many sectors ahead the next car is, or 0 if there is no jump; and that in words."""
    cars = table.on_track()
    if car not in cars:
        return 0, "it has finished"
    if cars[0] == car:
        return 0, "it is the first car on the track"
    rows = table.book.circuit.rows
    gap, other = min(((table.row(other) - table.row(car)) % rows, other) for other in cars if other != car)
    if gap == 0:
        return 0, f"it shares its sector with {other}"
    return gap, f"a jump goes forward along the track, and stops short of {other}'s sector"


def _second_move(table: Table, first: str, extra: ExtraMove, driver: Driver) -> None:
    race = table.race
    mates = [car for car in race.cars_of(race.teams[first]) if car != first and car in race.at]
    car = driver.second_car([car for car in mates if not on_apron(race.at[car])])
    if car is None:
        table.note("second-move", f"{first} has no team-mate on the track, so there is no second move")
        return
    movement = table.book.movement(extra.movement)
    text = f"{car}'s second move is {extra.speed} MP"
    table.point("second-move", f"Now {car} makes a {movement} move of {extra.speed} MP", [car])
    if car in race.activated:
        table.point("second-car", f"{car} may do so although it has been activated", [car])
    elif table.book.penalty(len(race.wear[car])):
        table.point("second-car", f"This is not {car}'s activation, so its wear does not count", [car])
    Move(table, driver, car, Allowance(extra.speed, extra.movement, _PLAIN, "spend-all", text)).drive()
