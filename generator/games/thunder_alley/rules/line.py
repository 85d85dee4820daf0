"""The cars that come along with the active car: a Draft or Pursuit line, or a Lead car's followers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.games.thunder_alley.rules.driver import Action, Fork
from generator.games.thunder_alley.rules.table import Shift
from generator.model.circuit import Space

if TYPE_CHECKING:
    from generator.games.thunder_alley.rules.move import Move


class Line:
    def __init__(self, move: Move) -> None:
        self.move, self.table = move, move.table
        self.movement = move.allowance.movement
        self.links = self.movement in ("draft", "pursuit")
        self.started = False  # it has made a forward step
        self.linked = False
        self.ahead: list[str] = []  # nearest first
        self.behind: list[str] = []
        self.trail: dict[str, str] = {}  # where every car of the line goes from a space

    def __contains__(self, car: str) -> bool:
        return car == self.move.car or car in self.ahead or car in self.behind

    def branches(self, space: Space) -> Sequence[str]:
        """Where a car of the line may go from a space."""
        if space.name in self.trail:
            return (self.trail[space.name],)
        forks = self.move.special.forks
        return space.ahead if forks == "any" else space.ahead[:1] if forks == "inner" else space.ahead[-1:]

    def settle(self) -> None:
        """Before each step: gather a Lead car's followers, or link a lone car that touches another."""
        move = self.move
        if self.movement == "lead" and len(move.route) == 1:
            self._gather_behind()
            if move.commentary:
                move.commentary.followers()
        elif self.links and self.started and not self.linked:
            if self.movement == "draft":
                self._gather_behind()
            met = self.table.cars_on(move.here.ahead)
            self.linked = bool(self.behind) or len(met) == len(move.here.ahead)
            if move.commentary:
                move.commentary.contact(met)

    def step(self, action: Action) -> list[Shift]:
        """Where the other cars of the line go as the active car takes this step."""
        if self.movement == "solo":
            return []
        self.trail[self.move.here.name] = action.space
        if self.links and action.way == "ahead":
            self._link(action.space)
        self.started = self.started or action.way in ("ahead", "diagonal")
        at, spaces = self.table.race.at, self.table.book.spaces
        shifts = []
        for car in self.ahead + self.behind:
            space = self.trail[at[car]]
            shifts.append((car, space, int(spaces[space].row != spaces[at[car]].row)))
        return shifts

    def route_of(self, fork: Fork, exits: Sequence[str]) -> str:
        """Where a car that is moved goes. The driver is asked only if its space has several exits."""
        return (self._pick(fork) if len(exits) > 1 else None) or fork.branches[0]

    def drop_finishers(self) -> list[str]:
        """Those that are left keep their spacing."""
        at = self.table.race.at
        finishers = [car for car in self.ahead + self.behind if car not in at]
        if finishers:
            self.ahead = [car for car in self.ahead if car in at]
            self.behind = [car for car in self.behind if car in at]
        return finishers

    def _link(self, target: str) -> None:
        if not self.started and self.movement == "draft":
            self._gather_behind()
        was_linked, count = self.linked, len(self.ahead)
        self._gather_ahead(target)
        self.linked = was_linked or bool(self.ahead or self.behind)
        if self.move.commentary:
            self.move.commentary.link(was_linked, self.ahead[count:])

    def _gather_ahead(self, target: str) -> None:
        race = self.table.race
        space = self._next(self.ahead[-1]) if self.ahead else target
        while space in race.holders and race.holders[space] not in self:
            self.ahead.append(race.holders[space])
            space = self._next(self.ahead[-1])

    def _next(self, car: str) -> str:
        space = self.table.book.spaces[self.table.race.at[car]]
        if space.name not in self.trail:
            fork = Fork("front", car, space.name, self.branches(space))
            if self.move.special.forks != "any":
                fork.rule = "one-side-line"
            self.trail[space.name] = self.route_of(fork, space.ahead)
        return self.trail[space.name]

    def _gather_behind(self) -> None:
        holders, spaces = self.table.race.holders, self.table.book.spaces
        space = self.move.here
        while self.table.cars_on(space.behind):
            rear: str | None = space.behind[0]
            if len(space.behind) > 1:
                rear = self._pick(Fork("rear", holders[space.name], space.name, space.behind))
            if rear is None or rear not in holders or holders[rear] in self:
                return
            self.behind.append(holders[rear])
            self.trail[rear] = space.name
            space = spaces[rear]

    def _pick(self, fork: Fork) -> str | None:
        branch = self.move.driver.branch(self.move, fork)
        if branch and self.move.commentary:
            self.move.commentary.fork(fork, branch)
        return branch
