"""The shipped game that a variant extends, or that a folder was copied from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

from generator import shipped
from generator.loading.definition import read_definition
from generator.loading.game_files import documents_in, joined
from generator.loading.merging import Merger, Removal, items_of, name_of, rules_of, with_keys
from generator.loading.nodes import Items, Node, Pairs, Scalar
from generator.loading.releases import as_written, digest, was_released
from generator.loading.type_specs import spec_of
from generator.model.names import fold
from generator.model.problems import Origin, Problem
from generator.model.words import counted
from generator.notes import note
from generator.racing.game import RacingGame


class _Shipped:
    """A shipped game's files. They do not change, so `serve` reads them once and not after each edit."""

    def __init__(self, folder: Path, content: type[RacingGame]) -> None:
        self._folder, self.spec = folder, spec_of(content)
        self.node = joined(self.spec, folder, [])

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

    def brought_up_to_date(self, copy: Pairs) -> Pairs:
        """A folder from an earlier release, with the rules and options that the referee has gained since.

        A whole new chapter stays out: it needs data and components that the folder lacks too.
        """
        chapters = list(items_of(copy.get("chapters")))
        places = {name_of(chapter): at for at, chapter in enumerate(chapters)}
        offered = [rule for chapter, rule in rules_of(self.node) if name_of(chapter) in places]
        rules = self._lacking("rule", offered, [rule for _, rule in rules_of(copy)])
        options = self._lacking("option", items_of(self.node.get("options")), items_of(copy.get("options")))
        if not rules_of(copy) or not (rules or options):
            return copy
        for chapter, rule in rules_of(self.node):
            if rule in rules:
                at = places[name_of(chapter)]
                home = cast(Pairs, chapters[at])
                listed = [*items_of(home.get("rules")), with_keys(rule, proof="none", example="")]
                chapters[at] = with_keys(home, rules=Items(home.origin, listed))
        added = f"{counted(len(rules), 'rule')} and {counted(len(options), 'option')}"
        note(f"added {added} that Pitboard has gained since this folder was copied", origin=copy.origin)
        options = [*items_of(copy.get("options")), *options]
        return with_keys(copy, chapters=Items(copy.origin, chapters), options=Items(copy.origin, options))

    def _lacking(self, kind: str, offered: Iterable[Node], copied: Iterable[Node]) -> list[Node]:
        held = {fold(name_of(each)) for each in copied}
        lacking = (each for each in offered if fold(name_of(each)) not in held)
        return [each for each in lacking if not was_released(self.id, kind, name_of(each))]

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
