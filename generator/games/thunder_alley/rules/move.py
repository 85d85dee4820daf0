"""One car's move: which steps are open to it, and what each does."""

from __future__ import annotations

from generator.games.thunder_alley.model.effects import MovementId, Special
from generator.games.thunder_alley.rules.commentary import Commentary
from generator.games.thunder_alley.rules.course import on_apron
from generator.games.thunder_alley.rules.driver import Action, Driver, Way
from generator.games.thunder_alley.rules.line import Line
from generator.games.thunder_alley.rules.shoves import shove_forward, shove_sideways
from generator.games.thunder_alley.rules.table import Shift, Table


class Allowance:
    """What a card lets a car do."""

    def __init__(self, mp: int, movement: MovementId, special: Special, rule: str, text: str) -> None:
        """`rule` and `text` say where the MP come from."""
        self.mp, self.movement, self.special, self.rule, self.text = mp, movement, special, rule, text


class Move:
    def __init__(self, table: Table, driver: Driver, car: str, allowance: Allowance) -> None:
        self.table, self.driver, self.car, self.allowance = table, driver, car, allowance
        self.mp, self.special = allowance.mp, allowance.special
        self.diagonals = self.special.diagonals
        self.here = table.book.spaces[table.race.at[car]]
        self.route = [self.here.name]
        self.line = Line(self)
        self.over = False  # it has bumped or finished
        self.commentary = None if table.trace is None else Commentary(self, table.trace)

    def drive(self) -> None:
        while True:
            if not self.over:
                self.line.settle()
            action = self.driver.action(self)
            if action is None:
                break
            self._take(action)
        if self.mp and not self.over:
            self.table.point("lost-mp", f"{self.car} has no step or bump, and loses {self.mp} MP", [self.car])

    def may_stop(self) -> bool:
        return self.over or self.mp == 0 or not self.actions()

    def actions(self) -> list[Action]:
        """Every legal step and bump."""
        if self.over or (self.mp == 0 and not self.special.free_sideways):
            return []
        found = []
        for space, way in self.neighbours():
            if self.objection(space, way) is None:
                for action in self.ways_into(space, way):
                    if action.cost <= self.mp:
                        found.append(action)
                    elif self.mp and action.manner == "shove":
                        found.append(Action(space, way, "bump", self.mp))
        return found

    def neighbours(self) -> list[tuple[str, Way]]:
        here = self.here
        found: list[tuple[str, Way]] = [(space, "ahead") for space in here.ahead]
        if here.inward:
            found.append((here.inward, "inward"))
        if here.outward:
            found.append((here.outward, "outward"))
        if self.special.diagonals:
            ahead = [self.table.book.spaces[space] for space in here.ahead]
            beside = [side for space in ahead for side in (space.inward, space.outward)]
            found += [(side, "diagonal") for side in beside if side and side not in here.ahead]
        return found

    def objection(self, space: str, way: Way) -> str | None:
        """The rule that forbids entering a neighbouring space, whatever MP are left."""
        special = self.special
        if on_apron(self.here.name) and way != "outward":
            return "pit-exit"
        if way == "ahead":
            if len(self.here.ahead) > 1 and space not in self.line.branches(self.here):
                return "forks" if special.forks == "any" else "one-side"
        elif self.line.linked:
            return "free-shoves" if special.free_sideways else "linked"
        elif way == "diagonal":
            if not self.diagonals or space in self.table.race.holders:
                return "diagonal"
        elif special.sideways not in ("any", way):
            return "no-sideways" if special.sideways == "none" else "one-side"
        if space in self.route:
            return "no-return-to-start" if space == self.route[0] else "no-return"
        return None

    def ways_into(self, space: str, way: Way) -> list[Action]:
        """How a space may be entered, at what cost. The first is the one that a bare path means."""
        costs, taken = self.table.book.game.costs, space in self.table.race.holders
        if way in ("inward", "outward"):
            price = 0 if self.special.free_sideways else costs.sideways_shove if taken else 1
            return [Action(space, way, "shove" if taken else "drive", price)]
        if not taken or self.line.links:
            return [Action(space, way, "drive", 1)]
        shove = Action(space, way, "shove", costs.forward_shove)
        if self.special.swap is None or self.line.behind:  # a follower needs the space that it would get
            return [shove]
        return [Action(space, way, "swap", self.special.swap), shove]

    def could_swap_instead(self, action: Action) -> bool:
        return action.manner == "shove" and len(self.ways_into(action.space, action.way)) > 1

    def _take(self, action: Action) -> None:
        table = self.table
        if action.manner == "bump":
            self.mp, self.over = 0, True
            if self.commentary:
                self.commentary.bump(action)
            return
        others = self.line.step(action)
        hit = self._hit(action, others)
        sectors = 0 if action.way in ("inward", "outward") else 1
        table.shift([*others, *hit, (self.car, action.space, sectors)])
        self.mp -= action.cost
        self.diagonals -= action.way == "diagonal"
        self.here = table.book.spaces[action.space]
        self.route.append(action.space)
        if self.commentary:
            self.commentary.step(action, hit)
        table.cross_line()
        self.over = self.car not in table.race.at
        finishers = self.line.drop_finishers()
        if self.commentary:
            self.commentary.finishes(finishers)

    def _hit(self, action: Action, followers: list[Shift]) -> list[Shift]:
        """What a step does to the cars in its way."""
        if action.manner == "drive":
            return []
        if action.manner == "swap":
            return [(self.table.race.holders[action.space], self.here.name, -1)]
        if action.way == "ahead":
            return shove_forward(self, action.space)
        return shove_sideways(self, action, followers)
