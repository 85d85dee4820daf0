"""The public `Race`: the engine, with content read from files and a picture of the board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from generator.jobs.racing_games import load_racing_game
from generator.model.problems import Origin, input_error
from generator.racing.engine.decision import Choice, Decision
from generator.racing.engine.race import RaceEngine
from generator.racing.engine.referee import IllegalError, UnusableError
from generator.racing.engine.trace import State
from generator.racing.examples.runner import referee_for
from generator.racing.game import RacingGame
from generator.racing.loading.setups import read_setup
from generator.racing.model.scenario import Scenario, Step


@contextmanager
def _as_input_error(origin: Origin) -> Iterator[None]:
    """A scenario can set up a position that the rules will not go on from."""
    try:
        yield
    except IllegalError as error:
        raise input_error(f"the step is illegal: {error.text}", origin=origin) from None
    except UnusableError as error:
        raise input_error(error.text, error.fix, error.origin if error.origin.file else origin) from None


class Race(RaceEngine[State, Step]):
    """A race of any game, a choice at a time. See docs/python.md."""

    def __init__(self, game: RacingGame, opening: Scenario, seed: int | None = None) -> None:
        self.game = game
        with _as_input_error(opening.origin):
            super().__init__(referee_for(game, opening), opening, seed)

    @classmethod
    def new(
        cls,
        game: str | RacingGame,
        players: int | None = None,
        seed: int | None = None,
        *,
        circuit: str | Path | None = None,
        options: Iterable[str] | None = None,
        content: str | Path | None = None,
        seats: Iterable[str] = (),
        rivals: int | None = None,
        level: str = "normal",
    ) -> Race:
        """A race before its grid is set."""
        if isinstance(game, str):
            game = load_racing_game(game, None if content is None else Path(content))
        game, setup = read_setup(
            game,
            circuit=circuit,
            players=players,
            options=options or (),
            seats=seats,
            rivals=rivals,
            level=level,
        )
        referee = game.kind.referee(game, game.circuits[setup.circuit], setup.options)
        return cls(game, referee.opening(setup), seed)

    @classmethod
    def from_scenario(cls, game: str | RacingGame, scenario: Scenario, seed: int | None = None) -> Race:
        """The race as a scenario leaves it. Steps marked `illegal` change nothing, and are left out."""
        race = cls(load_racing_game(game) if isinstance(game, str) else game, scenario)
        for step in (step for step in scenario.steps if not step.illegal):
            with _as_input_error(step.origin):
                race.play(replace(step, expect=None))
        race.seed = seed
        with _as_input_error(scenario.origin):
            race.now = race._after_chance(race._past_forced(race.now))
        race.now.before = None
        return race

    @property
    def decision(self) -> Decision | None:
        decision = super().decision
        # Where a scenario gives no seating any car may go next, and the first seat picks for the table.
        return replace(decision, actor=self.seats[0]) if decision and not decision.actor else decision

    def push(self, choice: Choice) -> None:
        with _as_input_error(self.opening.origin):
            super().push(choice)

    def scenario(self) -> Scenario:
        scenario = super().scenario()
        file = self.game.circuit_files.get(scenario.circuit or "")
        return replace(scenario, circuit=file) if file else scenario

    def svg(self) -> str:
        from generator.drawing.svg import to_svg
        from generator.racing.board.position import position

        return to_svg(position(self.game, self.game.circuit_of(self.opening), self.board))

    _repr_svg_ = svg

    def __copy__(self) -> Race:
        branch = object.__new__(type(self))
        branch.__dict__.update(self.__dict__)  # moments never change, so two races can share them
        return branch

    def __deepcopy__(self, _: object) -> Race:
        return self.__copy__()

    def __getstate__(self) -> tuple[object, ...]:
        """The past goes first, oldest first, or pickle would recurse once for each push."""
        moments = [self.now]
        while earlier := moments[-1].before:
            moments.append(earlier)
        return self.history(), moments[::-1], self.__dict__

    def __setstate__(self, state: tuple[object, object, dict[str, object]]) -> None:
        self.__dict__.update(state[-1])

    def __repr__(self) -> str:
        decision = self.decision
        return f"<Race of {self.game.id}: {decision.prompt if decision else 'over'}>"
