"""A move that was driven, written down as a scenario has it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.games.thunder_alley.rules.motion import Action, Fork
from generator.games.thunder_alley.rules.written_move import with_move


class Notes:
    def __init__(self, car: str) -> None:
        self.car = car
        self.path: list[str] = []
        self.shoves: list[str] = []
        self.bump: str | None = None
        self.branches: list[tuple[Fork, str]] = []

    def add(self, action: Action) -> None:
        if action.manner == "bump":
            self.bump = action.space
        else:
            self.path.append(action.space)
        if action.instead_of_swap:
            self.shoves.append(action.space)

    def through(self, path: Sequence[str]) -> tuple[str, ...]:
        """A fork at the line's front needs no entry once the active car's own path goes through it."""
        return tuple(
            [to for fork, to in self.branches if fork.kind != "front" or fork.space not in path[:-1]]
        )

    def added_to(self, step: AlleyStep, ahead: Mapping[str, str] | None = None) -> AlleyStep:
        """After what the step has of its latest move. `ahead`: the branches that it names at the front."""
        written = step.then or step
        path = (*written.path, *self.path)
        settled = [to for fork, to in (ahead or {}).items() if fork in path[:-1]]
        named = [to for to in written.through if to not in settled]
        step = with_move(step, path, (*named, *self.through(path)), self.bump)
        return replace(step, shove=(*step.shove, *self.shoves)) if self.shoves else step
