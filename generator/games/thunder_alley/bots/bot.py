"""A bot's activation. It picks among the choices that the resolver offers, and writes down what it picked."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from generator.games.thunder_alley.bots.tactics import Outlook, step_value
from generator.games.thunder_alley.model.scenario import AlleyStep, SecondMove
from generator.games.thunder_alley.rules.activation import plays_no_card
from generator.games.thunder_alley.rules.driver import Action, Fork
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.table import Table

_WHIM = 0.3  # in sectors: enough to break ties, and too little to throw one away


class Notes:
    """One car's move, as a scenario writes it."""

    def __init__(self, car: str) -> None:
        self.car = car
        self.path: list[str] = []
        self.shoves: list[str] = []
        self.bump: str | None = None
        self.branches: list[tuple[Fork, str]] = []

    def through(self) -> tuple[str, ...]:
        """Without the forks that the path settles."""
        crossed = self.path[:-1]
        return tuple(to for fork, to in self.branches if fork.kind != "front" or fork.space not in crossed)


class Bot:
    def __init__(self, table: Table, random: Random) -> None:
        self.table, self.random = table, random
        self.car, self.card_played = self._plan()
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
        notes = self.moves[-1]
        if action.manner == "bump":
            notes.bump = action.space
        else:
            notes.path.append(action.space)
        if move.could_swap_instead(action):
            notes.shoves.append(action.space)
        return action

    def branch(self, move: Move, fork: Fork) -> str:
        """Team-mates come along, and rivals are left."""
        race = self.table.race
        team = race.teams[move.car]

        def value(space: str) -> float:
            car = race.holders.get(space)
            return self.random.random() + (0 if car is None else 1 if race.teams[car] == team else -1)

        branch = max(fork.branches, key=value)
        self.moves[-1].branches.append((fork, branch))
        return branch

    def jump(self, car: str, spaces: Sequence[str], limit: str) -> str | None:
        self.jumped = spaces[-1] if spaces else None
        return self.jumped

    def second_car(self, cars: Sequence[str]) -> str | None:
        if not cars:
            return None
        self.moves.append(Notes(min(cars, key=self.table.distance)))
        return self.moves[-1].car

    def written(self) -> AlleyStep:
        first, *others = self.moves
        then = [SecondMove(car=n.car, path=tuple(n.path), through=n.through(), bump=n.bump) for n in others]
        return AlleyStep(
            activate=self.car,
            card=self.card_played,
            path=tuple(first.path),
            bump=first.bump,
            through=first.through(),
            shove=tuple(first.shoves),
            jump=self.jumped,
            then=then[0] if then else None,
        )

    def _plan(self) -> tuple[str, str | None]:
        """The car and the card that gain most. A car that needs no card goes first: waiting costs nothing."""
        table = self.table
        cars = table.race.to_activate()
        best: tuple[float, str, str | None] = (float("-inf"), cars[0], None)
        for car in cars:
            if plays_no_card(table, car):
                return car, None
            outlook = Outlook(table, car)
            for card in table.race.hands[table.race.teams[car]]:
                value = outlook.value(table.book.cards[card]) + _WHIM * self.random.random()
                if value > best[0]:
                    best = (value, car, card)
        return best[1], best[2]
