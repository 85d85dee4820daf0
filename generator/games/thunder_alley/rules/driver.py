"""The choices of an activation, and who makes them: a written step, or a bot."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from generator.games.thunder_alley.rules.move import Move

Way = Literal["ahead", "inward", "outward", "diagonal"]
Manner = Literal["drive", "shove", "swap", "bump"]


class Action:
    """One step of the active car, or its bump."""

    def __init__(self, space: str, way: Way, manner: Manner, cost: int) -> None:
        self.space, self.way, self.manner, self.cost = space, way, manner, cost


class Fork:
    """A choice of branch for a car other than the active one."""

    def __init__(
        self, kind: Literal["front", "rear", "shoved"], car: str, space: str, branches: Sequence[str]
    ) -> None:
        """`kind`: the front of a line, the end of the run behind a car, or a car being shoved."""
        self.kind, self.car, self.space, self.branches = kind, car, space, branches
        self.rule = "forks"  # the rule that leaves only these branches


class Driver(Protocol):
    def card(self, car: str, cards: Sequence[str]) -> str:
        """The id of the card to play."""

    def action(self, move: Move) -> Action | None:
        """One of `move.actions()`, or None to stop, which `move.may_stop()` must allow."""

    def branch(self, move: Move, fork: Fork) -> str | None:
        """One of the fork's branches. None only for a rear fork, when the move is over."""

    def jump(self, car: str, spaces: Sequence[str], limit: str) -> str | None:
        """One of the spaces, or None. `limit` says why there are no others."""

    def second_car(self, cars: Sequence[str]) -> str | None:
        """The team-mate that moves next. None only if there is none."""
