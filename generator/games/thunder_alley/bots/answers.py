"""How bots settle the grid and an Event: they answer each question as it comes, and draw the cards too."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import cast

from generator.games.thunder_alley.bots.tactics import harms_for_good, wants_to_pit
from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.racing.engine.decision import CHANCE, Choice


class Answers(Script):
    def __init__(self, step: AlleyStep, table: Table, random: Random) -> None:
        super().__init__(step, draft=True)
        self.table, self.random = table, random

    def ask(
        self, actor: str, key: str, prompt: str, choices: Mapping[str, Choice], *, secret: bool = False
    ) -> str:
        values = list(choices)
        if actor == CHANCE:
            value = self.random.choices(values, [choice.weight for choice in choices.values()])[0]
        elif key == "choose":  # harm goes to the least worn car
            value = min(values, key=lambda car: len(self.table.wear[car]))
        else:
            value = values[0]
        self.step = cast("AlleyStep", choices[value].step)
        return value

    def ask_bar_card(self, odds: Mapping[int, int], label: Callable[[int], str]) -> int:
        number = self.random.choices(list(odds), list(odds.values()))[0]
        self.step = self.turning_up(number)
        return number


def relief(table: Table, choices: Sequence[Choice]) -> AlleyStep:
    """A pick that may be declined helps a car, so it goes to the most worn."""
    steps = [cast("AlleyStep", choice.step) for choice in choices[1:]]
    return max(steps, key=lambda step: len(table.wear[step.choose[-1]]))


def stops_and_discards(table: Table, step: AlleyStep) -> AlleyStep:
    cars = [car for car in table.order() if table.teams[car] not in table.rivals and wants_to_pit(table, car)]
    stops = sorted(cars, key=lambda car: table.before.seats.index(table.teams[car]))
    discards = {}
    for team, hand in table.hands.items():
        # Cards that do permanent harm are kept only for leaving the pits.
        harmful = tuple([card for card in hand if harms_for_good(table.course, card)])
        if harmful and team not in table.teams_of(stops):
            discards[team] = harmful
    return replace(step, pit=tuple(stops), discard=discards)
