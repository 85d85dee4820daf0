"""Filling hands, and discarding."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from generator.games.thunder_alley.model.effects import What
from generator.games.thunder_alley.model.game import Event
from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.games.thunder_alley.rules.deck import Deck, discard
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted
from generator.racing.engine.decision import CHANCE, Choice
from generator.racing.engine.referee import IllegalError, UnusableError

ByTeam = Mapping[str, tuple[str, ...]]


def holders(table: Table) -> list[str]:
    """The teams whose hands are given, from the First Player."""
    return [team for team in table.seats or table.hands if team in table.hands]


def hand_size(table: Table, team: str) -> int:
    return len(table.cars_of(team)) + table.course.game.spare_cards


def fill_hands(table: Table, script: Script, drawn: ByTeam) -> None:
    if not table.hands:
        raise UnusableError("'draw' is never used: no hand is given", "add 'hands'")
    _check_teams(table, drawn, "draw")
    if table.activated:
        raise IllegalError("hands", "Hands are filled before the first activation of a turn")
    deck = Deck(table)
    for team in holders(table):
        held, size = len(table.hands[team]), hand_size(table, team)
        _take(deck, team, drawn.get(team, ()))
        while script.draft and len(table.hands[team]) < size and not deck.dry:
            _take(deck, team, (_ask_draw(deck, script, team),))
        count = len(table.hands[team])
        if (count < size and not deck.dry) or count > max(size, held):
            raise IllegalError("hands", f"{team}'s hand is filled to {counted(size, 'card')}, not {count}")
        table.tell("hands", f"{team} draws {counted(count - held, 'card')}, and holds {count}")
    table.must_draw = False


def _take(deck: Deck, team: str, cards: tuple[str, ...]) -> None:
    for card in cards:
        deck.take(card)
    deck.table.hands[team] += cards


def _drawing(step: AlleyStep, team: str, card: str) -> AlleyStep:
    if step.draw is None:
        return replace(step, event_draw=_added(step.event_draw, team, card))
    return replace(step, draw=_added(step.draw, team, card))


def _ask_draw(deck: Deck, script: Script, team: str) -> str:
    step, cards = script.step, deck.table.course.cards
    choices = {
        card: Choice(cards[card].name, _drawing(step, team, card), weight=count)
        for card, count in deck.odds().items()
    }
    key = "event-draw" if step.draw is None else "draw"
    return script.ask(CHANCE, key, f"Which card does {team} draw?", choices, secret=True)


def draw_and_discard(table: Table, script: Script, what: What, teams: list[str]) -> None:
    """What an event does to the hands of the teams whose cars it hits."""
    for team in (*script.step.event_draw, *script.step.event_discard):
        if team not in teams:
            raise IllegalError("event-cards", f"The event hits no car of {team}, so its hand stays as it is")
    for team in [team for team in table.seats or teams if team in teams and team not in table.rivals]:
        if what.draw:
            _event_draw(table, script, team, what.draw)
        if what.discard:
            _event_discard(table, script, team, what.discard)


def _event_draw(table: Table, script: Script, team: str, count: int) -> None:
    if team in table.hands:
        deck, drawn = Deck(table), script.step.event_draw.get(team, ())
        if len(drawn) > count:
            raise IllegalError("event-cards", f"{team} draws {counted(count, 'card')}, not {len(drawn)}")
        _take(deck, team, drawn)
        for _ in range(count - len(drawn)):
            _take(deck, team, () if deck.dry else (_ask_draw(deck, script, team),))
    table.tell("event-cards", f"{team} draws {counted(count, 'card')}")


def _event_discard(table: Table, script: Script, team: str, count: int) -> None:
    if team in table.hands:
        given, count = script.step.event_discard.get(team, ()), min(count, len(table.hands[team]))
        if len(given) > count:
            raise IllegalError("event-cards", f"{team} discards {counted(count, 'card')}, not {len(given)}")
        _give_up(table, team, given, "event-cards")
        for left in range(count - len(given), 0, -1):
            step, hand = script.step, table.hands[team]
            choices = {
                card: Choice(
                    f"Discard {table.course.cards[card].name}",
                    replace(step, event_discard=_added(step.event_discard, team, card)),
                )
                for card in (hand if left < len(hand) else hand[:1])
            }
            prompt = f"Which card does {team} discard?"
            discard(table, team, script.ask(team, "event-discard", prompt, choices, secret=True))
    table.tell("event-cards", f"{team} discards {counted(count, 'card')}")


def check_event_cards(table: Table, step: AlleyStep, event: Event | None) -> None:
    what = event.what if event else What()
    for key, written, count in (
        ("draw", step.event_draw, what.draw),
        ("discard", step.event_discard, what.discard),
    ):
        _check_teams(table, written, f"event-{key}")
        if written and not count:
            raise UnusableError(f"'event-{key}' is never used: the event makes no team {key}", "remove it")


def discard_freely(table: Table, script: Script) -> None:
    cards, step, teams = table.course.cards, script.step, holders(table)
    _check_teams(table, step.discard, "discard")
    for place, team in enumerate(teams):
        if team in step.discard:
            _give_up(table, team, step.discard[team], "discard")
            table.tell("discard", f"{team} discards {counted(len(step.discard[team]), 'card')}")
        if script.is_open("discard", team) and not any(later in step.discard for later in teams[place + 1 :]):
            choices = [
                Choice(f"Discard {cards[card].name}", replace(step, discard=_added(step.discard, team, card)))
                for card in dict.fromkeys(table.hands[team])
            ]
            more, no = (" more", "Keep the rest") if team in step.discard else ("", "Keep them all")
            script.offer(team, "discard", f"Does {team} discard any{more} cards?", no, choices, secret=True)


def _give_up(table: Table, team: str, discards: tuple[str, ...], rule: str) -> None:
    cards = table.course.cards
    for card in discards:
        if card not in table.hands[team]:
            raise IllegalError(rule, f"{team} holds no {cards[card].name} to discard")
        discard(table, team, card)


def _added(cards: ByTeam, team: str, card: str) -> dict[str, tuple[str, ...]]:
    return {**cards, team: (*cards.get(team, ()), card)}


def _check_teams(table: Table, written: ByTeam, key: str) -> None:
    for team in written:
        if team not in table.hands:
            raise UnusableError(f"'{key}' is never used: {team}'s hand is not given", "list it under 'hands'")
