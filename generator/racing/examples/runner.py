"""Plays a scenario and judges it."""

from __future__ import annotations

from generator.model.problems import InputError, Origin, Problem, input_error
from generator.racing.engine.expectations import differences
from generator.racing.engine.race import RaceEngine
from generator.racing.engine.referee import AnyReferee, IllegalError, UnusableError
from generator.racing.engine.trace import State
from generator.racing.game import RacingGame
from generator.racing.model.scenario import Expect, Scenario, Step
from generator.racing.model.trace import Board, Frame, Verdict


def referee_for(game: RacingGame, scenario: Scenario) -> AnyReferee:
    if not isinstance(scenario, game.kind.scenario):
        raise input_error(f"this scenario is for {scenario.game}, not {game.id}", origin=scenario.origin)
    if scenario.circuit and scenario.circuit not in game.circuits:
        fix = "give the game that was loaded with the scenario"
        raise input_error(f"this {game.title} has no circuit '{scenario.circuit}'", fix, scenario.origin)
    return game.kind.referee(game, game.circuit_of(scenario), scenario.options)


def run(game: RacingGame, scenario: Scenario) -> Verdict:
    """Play a scenario and compare its expectations."""
    return Playthrough(game, scenario).verdict


class Playthrough:
    """A scenario played as far as it goes: its verdict, and the race to go on from."""

    def __init__(self, game: RacingGame, scenario: Scenario) -> None:
        self.referee = referee_for(game, scenario)
        self._frames: list[Frame] = []
        self._failures: list[Problem] = []
        start, origin = Board(()), scenario.origin
        errors: tuple[Problem, ...] = ()
        try:
            self.race = RaceEngine(self.referee, scenario)
            start = self.race.board
            for number, step in enumerate(scenario.steps, 1):
                origin = step.origin
                if not self._step(number, step):
                    break
            else:
                self._compare(scenario.expect)
                self._check_rules(scenario)
        except UnusableError as error:
            errors = (Problem(_either(error.origin, origin), error.text, error.fix),)
        except InputError as error:
            errors = error.problems
        frames, failures = tuple(self._frames), tuple(self._failures)
        self.verdict = Verdict(
            scenario=scenario, start=start, frames=frames, failures=failures, errors=errors
        )

    @property
    def state(self) -> State:
        return self.race.state

    def _step(self, number: int, step: Step) -> bool:
        """Whether the rest can be judged: after a wrong ruling, it was written for another position."""
        try:
            entries = self.race.play(step)
        except IllegalError as refusal:
            return self._refused(number, step, refusal)
        shown, board = None, Board(())
        for entry in entries:
            if entry.state != shown:  # many entries only explain, and move nothing
                shown, board = entry.state, self.referee.board(entry.state)
            self._frames.append(
                Frame(
                    step=number,
                    rule=entry.rule,
                    text=entry.text,
                    board=board,
                    car=entry.car,
                    spaces=entry.spaces,
                )
            )
        if step.illegal:
            self._fail(step.origin, f"step {number}: wanted a refusal, found it legal")
            return False
        self._compare(step.expect)
        return True

    def _refused(self, number: int, step: Step, refusal: IllegalError) -> bool:
        self._frames.append(
            Frame(
                step=number,
                rule=refusal.rule,
                text=refusal.text,
                board=self.referee.board(self.state),
                car=refusal.car,
                spaces=refusal.spaces,
                refused=True,
            )
        )
        if not step.illegal:
            self._fail(step.origin, f"step {number} is illegal: {refusal.text} [{refusal.rule}]")
            return False
        if step.illegal is not True and step.illegal != refusal.rule:
            found = f"found one by {refusal.rule}: {refusal.text}"
            self._fail(step.origin, f"step {number}: wanted a refusal by {step.illegal}, {found}")
        self._compare(step.expect)
        return True

    def _compare(self, expect: Expect | None) -> None:
        if expect is not None:
            self._failures += differences(expect, self.referee.observe(self.state), expect.origin)

    def _check_rules(self, scenario: Scenario) -> None:
        cited = {frame.rule for frame in self._frames}
        for rule in scenario.rules:
            if rule not in cited:
                self._fail(scenario.origin, f"rules: wanted the trace to cite {rule}, and it does not")

    def _fail(self, origin: Origin, cause: str) -> None:
        self._failures.append(Problem(origin, cause))


def _either(origin: Origin, otherwise: Origin) -> Origin:
    return origin if origin.file else otherwise
