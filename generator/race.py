"""The public `Race`: the engine, with content read from files and a picture of the board."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from pathlib import Path

from generator.engine.race import RaceEngine
from generator.engine.referee import IllegalError, UnusableError
from generator.engine.runner import referee_for
from generator.engine.trace import State
from generator.games import kind_of
from generator.loading.content import load_game
from generator.loading.setups import read_setup
from generator.model.game import Game
from generator.model.problems import refuse
from generator.model.scenario import Scenario, Step


class Race(RaceEngine[State, Step]):
    """A race of any game, a choice at a time. See docs/python.md."""

    def __init__(self, game: Game, opening: Scenario, seed: int | None = None) -> None:
        self.game = game
        try:
            super().__init__(referee_for(game, opening), opening, seed)
        except UnusableError as error:
            raise refuse(error.text, error.fix, error.origin) from None

    @classmethod
    def new(
        cls,
        game: str | Game,
        players: int | None = None,
        seed: int | None = None,
        *,
        circuit: str | Path | None = None,
        options: Iterable[str] = (),
        content: str | Path | None = None,
        seats: Iterable[str] = (),
        rivals: int | None = None,
        level: str = "normal",
    ) -> Race:
        """A race before its grid is set."""
        if isinstance(game, str):
            game = load_game(game, None if content is None else Path(content))
        game, setup = read_setup(
            game, circuit=circuit, players=players, options=options, seats=seats, rivals=rivals, level=level
        )
        referee = kind_of(game).referee(game, game.circuits[setup.circuit], setup.options)
        return cls(game, referee.opening(setup), seed)

    @classmethod
    def from_scenario(cls, game: Game, scenario: Scenario, seed: int | None = None) -> Race:
        """The race as a scenario leaves it. Steps marked `illegal` change nothing, and are left out."""
        race = cls(game, scenario)
        for step in scenario.steps:
            try:
                if not step.illegal:
                    race.play(replace(step, expect=None))
            except IllegalError as error:
                raise refuse(f"the step is illegal: {error.text}", origin=step.origin) from None
            except UnusableError as error:
                raise refuse(error.text, error.fix, step.origin) from None
        race.seed = seed
        race.now = race._after_chance(race._past_forced(race.now))
        race.now.before = None
        return race

    def scenario(self) -> Scenario:
        scenario = super().scenario()
        file = self.game.circuit_files.get(scenario.circuit or "")
        return replace(scenario, circuit=file) if file else scenario

    def svg(self) -> str:
        from generator.board.position import position
        from generator.drawing.svg import to_svg

        return to_svg(position(self.game, self.game.circuit_of(self.opening), self.board))

    _repr_svg_ = svg

    def __deepcopy__(self, _: object) -> Race:
        return copy(self)  # moments never change, so two races can share them

    def __repr__(self) -> str:
        decision = self.decision
        return f"<Race of {self.game.id}: {decision.prompt if decision else 'over'}>"
