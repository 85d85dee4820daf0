"""Filling hands, and discarding."""

from __future__ import annotations

from generator.engine.referee import IllegalError, UnusableError
from generator.games.thunder_alley.rules.script import MissingChoiceError, Offer, Question, Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted, listed


def hand_size(table: Table, team: str) -> int:
    return len(table.race.cars_of(team)) + table.book.game.spare_cards


def draw(table: Table, script: Script, drawn: dict[str, tuple[str, ...]]) -> None:
    race, cards = table.race, table.book.cards
    _check_teams(table, drawn, "draw")
    if race.activated:
        raise IllegalError("hands", "Hands are filled before the first activation of a turn")
    left = {card.id: card.copies for card in cards.values()}
    for hand in race.hands.values():
        for held in hand:
            left[held] -= 1
    for team in [team for team in race.seats or race.hands if team in race.hands]:
        new, size = drawn.get(team, ()), hand_size(table, team)
        for card in new:
            if not left[card]:
                raise IllegalError("hands", f"Every copy of {cards[card].name} is already in a hand")
            left[card] -= 1
        hand = race.hands[team] = race.hands[team] + new
        short = len(hand) < size and any(left.values())
        if short and script.draft:
            offers = [Offer("draw", card, cards[card].name, slot=team) for card in cards if left[card]]
            raise MissingChoiceError(Question(f"Which card does {team} draw?", offers))
        if short or len(hand) > size:
            raise IllegalError(
                "hands", f"{team}'s hand is filled to {counted(size, 'card')}, not {len(hand)}"
            )
        table.note("hands", f"{team} draws {counted(len(new), 'card')}, and holds {len(hand)}")
    race.must_draw = False


def discard(table: Table, script: Script) -> None:
    race, cards = table.race, table.book.cards
    _check_teams(table, script.step.discard, "discard")
    for team, discards in script.step.discard.items():
        hand = list(race.hands[team])
        for card in discards:
            if card not in hand:
                raise IllegalError("discard", f"{team} holds no {cards[card].name} to discard")
            hand.remove(card)
        race.hands[team] = tuple(hand)
        script.move_on()
        table.note(
            "discard", f"{team} discards {listed([cards[card].name for card in discards]) or 'nothing'}"
        )
    if script.draft:
        offers = [
            Offer("discard", card, f"{team} discards {cards[card].name}", slot=team)
            for team, held in race.hands.items()
            for card in dict.fromkeys(held)
        ]
        script.offer("Any discards?", offers)


def _check_teams(table: Table, written: dict[str, tuple[str, ...]], key: str) -> None:
    for team in written:
        if team not in table.race.hands:
            raise UnusableError(f"'{key}' is never used: {team}'s hand is not given", "list it under 'hands'")
