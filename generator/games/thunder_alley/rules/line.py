"""The cars that come along with the active car: a Draft or Pursuit line, or a Lead car's followers."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from generator.games.thunder_alley.rules.motion import Action, Fork, Progress
from generator.games.thunder_alley.rules.table import Shift
from generator.racing.model.circuit import Space


class Line:
    def __init__(self, move: Progress, pick: Callable[[Fork], str | None]) -> None:
        self.move, self.table, self._pick = move, move.table, pick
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

    def touch(self) -> list[str]:
        """Link a lone car to what it touches after a step. Returns the cars directly ahead."""
        if self.movement == "draft":
            self.gather_behind()
        met = self.table.cars_on(self.move.here.ahead)
        self.linked = bool(self.behind) or len(met) == len(self.move.here.ahead)
        return met

    def link(self, target: str) -> list[str]:
        """Before a forward step to this space. Returns the cars that join at the front."""
        if not self.started and self.movement == "draft":
            self.gather_behind()
        count = len(self.ahead)
        self._gather_ahead(target)
        self.linked = self.linked or bool(self.ahead or self.behind)
        return list(self.ahead[count:])

    def step(self, action: Action) -> list[Shift]:
        """Where the other cars of the line go as the active car takes this step."""
        if self.movement == "solo":
            return []
        self.trail[self.move.here.name] = action.space
        self.started = self.started or action.way in ("ahead", "diagonal")
        at, offsets = self.table.at, self.table.course.offsets
        shifts = []
        for car in self.ahead + self.behind:
            space = self.trail[at[car]]
            shifts.append((car, space, int(offsets[space] != offsets[at[car]])))
        return shifts

    def route_of(self, fork: Fork, exits: Sequence[str]) -> str:
        """Where a car that is moved goes. The driver is asked only if its space has several exits."""
        return (self._pick(fork) if len(exits) > 1 else None) or fork.branches[0]

    def drop_finishers(self) -> list[str]:
        """Those that are left keep their spacing."""
        at = self.table.at
        finishers = [car for car in self.ahead + self.behind if car not in at]
        if finishers:
            self.ahead = [car for car in self.ahead if car in at]
            self.behind = [car for car in self.behind if car in at]
        return finishers

    def _gather_ahead(self, target: str) -> None:
        holders = self.table.holders
        space = self._next(self.ahead[-1]) if self.ahead else target
        while space in holders and holders[space] not in self:
            self.ahead.append(holders[space])
            space = self._next(self.ahead[-1])

    def _next(self, car: str) -> str:
        space = self.table.course.spaces[self.table.at[car]]
        if space.name not in self.trail:
            fork = Fork("front", car, space.name, self.branches(space))
            if self.move.special.forks != "any":
                fork.rule = "one-side-line"
            self.trail[space.name] = self.route_of(fork, space.ahead)
        return self.trail[space.name]

    def gather_behind(self) -> None:
        holders, spaces = self.table.holders, self.table.course.spaces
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
