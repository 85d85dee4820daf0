"""The parts of a move: its steps, its forks and how far it has got."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from generator.games.thunder_alley.model.effects import MovementId, Special
from generator.games.thunder_alley.rules.course import Way
from generator.games.thunder_alley.rules.table import Table

Manner = Literal["drive", "shove", "swap", "bump"]


class Action:
    """One step of the active car, or its bump."""

    def __init__(self, space: str, way: Way, manner: Manner, cost: int) -> None:
        self.space, self.way, self.manner, self.cost = space, way, manner, cost
        self.instead_of_swap = False  # a scenario lists such a shove under `shove`


class Fork:
    """A choice of branch for a car other than the active one."""

    def __init__(
        self, kind: Literal["front", "rear", "shoved"], car: str, space: str, branches: Sequence[str]
    ) -> None:
        """`kind`: the front of a line, the end of the run behind a car, or a car being shoved."""
        self.kind, self.car, self.space, self.branches = kind, car, space, branches
        self.rule = "forks"  # the rule that leaves only these branches


class Allowance:
    """What a card lets a car do."""

    def __init__(self, mp: int, movement: MovementId, special: Special, rule: str, text: str) -> None:
        """`rule` and `text` say where the MP come from."""
        self.mp, self.movement, self.special, self.rule, self.text = mp, movement, special, rule, text


class Progress:
    """How far the active car has got."""

    def __init__(self, table: Table, car: str, allowance: Allowance) -> None:
        self.table, self.car, self.allowance = table, car, allowance
        self.mp, self.special = allowance.mp, allowance.special
        self.diagonals = self.special.diagonals
        self.here = table.course.spaces[table.at[car]]
        self.route: tuple[str, ...] = (self.here.name,)
        self.finished = False  # if its line runs on, `here` is where it would be
        self.over = False  # it has bumped, or finished and stopped its line
