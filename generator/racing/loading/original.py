"""The shipped game that a variant extends, or that a folder was copied from."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

from generator import shipped
from generator.loading.definition import read_definition
from generator.loading.game_files import documents_in, joined
from generator.loading.merging import Merger, Removal
from generator.loading.nodes import Items, Node, Pairs, Scalar
from generator.loading.type_specs import spec_of
from generator.migrations.content import migrated
from generator.migrations.releases import as_written, digest
from generator.model.problems import Origin, Problem
from generator.racing.game import RacingGame


class _Shipped:
    """A shipped game's files. They do not change, so `serve` reads them once and not after each edit."""

    def __init__(self, folder: Path, content: type[RacingGame]) -> None:
        self._folder, self.spec = folder, spec_of(content)
        self.node = migrated(self.spec, joined(self.spec, folder, []))

    @cached_property
    def game(self) -> RacingGame:
        return cast(RacingGame, read_definition(self.spec, self.node, {}).game)

    @cached_property
    def scenarios(self) -> list[Node]:
        return documents_in(self._folder / "scenarios", [])

    @cached_property
    def scenario_digests(self) -> set[str]:
        return {digest(as_written(node)) for node in self.scenarios}


_shipped: Callable[[Path, type[RacingGame]], _Shipped] = cast("Any", cache(_Shipped))


class Original:
    def __init__(self, game_id: str, content: type[RacingGame]) -> None:
        self.id, self.folder = game_id, shipped.CONTENT / game_id
        self._files = _shipped(self.folder, content)
        self.node = self._files.node
        self._removals: list[Removal] = []

    @property
    def game(self) -> RacingGame:
        """Without its circuits and scenarios."""
        return self._files.game

    @property
    def scenarios(self) -> list[Node]:
        return self._files.scenarios

    def texts_beyond(self, own: Pairs) -> set[str]:
        """The texts that are Pitboard's alone."""
        return set(_texts(self.node)) - set(_texts(own))

    def ships(self, scenario: Node) -> bool:
        return digest(as_written(scenario)) in self._files.scenario_digests

    def extended(self, own: Pairs, problems: list[Problem]) -> Node:
        merger = Merger(problems)
        node = merger.game(self._files.spec, self.node, own)
        self._removals = merger.removals
        for removal in merger.removals:
            if removal.kind == "rule" and self.game.rules[removal.id].proof != "none":
                cause = f"the referee applies the rule '{removal.id}', so it cannot be removed"
                problems.append(Problem(removal.origin, cause, "give it a 'text' that says what you play"))
        return node

    def blamed(self, problem: Problem, fallback: Origin) -> Problem:
        """A problem found in a shipped file, at the user's line that brought it about."""
        path = Path(problem.origin.file)
        if not path.is_relative_to(self.folder):
            return problem
        where = f"the shipped {path.relative_to(self.folder).as_posix()}:{problem.origin.line}"
        for removal in self._removals:
            if f"'{removal.id}'" in problem.cause:
                cause = f"'{removal.id}' is removed, but {where} still names it"
                return Problem(removal.origin, cause, "change or remove that entry too")
        return replace(problem, origin=fallback, cause=f"in {where}, {problem.cause}")


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text.strip()
    else:
        for each in node.items if isinstance(node, Items) else (value for _, value in node.pairs):
            yield from _texts(each)
