"""Filling hands, and discarding."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from generator.engine.decision import CHANCE, Choice
from generator.engine.referee import IllegalError, UnusableError
from generator.games.thunder_alley.rules.deck import Deck, discard
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted, listed

ByTeam = Mapping[str, tuple[str, ...]]


def holders(table: Table) -> list[str]:
    """The teams whose hands are given, from the First Player."""
    return [team for team in table.seats or table.hands if team in table.hands]


def hand_size(table: Table, team: str) -> int:
    return len(table.cars_of(team)) + table.course.game.spare_cards


def fill_hands(table: Table, script: Script, drawn: ByTeam) -> None:
    if not table.hands:
        raise UnusableError("'draw' is never used: no hand is given", "add 'hands'")
    check_teams(table, drawn, "draw")
    if table.activated:
        raise IllegalError("hands", "Hands are filled before the first activation of a turn")
    deck = Deck(table)
    for team in holders(table):
        held, size = len(table.hands[team]), hand_size(table, team)
        _take(deck, team, drawn.get(team, ()))
        while script.draft and len(table.hands[team]) < size and not deck.dry:
            _take(deck, team, (_ask_draw(deck, script, team),))
        count = len(table.hands[team])
        if (count < size and not deck.dry) or count > size:
            raise IllegalError("hands", f"{team}'s hand is filled to {counted(size, 'card')}, not {count}")
        table.tell("hands", f"{team} draws {counted(count - held, 'card')}, and holds {count}")
    table.must_draw = False


def _take(deck: Deck, team: str, cards: tuple[str, ...]) -> None:
    for card in cards:
        deck.take(card)
    deck.table.hands[team] += cards


def _ask_draw(deck: Deck, script: Script, team: str) -> str:
    step, cards = script.step, deck.table.course.cards
    choices = {
        card: Choice(cards[card].name, replace(step, draw=_added(step.draw or {}, team, card)), weight=count)
        for card, count in deck.odds().items()
    }
    return script.ask(CHANCE, "draw", f"Which card does {team} draw?", choices, secret=True)


def discard_freely(table: Table, script: Script) -> None:
    cards, step, teams = table.course.cards, script.step, holders(table)
    check_teams(table, step.discard, "discard")
    for place, team in enumerate(teams):
        if team in step.discard:
            _give_up(table, team, step.discard[team], "discard")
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
    table.tell(rule, f"{team} discards {listed([cards[card].name for card in discards]) or 'nothing'}")


def _added(cards: ByTeam, team: str, card: str) -> dict[str, tuple[str, ...]]:
    return {**cards, team: (*cards.get(team, ()), card)}


def check_teams(table: Table, written: ByTeam, key: str) -> None:
    for team in written:
        if team not in table.hands:
            raise UnusableError(f"'{key}' is never used: {team}'s hand is not given", "list it under 'hands'")
