"""The trace of a move."""

from __future__ import annotations

from generator.games.thunder_alley.rules.line import Line
from generator.games.thunder_alley.rules.motion import Action, Fork, Progress
from generator.games.thunder_alley.rules.table import Shift
from generator.model.words import doing, listed


class Commentary:
    def __init__(self, move: Progress, line: Line) -> None:
        self.move, self.line, self.table, self.car = move, line, move.table, move.car
        self.entries = move.table.trace.entries
        self._stretch = (-1, 0)  # the trace's length after the last plain steps, and their MP
        self._front_forks: list[tuple[Fork, str]] = []  # told once the line has been introduced

    def step(self, action: Action, hit: list[Shift]) -> None:
        car, space = self.car, action.space
        if action.manner == "swap":
            self._moved("swap", f"{car} swaps with {hit[0][0]}, which drops to {hit[0][1]}", action.cost)
        elif action.manner == "shove":
            self._shove(action, hit)
        elif action.way == "diagonal":
            self._moved("diagonal", f"{car} cuts diagonally to {space}{self._company()}", action.cost)
        elif action.cost == 0:
            self._moved("free-sideways", f"{car} steps sideways to {space}{self._company()}", 0)
        else:
            self._drive(action)

    def bump(self, action: Action) -> None:
        other = self.table.holders[action.space]
        text = f"{self.car} cannot pay to shove {other}, and bumps it with its last {action.cost} MP"
        self.table.trace_cars("bump", f"{text}. Nothing moves", [self.car, other])

    def followers(self) -> None:
        if behind := self.line.behind:
            self.table.trace_cars("lead", f"{listed(behind)} will follow {self.car}", [self.car, *behind])
            self._worn(behind)

    def contact(self, met: list[str]) -> None:
        """A lone Draft or Pursuit car has made a step, and these cars are directly ahead of it."""
        move, line = self.move, self.line
        if not move.mp and not move.special.free_sideways:
            return
        if line.linked:
            touched = line.behind[:1] or met
            text = f"{self.car} is now directly {'ahead of' if line.behind else 'behind'} {listed(touched)}"
            self.table.trace_cars("linking", f"{text}, and is linked", [self.car, *touched])
            self._worn(line.behind)
        elif met:
            text = f"{self.car} is behind {listed(met)} at a fork, but need not link: a branch is empty"
            self.table.trace_cars("fork-link", text, [self.car, *met])

    def link(self, was_linked: bool, joined: list[str]) -> None:
        """The line is about to take a forward step, with these cars newly at its front."""
        line = self.line
        if line.linked and not was_linked:
            joined = joined + line.behind
            self.table.trace_cars(
                line.movement, f"{self.car} links with {listed(joined)}", [self.car, *joined]
            )
        elif joined and len(line.ahead + line.behind) > len(joined):
            self.table.trace_cars("catching", f"The line catches {listed(joined)}", joined)
        self._worn(joined)
        while self._front_forks:
            fork, branch = self._front_forks.pop(0)
            verb = "takes" if len(fork.branches) > 1 else "must take"
            text = f"At the fork on {fork.space} the line {verb} the branch to {branch}"
            self.table.tell(fork.rule, text, None, [fork.space, branch])

    def fork(self, fork: Fork, branch: str) -> None:
        if fork.kind == "front":
            self._front_forks.append((fork, branch))
        elif fork.kind == "shoved":
            text = f"{fork.car} is at a fork, and will be shoved to {branch}"
            self.table.tell(fork.rule, text, None, [fork.space, branch])
        elif other := self.table.holders.get(branch):
            text = f"Behind {fork.car} the run goes through {branch}, so {other} is part of it"
            self.table.tell("rear-branch", text, None, [fork.space, branch])
        else:
            left = listed(self.table.cars_on(fork.branches))
            text = f"Behind {fork.car} the empty branch {branch} is picked, which leaves {left} out"
            self.table.tell("fork-link", text, None, [fork.space, branch])

    def finishes(self, others: list[str]) -> None:
        move = self.move
        if move.over and (move.mp or self.line.behind):
            who = "Its line stops" if self.line.behind or self.line.ahead else "Its move ends"
            self.table.tell("finish-stops", f"{self.car} has finished. {who}, with {move.mp} MP unspent")
        elif move.finished and move.mp:
            self.table.tell("line-runs-on", f"{self.car} has finished, and its line runs on for {move.mp} MP")
        elif others and move.mp:
            self.table.trace_cars(
                "finish-goes-on", f"The rest of the line goes on without {others[0]}", [self.car]
            )

    def _drive(self, action: Action) -> None:
        """Plain steps in a row make one entry."""
        length, cost = self._stretch
        if length == len(self.entries):
            self.entries.pop()
        else:
            cost = 0
        cost += action.cost
        if self.move.finished:
            self._moved("line-runs-on", "The line runs on", cost)
        elif self.line.linked:
            self._moved("linked", f"The line moves up, and {self.car} reaches {action.space}", cost)
        else:
            rule = "linking" if self.line.links else self.line.movement
            alone = " alone" if self.line.links else self._company()
            self._moved(rule, f"{self.car} drives to {action.space}{alone}", cost)
        self._stretch = (len(self.entries), cost)

    def _shove(self, action: Action, hit: list[Shift]) -> None:
        if action.way == "ahead":
            run = listed([car for car, _, _ in hit])
            self._moved("forward-shove", f"{self.car} shoves {run} up one sector", action.cost)
            return
        rule = "sideways-shove" if action.cost else "free-shoves"
        aside = [f"{car} to {space}" for car, space, sectors in hit if sectors == 0]
        sent = f", and sends {listed(aside)}" if aside else ""
        self._moved(rule, f"{self.car} shoves its way into {action.space}{sent}", action.cost)
        if pushed := [shift for shift in hit if shift[2]]:
            self._no_lane_left(action, pushed)

    def _no_lane_left(self, action: Action, pushed: list[Shift]) -> None:
        (car, space, sectors), cars = pushed[0], [shift[0] for shift in pushed]
        text = f"{car} is against the {'apron' if action.way == 'inward' else 'wall'}"
        pushing = f", pushing {listed(cars[1:])}" if cars[1:] else ""
        if sectors < 0:
            self.table.trace_cars("shove-back", f"{text}, so it goes back to {space}{pushing}", cars)
        else:
            text += f" with followers coming behind, so it goes forward to {space}{pushing}"
            self.table.trace_cars("shove-clear-of-followers", text, cars)

    def _worn(self, cars: list[str]) -> None:
        if worn := [car for car in cars if self.table.course.penalty(len(self.table.wear[car]))]:
            text = f"{doing(worn, 'is', 'are')} worn, but only the active car's wear counts"
            self.table.trace_cars("not-slowed", text, worn)

    def _company(self) -> str:
        behind = self.line.behind
        return f", and {doing(behind, 'follows', 'follow')}" if behind else ""

    def _moved(self, rule: str, text: str, cost: int) -> None:
        car, route = (None, ()) if self.move.finished else (self.car, self.move.route)
        self.table.tell(rule, f"{text} ({cost} MP, {self.move.mp} left)", car, route)
