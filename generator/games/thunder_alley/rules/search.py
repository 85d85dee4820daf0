"""Finds every space where a move can end, by trying its steps on a scratch table."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace

from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.games.thunder_alley.rules.activation import jumps, slides_to
from generator.games.thunder_alley.rules.motion import Action, Fork
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.notes import Notes
from generator.games.thunder_alley.rules.snapshots import Snapshot, restore, snapshot
from generator.model.words import counted, listed
from generator.racing.engine.decision import Destination

Trail = tuple[Action | tuple[Fork, str], ...]  # the steps taken, and the branches picked
Attempt = tuple[Snapshot, Trail, Action]
Rank = tuple[int, ...]  # of two ways to a space, the lower is the better


class Search:
    """Tries every step from every situation once, those with fewer shoves first."""

    def __init__(self, move: Move, draft: AlleyStep, named: dict[str, str]) -> None:
        self.move, self.table, self.start = move, move.table, dict(move.table.at)
        self.draft, self.named = draft, named
        move.steering = self
        special = move.special
        # The cone is the spaces that the MP left could reach. Only these specials can take a car out of it.
        self.ends_in_cone = not (special.slide or special.jump or special.free_sideways)
        self.found: dict[str, tuple[Rank, Trail, Snapshot, str | None]] = {}
        self.settled: set[str] = set()  # spaces to which no better way can be left
        self.seen: set[Hashable] = set()
        self.answers: list[str] = []  # for the forks of the step being tried
        self.picked: list[tuple[Fork, str]] = []
        self.untried: list[list[str]] = []

    def action(self, move: Move) -> Action | None:
        return None

    def branch(self, move: Move, fork: Fork) -> str | None:
        if fork.kind == "rear" and not move.mp and not move.special.free_sideways:
            return None
        if len(self.picked) < len(self.answers):
            branch = self.answers[len(self.picked)]
        else:
            branch = fork.branches[0]
            self.untried += [[*[to for _, to in self.picked], other] for other in fork.branches[1:]]
        self.picked.append((fork, branch))
        return branch

    def endings(self) -> dict[str, tuple[Rank, Destination]]:
        """The best way to each space. Steps that shove wait in `later` until those in `now` are done."""
        now: list[Attempt] = []
        later: list[Attempt] = []
        shoves = 0
        self._arrive((), shoves, now, later)
        while now or later:
            if not now:
                now, later, shoves = later[::-1], [], shoves + 1
                self.settled = set(self.found)
            saved, trail, action = now.pop()
            if self._leads_nowhere_new(saved, action):
                continue
            self.untried = [[]]
            while self.untried:
                self.answers, self.picked = self.untried.pop(), []
                restore(self.move, saved)
                self.move.take(action)
                self.move.settle()
                self._arrive((*trail, action, *self.picked), shoves, now, later)
        return {
            space: (found[0], self._destination(space, *found[1:])) for space, found in self.found.items()
        }

    def _leads_nowhere_new(self, saved: Snapshot, action: Action) -> bool:
        if not self.ends_in_cone or action.manner == "bump":
            return False
        mp, diagonals = saved[0]
        diagonals -= action.way == "diagonal"
        return self.table.course.cone(action.space, mp - action.cost, diagonals) <= self.settled

    def _arrive(
        self,
        trail: Trail,
        shoves: int,
        now: list[Attempt],
        later: list[Attempt],
    ) -> None:
        move = self.move
        situation = self._situation()
        if situation in self.seen:
            return
        self.seen.add(situation)
        actions, saved = move.actions(), snapshot(move)
        if not actions or not move.mp:
            self._end(trail, shoves, saved)
        for action in reversed(actions):
            (now if action.manner in ("drive", "bump") else later).append((saved, trail, action))

    def _situation(self) -> Hashable:
        """From the same situation, the same spaces can be reached."""
        move, line, holders = self.move, self.move.line, self.table.holders
        progress = (move.here.name, move.mp, move.over, move.diagonals)
        if not self.ends_in_cone or line.links:
            forks = [(space, to) for space, to in line.trail.items() if space not in move.route]
            linking = (line.started, line.linked, len(line.behind), *forks)
            return progress, move.route[-2:], linking, frozenset(holders)
        cone = self.table.course.cone(move.here.name, move.mp, move.diagonals)
        # Followers decide which way a car is shoved from the wall, so their last steps matter too.
        recent = move.route[-3:] if line.behind and move.mp > 2 else cone.intersection(move.route[-2:])
        return progress, recent, cone.intersection(holders)

    def _end(self, trail: Trail, shoves: int, saved: Snapshot) -> None:
        move, special = self.move, self.move.special
        racing = move.car in self.table.at
        slid = slides_to(move, special.slide) if special.slide and racing else None
        ends: dict[str, str | None] = {slid or move.here.name: None}
        if special.jump:
            ends |= {space: space for space in jumps(self.table, move.car)[0] if space not in ends}
        for space, jump in ends.items():
            rank = (bool(jump), shoves, move.over and racing, len(move.route))
            if space not in self.found or rank < self.found[space][0]:
                self.found[space] = rank, trail, saved, jump

    def _destination(self, space: str, trail: Trail, saved: Snapshot, jump: str | None) -> Destination:
        move, at = self.move, self.start
        restore(move, saved)
        notes = Notes(move.car)
        for entry in trail:
            if isinstance(entry, Action):
                notes.add(entry)
            else:
                notes.branches.append(entry)
        step = notes.added_to(self.draft, self.named)
        team = self.table.teams[move.car]
        optional = (f"path {team}",) * move.special.free_sideways + (f"jump {team}",) * move.special.jump
        if optional:
            step = replace(step, jump=jump, declined=(*step.declined, *optional))
        moved = [car for car in at if car != move.car and self.table.at.get(car) != at[car]]
        along = [car for car in moved if car in move.line]
        others = [car for car in moved if car not in along]
        parts = [counted(len(move.route) - 1, "step")]
        parts += [f"with {listed(along)}"] if along else []
        parts += [f"moving {listed(others)}"] if others else []
        parts += [f"then a bump at {notes.bump}"] if notes.bump else []
        parts += ["then a jump"] if jump else []
        parts += ["to the finish"] if move.car not in self.table.at else []
        return Destination(space, step, ", ".join(parts))
