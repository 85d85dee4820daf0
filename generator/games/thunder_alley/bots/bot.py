"""A bot's activation. It drives on a scratch table, and writes down what it picked."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from generator.games.thunder_alley.bots.tactics import Outlook, step_value
from generator.games.thunder_alley.model.scenario import AlleyStep, SecondMove
from generator.games.thunder_alley.rules.activation import plays_no_card
from generator.games.thunder_alley.rules.motion import Action, Fork
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.notes import Notes
from generator.games.thunder_alley.rules.table import Table

_WHIM = 0.3  # in sectors: enough to break ties, and too little to throw one away


class Bot:
    def __init__(self, table: Table, cars: list[str], random: Random) -> None:
        """It activates one of these cars, which are one team's."""
        self.table, self.random = table, random
        self.car, self.card_played = self._plan(cars)
        self.moves = [Notes(self.car)]
        self.jumped: str | None = None

    def card(self, car: str, cards: Sequence[str]) -> str:
        return self.card_played or cards[0]

    def action(self, move: Move) -> Action | None:
        actions = move.actions()
        if not actions or (move.mp == 0 and self.random.random() < 0.5):
            return None
        action = actions[0]
        if len(actions) > 1:
            action = max(actions, key=lambda each: step_value(move, each) + _WHIM * self.random.random())
        self.moves[-1].add(action)
        return action

    def branch(self, move: Move, fork: Fork) -> str:
        """Team-mates come along, and rivals are left."""
        table = self.table
        team = table.teams[move.car]

        def value(space: str) -> float:
            car = table.holders.get(space)
            return self.random.random() + (0 if car is None else 1 if table.teams[car] == team else -1)

        branch = max(fork.branches, key=value)
        self.moves[-1].branches.append((fork, branch))
        return branch

    def jump(self, car: str, spaces: Sequence[str], limit: str) -> str | None:
        self.jumped = spaces[-1] if spaces else None
        return self.jumped

    def second_car(self, cars: Sequence[str]) -> str | None:
        if not cars:
            return None
        self.moves.append(Notes(min(cars, key=self.table.distances.__getitem__)))
        return self.moves[-1].car

    def written(self) -> AlleyStep:
        first, *others = self.moves
        then = [
            SecondMove(car=n.car, path=tuple(n.path), through=n.through(n.path), bump=n.bump) for n in others
        ]
        return AlleyStep(
            activate=self.car,
            card=self.card_played,
            path=tuple(first.path),
            bump=first.bump,
            through=first.through(first.path),
            shove=tuple(first.shoves),
            jump=self.jumped,
            then=then[0] if then else None,
        )

    def _plan(self, cars: list[str]) -> tuple[str, str | None]:
        """The car and the card that gain most. A car that needs no card goes first: waiting costs nothing."""
        table = self.table
        best: tuple[float, str, str | None] = (float("-inf"), cars[0], None)
        hand = [table.course.cards[card] for card in dict.fromkeys(table.hands[table.teams[cars[0]]])]
        for car in cars:
            if plays_no_card(table, car):
                return car, None
            outlook = Outlook(table, car)
            for card in hand:
                value = outlook.value(card) + _WHIM * self.random.random()
                if value > best[0]:
                    best = (value, car, card.id)
        return best[1], best[2]
