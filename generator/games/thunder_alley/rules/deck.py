"""The Race deck: what is left in it, drawing from it, and turning up a Team Bar."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import gcd

from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.racing.engine.decision import CHANCE, Choice
from generator.racing.engine.referee import IllegalError, UnusableError


class Deck:
    """Every card that is not in a hand or among the discards. With no hand given, no card is followed."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.followed = bool(table.hands) or table.before.discards_given
        self.left = dict(table.course.copies)
        for cards in (*table.hands.values(), table.discards):
            for card in cards:
                self.left[card] -= 1

    @property
    def dry(self) -> bool:
        """The hands hold every card, as they may with a small deck."""
        return not self.table.discards and not any(self.left.values())

    def odds(self) -> dict[str, int]:
        """How many of each card might come up next. An empty deck is rebuilt first."""
        if self.dry:  # only a card that is turned up, and not drawn, can then be wanted
            return self.table.course.copies
        if not any(self.left.values()):
            self._reshuffle()
        return {card: count for card, count in self.left.items() if count}

    def take(self, card: str) -> None:
        table = self.table
        if not self.left[card] and card in table.discards:
            if table.before.discards_given and any(self.left.values()):
                raise IllegalError("hands", f"No {table.course.cards[card].name} is left in the Race deck")
            self._reshuffle()
        if not self.left[card]:
            raise IllegalError("hands", f"Every copy of {table.course.cards[card].name} is already in a hand")
        self.left[card] -= 1

    def turn_up(self, card: str) -> None:
        if self.followed and not self.dry:
            self.take(card)
            self.table.discards += (card,)

    def numbered_odds(self) -> dict[int, int]:
        """A card that was drawn is known only by its name, so its unseen copies share that name's odds."""
        odds, unseen = self.odds(), dict.fromkeys(self.left, 0)
        cards = [card for card in self.table.course.game.race_deck if card.number not in self.table.bar_cards]
        for card in cards:
            unseen[card.design.id] += 1
        scale = 1
        for name, count in odds.items():
            share = unseen[name] // gcd(count, unseen[name])
            scale *= share // gcd(scale, share)
        return {
            card.number: odds[card.design.id] * scale // unseen[card.design.id]
            for card in cards
            if card.design.id in odds
        }

    def _reshuffle(self) -> None:
        table = self.table
        for card in table.discards:
            self.left[card] += 1
        table.discards, table.bar_cards = (), ()
        table.tell("hands", "The Race deck has run out, so the discards are shuffled into a new one")


def discard(table: Table, team: str, card: str) -> None:
    hand = table.hands[team]
    index = hand.index(card)
    table.hands[team] = hand[:index] + hand[index + 1 :]
    table.discards += (card,)


class TeamBar:
    """One Team Bar of a step, which is turned up only once it is needed."""

    def __init__(self, table: Table, script: Script, index: int = 0) -> None:
        self.table, self.script, self.index = table, script, index
        written = (script.step.team_bar, *script.step.next_bars)
        self.order = written[index] if index < len(written) else ()
        self.from_card = False

    def leftmost(self, teams: Sequence[str], prompt: str) -> str:
        if len(teams) == 1:
            return teams[0]
        if not self.order:
            self._turn_up()
        shown = [team for team in self.order if team in teams]
        if shown:
            return shown[0]
        choices = {team: self._choice(team) for team in teams}
        return self.script.ask(CHANCE, "next-bars" if self.index else "team-bar", prompt, choices)

    def _choice(self, team: str) -> Choice:
        step, index = self.script.step, self.index
        bars = [step.team_bar, *step.next_bars, *[()] * (index - len(step.next_bars))]
        bars[index] += (team,)
        return Choice(team, replace(step, team_bar=bars[0], next_bars=tuple(bars[1:])))

    def _turn_up(self) -> None:
        table, step, deck = self.table, self.script.step, Deck(self.table)
        cards = table.course.game.race_deck
        if self.index < len(step.bar_cards):
            number = step.bar_cards[self.index]
        elif self.script.draft and deck.followed and not deck.dry and not step.team_bar:
            number = self.script.ask_bar_card(deck.numbered_odds(), self._label)
        else:
            return
        if not 1 <= number <= len(cards):
            raise UnusableError(f"there is no Race card {number}", f"give one from 1 to {len(cards)}")
        if deck.followed:
            deck.turn_up(cards[number - 1].design.id)
            if number in table.bar_cards:
                raise IllegalError("team-bar", f"Race card {number} is among the discards")
            table.bar_cards += (number,)
        self.order, self.from_card = cards[number - 1].team_bar, True

    def _label(self, number: int) -> str:
        racing, bar = self.table.teams.values(), self.table.course.game.race_deck[number - 1].team_bar
        return f"No. {number}: {', '.join([team for team in bar if team in racing])}"


def check_bar_cards(script: Script, bars: Sequence[TeamBar]) -> None:
    if unused := script.step.bar_cards[len([bar for bar in bars if bar.from_card]) :]:
        raise UnusableError(f"the Team Bar of card {unused[0]} is never used", "remove it from 'bar-cards'")
