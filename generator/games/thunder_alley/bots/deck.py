"""The Race deck, its discards and the hands, as numbered cards."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from generator.games.thunder_alley.model.game import NumberedCard


class Deck:
    def __init__(self, cards: Iterable[NumberedCard], teams: Iterable[str], random: Random) -> None:
        self.random = random
        self.pile: list[NumberedCard] = []
        self.discards = list(cards)
        self.hands: dict[str, list[NumberedCard]] = {team: [] for team in teams}

    def fill(self, team: str, size: int) -> tuple[str, ...]:
        """The cards drawn."""
        hand = self.hands[team]
        held = len(hand)
        while len(hand) < size and (self.pile or self.discards):
            hand.append(self._top())
        return tuple(card.design.id for card in hand[held:])

    def spend(self, team: str, design: str) -> None:
        hand = self.hands[team]
        self.discards.append(hand.pop([card.design.id for card in hand].index(design)))

    def team_bar(self) -> tuple[str, ...]:
        if not self.pile and not self.discards:  # a house deck so small that the hands hold it all
            return self.random.choice([card for hand in self.hands.values() for card in hand]).team_bar
        card = self._top()
        self.discards.append(card)
        return card.team_bar

    def _top(self) -> NumberedCard:
        if not self.pile:
            self.pile, self.discards = self.discards, []
            self.random.shuffle(self.pile)
        return self.pile.pop()
