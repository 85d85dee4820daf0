"""The steering that follows one car's written move, and asks where the writing ends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.games.thunder_alley.model.scenario import AlleyStep, SecondMove
from generator.games.thunder_alley.rules.motion import Action, Fork
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.refusals import bump_at, step_to, stopping_short
from generator.games.thunder_alley.rules.script import Script
from generator.model.words import listed
from generator.racing.engine.decision import Choice
from generator.racing.engine.referee import IllegalError, UnusableError

_WAYS = {"ahead": "Forward", "inward": "Inward", "outward": "Outward", "diagonal": "Diagonally"}
_FORK_PROMPTS = {
    "front": "Which branch does the line take, with {car} at the fork on {space}?",
    "rear": "Which branch behind {car} on {space} counts as part of the line?",
    "shoved": "Which branch is {car} shoved to from {space}?",
}


class WrittenMove:
    """The path, bump and branches of one car's move."""

    def __init__(self, script: Script, written: AlleyStep | SecondMove, shoves: Sequence[str]) -> None:
        self.script = script
        self.path, self.bump, self.shoves = list(written.path), written.bump, list(shoves)
        self.heading = dict(zip(written.path, written.path[1:], strict=False))
        self.through = dict(enumerate(written.through))  # the entries not yet used
        self.count = len(written.through)
        self.named: dict[str, str] = {}  # forks of the line's front, and the branch that `through` named
        self.passed_up: list[str] = []  # branches that the path has ruled out

    def action(self, move: Move) -> Action | None:
        if self.path:
            space = self.path.pop(0)
            shove = space in self.shoves
            action = step_to(move, space, shove=shove, last=not self.path)
            if shove and move.special.swap and action.manner == "shove":
                self.shoves.remove(space)
            return action
        if self.bump:
            space, self.bump = self.bump, None
            return bump_at(move, space)
        if move.may_stop():
            self._offer_free_steps(move)
            return None
        actions = move.actions()
        if move.finished and len(actions) == 1 and not self.script.draft:
            return actions[0]  # a line that runs on need be written only as far as the finish
        if not self.script.draft:
            raise stopping_short(move)
        prompt = f"{move.car} has {move.mp} MP left. Where next?"
        self.script.ask(move.table.teams[move.car], "path", prompt, self._steps(move, actions))
        return actions[0]

    def branch(self, move: Move, fork: Fork) -> str | None:
        if fork.kind == "front" and (settled := self._settled(move, fork)):
            return settled
        row = fork.branches[0][:-1]
        # The front and the rear of a line are picked in the same step, so either may be written first.
        unused = list(self.through) if fork.kind == "rear" else list(self.through)[:1]
        index = next((index for index in unused if self.through[index][:-1] == row), None)
        if index is not None:
            space = self.through.pop(index)
            if space not in fork.branches:
                text = f"At {fork.space} the branch is {listed(fork.branches, 'or')}, not {space}"
                raise IllegalError(fork.rule, text, None, (fork.space, *fork.branches))
            if fork.kind == "front":
                self.named[fork.space] = space
            return space
        if len(fork.branches) == 1:
            return fork.branches[0]
        may_go_on = move.mp or self.path or (self.script.draft and move.special.free_sideways)
        if fork.kind == "rear" and not may_go_on:
            return None
        return self._ask_branch(move, fork)

    def close(self) -> None:
        for space in self.through.values():
            if space in self.passed_up:
                text = (
                    f"The path takes the other branch, and the whole line with it, so no car goes to {space}"
                )
                raise self.script.out_of_place("forks", text, "remove it from 'through'")
            text = f"the choice of {space} is never used: no branch is left to pick there"
            raise UnusableError(text, "remove it from 'through'")
        for space in self.shoves:
            text = f"There is no choice between swapping and shoving at {space}"
            raise self.script.out_of_place("swap", text, "remove it from 'shove'")

    def _settled(self, move: Move, fork: Fork) -> str | None:
        """The branch that the active car's own path takes at this fork, later on."""
        space = self.heading.get(fork.space)
        if space not in fork.branches:
            return None
        self.passed_up += [other for other in move.table.course.spaces[fork.space].ahead if other != space]
        return space

    def _offer_free_steps(self, move: Move) -> None:
        script, team = self.script, move.table.teams[move.car]
        gone_on = script.step.jump or script.step.then
        if move.special.free_sideways and script.is_open("path", team) and not gone_on:
            prompt = f"{move.car} has no MP left, but may step sideways for free."
            script.offer(team, "path", prompt, "Stay here", [*self._steps(move, move.actions()).values()])

    def _steps(self, move: Move, actions: list[Action]) -> dict[str, Choice]:
        step = self.script.step
        written = step.then or step
        choices: dict[str, Choice] = {}
        # A path that goes on from a fork settles it, so `through` no longer names that branch.
        through = tuple([space for space in written.through if space != self.named.get(move.here.name)])
        for action in actions:
            if action.manner == "bump":
                after = with_move(step, written.path, written.through, action.space)
            else:
                after = with_move(step, (*written.path, action.space), through, None)
            if action.instead_of_swap:
                after = replace(after, shove=(*step.shove, action.space))
            label = _label(move, action)
            first = all(choice.space != action.space for choice in choices.values())
            choices[label] = Choice(label, after, action.space if first else None)
        return choices

    def _ask_branch(self, move: Move, fork: Fork) -> str:
        step, holders = self.script.step, move.table.holders
        written = step.then or step
        slot = len(written.through) - (self.count - min(self.through, default=self.count))
        before, after = written.through[:slot], written.through[slot:]
        choices = {
            space: Choice(
                f"{space} ({holders.get(space, 'empty')})",
                with_move(step, written.path, (*before, space, *after), written.bump),
                space,
            )
            for space in fork.branches
        }
        prompt = _FORK_PROMPTS[fork.kind].format(car=fork.car, space=fork.space)
        return self.script.ask(move.table.teams[move.car], "through", prompt, choices)


def with_move(
    step: AlleyStep, path: tuple[str, ...], through: tuple[str, ...], bump: str | None
) -> AlleyStep:
    """The step with this as its latest car's move."""
    if step.then:
        return replace(step, then=replace(step.then, path=path, through=through, bump=bump))
    return replace(step, path=path, through=through, bump=bump)


def _label(move: Move, action: Action) -> str:
    other = move.table.holders.get(action.space)
    way = _WAYS[action.way]
    what = {
        "drive": f"{way} to",
        "shove": f"Shove {other} from",
        "swap": f"Swap with {other} at",
        "bump": f"Bump {other} at",
    }[action.manner]
    return f"{what} {action.space} ({action.cost} MP)"
