"""Reads the position and steps of a link or a file, as strictly as `check` does."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from generator.loading.known_ids import KnownIds
from generator.loading.nodes import Node, Pairs, node_of
from generator.model.problems import InputError, input_error
from generator.racing.desk.serialise import thaw
from generator.racing.loading.scenarios import ScenarioReader

if TYPE_CHECKING:
    from generator.racing.desk.fields import Json
    from generator.racing.game import RacingGame
    from generator.racing.model.scenario import Scenario, Step

MAX_STEPS = 2000


def with_lines(error: InputError) -> InputError:
    """The page shows only causes, and a file's should say where they lie."""
    return InputError(
        [
            replace(each, cause=f"line {each.origin.line}: {each.cause}") if each.origin.line else each
            for each in error.problems
        ]
    )


class LinkReader:
    def __init__(self, game: RacingGame, frozen: Json) -> None:
        scope, self._spec = KnownIds(), thaw(frozen["spec"])
        for kind, ids in frozen["ids"].items():
            scope.declare(kind, ids)
        self._reader = ScenarioReader(self._spec, scope, game.circuits, game.practice_circuit)
        self._file: tuple[str, list[Pairs]] = ("", [])

    def read(self, plain: Json, draft: object) -> tuple[Scenario, list[Step], Step | None]:
        """The position, its whole steps, and the half-made one."""
        if isinstance(plain.get("steps"), list) and len(plain["steps"]) > MAX_STEPS:
            raise input_error(f"it has more steps than the limit of {MAX_STEPS}")
        scenario = self._scenario(plain)
        position, steps = replace(scenario, id="", steps=(), expect=None), list(scenario.steps)
        if draft is None:
            return position, steps, None
        if not isinstance(draft, dict) or not isinstance(draft.get("declined", []), list):
            raise input_error("its half-made step is not a step")
        written = {key: value for key, value in draft.items() if key != "declined"}
        # A step with nothing in it yet is no step to the reader.
        step: Step = self._spec.fields["steps"].spec.parts[0].record()
        if written:
            step = self._scenario(plain | {"steps": [written]}).steps[0]
        return (
            position,
            steps,
            replace(step, declined=tuple([str(each) for each in draft.get("declined", ())])),
        )

    def documents(self, name: str, text: str) -> list[Pairs]:
        from generator.loading.yaml_text import documents_in  # slow to compile, and seldom wanted

        if not text or text != self._file[0]:
            try:
                tops = documents_in(name, text)
            except InputError as error:
                raise with_lines(error) from None
            found = [top for top in tops if isinstance(top, Pairs) and top.get("game") and top.get("cars")]
            if not found or len(found) < len(tops):
                raise input_error("it is not a scenario or a saved race, which has a 'game' and 'cars'")
            self._file = text, found
        return self._file[1]

    def _scenario(self, plain: Json) -> Scenario:
        return self.scenario_in(node_of(plain))

    def scenario_in(self, node: Node) -> Scenario:
        scenario, problems = self._reader.read(node)
        if scenario is None:
            raise InputError(problems)
        return scenario
