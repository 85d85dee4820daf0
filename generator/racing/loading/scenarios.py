"""A scenario's document, read against the game that it is for. This runs in the browser too."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from generator.loading.known_ids import KnownIds, MisreadError
from generator.loading.nodes import Node, Pairs
from generator.loading.records import BAD, Reader
from generator.loading.scalars import MAX_ID
from generator.loading.spec import Spec
from generator.model.names import slug
from generator.model.problems import Problem
from generator.racing.model.circuit import Circuit
from generator.racing.model.scenario import Scenario

MAX_CARS = 60


def scenario_id(node: Node) -> str:
    if not isinstance(node, Pairs):
        return ""
    return slug(node.text("id") or node.text("title"))[:MAX_ID].strip("-") or "untitled"


class ScenarioReader:
    def __init__(
        self,
        spec: Spec,
        scope: KnownIds,
        circuits: Mapping[str, Circuit],
        practice: str,
        tell: Callable[[list[Problem]], None] = lambda notes: None,
    ) -> None:
        self.spec, self.scope, self.circuits, self.practice = spec, scope, circuits, practice
        self._tell = tell
        self._spaces: dict[str, KnownIds] = {}

    def on(self, circuit: Circuit, written: str) -> ScenarioReader:
        """A reader for a scenario that names a circuit file."""
        scope = KnownIds(self.scope)
        scope.declare("circuit")
        scope.add("circuit", circuit.id, [written])
        return ScenarioReader(self.spec, scope, {circuit.id: circuit}, self.practice, self._tell)

    def read(self, node: Node) -> tuple[Scenario | None, list[Problem]]:
        reader = Reader(KnownIds(self.scope))
        circuit = None
        if isinstance(node, Pairs):
            cars = node.get("cars")
            names = [name.text.strip() for name, _ in cars.pairs] if isinstance(cars, Pairs) else []
            if len(names) > MAX_CARS:
                return None, [Problem(node.origin, f"more cars than the limit of {MAX_CARS}")]
            are_ids = self.spec.fields["cars"].spec.parts[0].form == "id"
            if names:
                reader.scope.declare("car", map(slug, names) if are_ids else names)
            if circuit := self._circuit(node.text("circuit")):
                reader.scope.share("space", self._spaces_of(circuit))
        scenario = reader.read(self.spec, node)
        self._tell(reader.notes)
        if scenario is BAD:
            return None, reader.problems
        problems = list(_misplaced(scenario, circuit)) if circuit else []
        return None if problems else replace(scenario, id=scenario_id(node)), problems

    def _circuit(self, name: str) -> Circuit | None:
        try:
            return self.circuits.get(self.scope.resolve("circuit", name or self.practice))
        except MisreadError:
            return None  # the reader reports it

    def _spaces_of(self, circuit: Circuit) -> KnownIds:
        """Every row with every lane: a step into a lane that has ended is for the rules to refuse."""
        if circuit.id not in self._spaces:
            lanes = sorted({space.lane for space in circuit.spaces.values()})
            names = [f"{row}{lane}" for row in range(1, circuit.rows + 1) for lane in lanes]
            self._spaces[circuit.id] = KnownIds()
            self._spaces[circuit.id].declare("space", names)
        return self._spaces[circuit.id]


def _misplaced(scenario: Any, circuit: Circuit) -> Iterator[Problem]:
    expectations = [scenario.expect, *(step.expect for step in scenario.steps)]
    for cars in (scenario.cars, *(expect.cars for expect in expectations if expect)):
        for name, car in cars.items():
            if car.at and car.at not in circuit.spaces:
                row = int(car.at[:-1])
                there = [s.name for s in circuit.spaces.values() if (s.row - row) % circuit.rows < s.length]
                cause = f"{name}: {circuit.id} has no space '{car.at}'"
                yield Problem(car.origin, cause, f"that row has {', '.join(there)}")
