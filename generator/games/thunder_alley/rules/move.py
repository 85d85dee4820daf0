"""One car's move: which steps are open to it, and what each does."""

from __future__ import annotations

from typing import Protocol

from generator.games.thunder_alley.rules.commentary import Commentary
from generator.games.thunder_alley.rules.course import Way
from generator.games.thunder_alley.rules.lapping import mark_lapped
from generator.games.thunder_alley.rules.line import Line
from generator.games.thunder_alley.rules.motion import Action, Allowance, Fork, Progress
from generator.games.thunder_alley.rules.shoves import shove_forward, shove_sideways
from generator.games.thunder_alley.rules.table import Shift, Table


class Steering(Protocol):
    """Whoever makes the choices in a move."""

    def action(self, move: Move) -> Action | None:
        """One of `move.actions()`, or None to stop, which `move.may_stop()` must allow."""

    def branch(self, move: Move, fork: Fork) -> str | None:
        """One of the fork's branches. None only for a rear fork, when the move is over."""


class Move(Progress):
    def __init__(self, table: Table, steering: Steering, car: str, allowance: Allowance) -> None:
        super().__init__(table, car, allowance)
        self.steering = steering
        self.line = Line(self, self._pick)
        self.commentary = Commentary(self, self.line) if table.trace.on else None

    def drive(self) -> None:
        self.settle()
        while action := self.steering.action(self):
            self.take(action)
            self.settle()
        if self.mp and not self.over:
            self.table.trace_cars(
                "lost-mp", f"{self.car} has no step or bump, and loses {self.mp} MP", [self.car]
            )

    def settle(self) -> None:
        """Before each step: gather a Lead car's followers, or link a lone car that touches another."""
        line = self.line
        if self.over:
            return
        if line.movement == "lead" and len(self.route) == 1:
            line.gather_behind()
            if self.commentary:
                self.commentary.followers()
        elif line.links and line.started and not line.linked:
            met = line.touch()
            if self.commentary:
                self.commentary.contact(met)

    def may_stop(self) -> bool:
        return self.over or self.mp == 0 or not self.actions()

    def actions(self) -> list[Action]:
        """Every legal step and bump."""
        if self.over or (self.mp == 0 and not self.special.free_sideways):
            return []
        if self.line.linked:  # the commonest case, and the same as what follows
            branches = self.line.branches(self.here) if self.mp else ()
            return [Action(space, "ahead", "drive", 1) for space in branches]
        found = []
        for space, way in self.neighbours().items():
            if self.objection(space, way) is None:
                for action in self.ways_into(space, way):
                    if action.cost <= self.mp:
                        found.append(action)
                    elif self.mp and action.manner == "shove":
                        found.append(Action(space, way, "bump", self.mp))
        return found

    def neighbours(self) -> dict[str, Way]:
        return self.table.course.neighbours(self.here.name, self.special.diagonals > 0)

    def objection(self, space: str, way: Way) -> str | None:
        """The rule that forbids entering a neighbouring space, whatever MP are left."""
        special = self.special
        if way != "outward" and self.here.name in self.table.course.aprons:
            return "pit-exit"
        if way == "ahead":
            if len(self.here.ahead) > 1 and space not in self.line.branches(self.here):
                return "forks" if special.forks == "any" else "one-side"
        elif self.finished:
            return "line-runs-on"
        elif self.line.linked:
            return "free-shoves" if special.free_sideways else "linked"
        elif way == "diagonal":
            if not self.diagonals or space in self.table.holders:
                return "diagonal"
        elif special.sideways not in ("any", way):
            return "no-sideways" if special.sideways == "none" else "one-side"
        if space in self.route:
            return "no-return-to-start" if space == self.route[0] else "no-return"
        return None

    def ways_into(self, space: str, way: Way) -> list[Action]:
        """How a space may be entered, at what cost. The first is the one that a bare path means."""
        costs, taken = self.table.course.game.costs, space in self.table.holders
        if way in ("inward", "outward"):
            price = 0 if self.special.free_sideways else costs.sideways_shove if taken else 1
            return [Action(space, way, "shove" if taken else "drive", price)]
        if not taken or self.line.links:
            return [Action(space, way, "drive", 1)]
        shove = Action(space, way, "shove", costs.forward_shove)
        if self.special.swap is None or self.line.behind:  # a follower needs the space that it would get
            return [shove]
        shove.instead_of_swap = True
        return [Action(space, way, "swap", self.special.swap), shove]

    def take(self, action: Action) -> None:
        table, line = self.table, self.line
        if action.manner == "bump":
            self.mp, self.over = 0, True
            if self.commentary:
                self.commentary.bump(action)
            return
        if line.links and action.way == "ahead":
            was_linked = line.linked
            joined = line.link(action.space)
            if self.commentary:
                self.commentary.link(was_linked, joined)
        others = line.step(action)
        hit = self._hit(action, others)
        sectors = 0 if action.way in ("inward", "outward") else 1
        shifts = [*others, *hit] if self.finished else [*others, *hit, (self.car, action.space, sectors)]
        table.shift(shifts)
        self.mp -= action.cost
        self.diagonals -= action.way == "diagonal"
        self.here = table.course.spaces[action.space]
        self.route += (action.space,)
        if self.commentary:
            self.commentary.step(action, hit)
        racing = len(table.at)
        table.cross_line()
        mark_lapped(table, shifts)
        if len(table.at) < racing:
            self._after_finishers()

    def _after_finishers(self) -> None:
        line, table = self.line, self.table
        finishers, was_finished = line.drop_finishers(), self.finished
        if self.car not in table.at:
            self.finished = True
            self.over = not (line.ahead or line.behind) or "line-runs-on" not in table.course.options
        if self.commentary and not was_finished:
            self.commentary.finishes(finishers)

    def _hit(self, action: Action, followers: list[Shift]) -> list[Shift]:
        """What a step does to the cars in its way."""
        if action.manner == "drive":
            return []
        if action.manner == "swap":
            return [(self.table.holders[action.space], self.here.name, -1)]
        if action.way == "ahead":
            return shove_forward(self.line, action.space)
        return shove_sideways(self.line, action, followers)

    def _pick(self, fork: Fork) -> str | None:
        branch = self.steering.branch(self, fork)
        if branch and self.commentary:
            self.commentary.fork(fork, branch)
        return branch
