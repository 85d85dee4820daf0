"""What can be set in a Thunder Alley position at the desk."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from generator.games.thunder_alley.model.scenario import AlleyExpect, AlleyScenario, Season
from generator.games.thunder_alley.rules.course import Course
from generator.model.words import ordinal
from generator.racing.desk.editing import MORE
from generator.racing.desk.fields import Field, Number, Several, Switch, Tally
from generator.racing.desk.records import Path, with_value

if TYPE_CHECKING:
    from generator.games.thunder_alley.model.game import ThunderAlley
    from generator.games.thunder_alley.rules.state import State
    from generator.racing.engine.referee import AnyReferee


def car_fields(game: ThunderAlley, position: AlleyScenario, name: str) -> Iterator[Field]:
    car, cars = position.cars[name], position.cars
    kinds = {wear.name: wear.id for wear in game.wear}
    most = {wear.id: wear.copies for wear in game.wear}
    yield Tally("Wear", ("cars", name, "wear"), kinds, car.wear or (), most)
    yield Switch("Already activated this turn", ("cars", name, "activated"), car.activated)
    stack = [other for other in cars if car.at and cars[other].at == car.at and not cars[other].status]
    if len(stack) > 1 and name in stack:
        yield _stack(position, name, stack)
    if name in _may_be_marked(game, position):
        yield Switch(
            "Lap Down marker, though less than a lap behind", ("cars", name, "lap_down"), car.lap_down
        )
    yield Number("Turn Leader markers", ("cars", name, "led"), car.led or 0, 99, MORE)


def _may_be_marked(game: ThunderAlley, position: AlleyScenario) -> list[str]:
    """The cars whose Lap Down marker does not follow from where they are."""
    circuit = game.circuit_of(position)
    if not Course(game, circuit, position.options).markers_stay:
        return []
    distances = {
        name: (1 if car.lap is None else car.lap) * circuit.rows + circuit.spaces[car.at].row
        for name, car in position.cars.items()
        if car.at and car.status in (None, "racing")
    }
    front = max(distances.values(), default=0)
    return [name for name, distance in distances.items() if 0 < front - distance < circuit.rows]


def _stack(position: AlleyScenario, name: str, stack: list[str]) -> Field:
    """A stack's order is that of its cars in the scenario."""
    orders = {}
    for height in range(len(stack)):
        order = [other for other in stack if other != name]
        order.insert(height, name)
        names = [order.pop(0) if other in stack else other for other in position.cars]
        label = "Bottom" if height == 0 else "Top" if height == len(stack) - 1 else ordinal(height + 1)
        orders[label] = {other: position.cars[other] for other in names}
    return Field("In its stack", ("cars",), orders, list(orders.values())[stack.index(name)])


def table_fields(game: ThunderAlley, position: AlleyScenario) -> Iterator[Field]:
    red = {f"{event.name} is set aside": event.id for event in game.events if event.flag == "red"}
    yield Field("Red flag", ("set_aside",), {"None drawn yet": None, **red}, position.set_aside)
    if position.lap_completed or all((car.lap or 0) < 2 for car in position.cars.values()):
        yield Switch("Some car has already completed a lap", ("lap_completed",), position.lap_completed)
    teams = _teams(game, position)
    yield from _seats(position, teams)
    yield from _hands(game, position, [team for team in teams if team not in position.rivals])
    yield from _discards(game, position)
    yield from _events(game, position)
    yield from _season(game, position, teams)


def _seats(position: AlleyScenario, teams: list[str]) -> Iterator[Field]:
    seats, group = position.seats, "Order of play"
    order = seats or tuple(teams)
    firsts = {team: order[index:] + order[:index] for index, team in enumerate(order)}
    yield Field("First Player", ("seats",), {"Anyone may go": (), **firsts}, seats, group)
    for index in range(1, len(seats) - 1):
        rest = seats[index:]
        nexts = {team: (*seats[:index], team, *[other for other in rest if other != team]) for team in rest}
        yield Field(f"{ordinal(index + 1)} clockwise", ("seats",), nexts, seats, group)


def _hands(game: ThunderAlley, position: AlleyScenario, teams: list[str]) -> Iterator[Field]:
    hands, names = position.hands, {card.name: card.id for card in game.cards}
    held = [card for cards in (*hands.values(), position.discards or ()) for card in cards]
    for team in teams:
        others = {other: hand for other, hand in hands.items() if other != team}
        options = {"Any card": others, "Only its hand": {**hands, team: hands.get(team, ())}}
        yield Field(
            f"{team} plays",
            ("hands",),
            options,
            options["Only its hand" if team in hands else "Any card"],
            "Hands",
        )
        if team in hands:
            hand = hands[team]
            room = _hand_size(game, position, team) - len(hand)
            most = {
                card.id: hand.count(card.id) + min(room, card.copies - held.count(card.id))
                for card in game.cards
            }
            yield Tally(f"{team}’s hand", ("hands", team), names, hand, most, "Hands")


def _discards(game: ThunderAlley, position: AlleyScenario) -> Iterator[Field]:
    pile, held = position.discards, [card for hand in position.hands.values() for card in hand]
    yield Field(
        "The discard pile", ("discards",), {"Is not counted": None, "Is counted": pile or ()}, pile, "Hands"
    )
    if pile is not None:
        most = {card.id: card.copies - held.count(card.id) for card in game.cards}
        yield Tally(
            "Discards", ("discards",), {card.name: card.id for card in game.cards}, pile, most, "Hands"
        )


def _events(game: ThunderAlley, position: AlleyScenario) -> Iterator[Field]:
    deck, group = position.event_deck, "Event deck"
    most = {event.id: event.copies - (event.id == position.set_aside) for event in game.events}
    left = tuple([event for event, copies in most.items() for _ in range(copies)]) if deck is None else deck
    yield Field("Events", ("event_deck",), {"Any can be drawn": None, "Only those left": left}, deck, group)
    if deck is not None:
        names = {event.name: event.id for event in game.events}
        yield Tally("Left in the deck", ("event_deck",), names, deck, most, group)


def _season(game: ThunderAlley, position: AlleyScenario, teams: list[str]) -> Iterator[Field]:
    season, group = position.season, "Season"
    yield Field(
        "This race", ("season",), {"Stands alone": None, "Is in a season": season or Season()}, season, group
    )
    if season:
        others = {team.id: team.id for team in game.seats if team.id not in teams}
        yield Several("Absent teams", ("season", "absent"), others, season.absent, group)
        racing = {team: team for team in teams}
        yield Several("Driven by a stand-in", ("season", "stand_ins"), racing, season.stand_ins, group)
        winners = {"Nobody": None, **racing, **{team: team for team in season.absent}}
        yield Field("Won the last race", ("season", "last_winner"), winners, season.last_winner, group)
        for team in (*teams, *season.absent):
            total = season.totals.get(team, 0)
            yield Number(f"{team}’s points so far", ("season", "totals", team), total, 9999, group)


def mended(game: ThunderAlley, position: AlleyScenario, edited: Path) -> AlleyScenario:
    """A team that joins or leaves the field joins or leaves the table."""
    if marked := [name for name, car in position.cars.items() if car.lap_down is not None]:
        free = _may_be_marked(game, position)
        for name in [name for name in marked if name not in free or not position.cars[name].lap_down]:
            position = with_value(position, ("cars", name, "lap_down"), None)
    season, deck = position.season, position.event_deck
    if edited == ("set_aside",) and deck and position.set_aside:
        copies = next(event.copies for event in game.events if event.id == position.set_aside)
        if deck.count(position.set_aside) == copies:
            index = deck.index(position.set_aside)
            return replace(position, event_deck=deck[:index] + deck[index + 1 :])
    if not (position.seats or position.hands or season):
        return position
    teams = _teams(game, position)
    seats = [team for team in dict.fromkeys([*position.seats, *teams]) if team in teams and position.seats]
    hands = {
        team: hand[: _hand_size(game, position, team)] if edited == ("cars",) else hand
        for team, hand in position.hands.items()
        if team in teams and team not in position.rivals
    }
    if season:
        absent = tuple([team for team in season.absent if team not in teams])
        season = replace(season, absent=absent, stand_ins=tuple([t for t in season.stand_ins if t in teams]))
    return replace(position, seats=tuple(seats), hands=hands, season=season)


def resumed(position: AlleyScenario, referee: AnyReferee, state: State) -> AlleyScenario:
    seen = cast("AlleyExpect", referee.observe(state)).cars
    order = [car.name for car in referee.board(state).cars]  # stacks are bottom first
    return replace(
        position,
        cars={name: replace(seen[name], points=None) for name in order},
        seats=state.seats,
        lap_completed=state.lap_completed,
        hands=dict(state.hands),
        discards=state.discards if state.discards_given else None,
        event_deck=state.event_deck,
        set_aside=state.set_aside,
    )


def _teams(game: ThunderAlley, position: AlleyScenario) -> list[str]:
    return [team.id for team in game.seats if any(name.startswith(f"{team.id}-") for name in position.cars)]


def _hand_size(game: ThunderAlley, position: AlleyScenario, team: str) -> int:
    return sum([name.startswith(f"{team}-") for name in position.cars]) + game.spare_cards
