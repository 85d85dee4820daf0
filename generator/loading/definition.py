"""A game's data and texts: all of it but its circuits and scenarios."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from generator.loading.known_ids import KnownIds
from generator.loading.nodes import Node
from generator.loading.prose import completed
from generator.loading.records import BAD, Reader
from generator.loading.spec import Spec
from generator.model.game import Game
from generator.model.markup import names_as_ids
from generator.model.problems import Problem


@dataclass(frozen=True)
class Definition:
    game: Any  # of no use if there are problems
    scope: KnownIds  # the ids that it defines
    problems: list[Problem]
    notes: list[Problem]


def read_definition(
    spec: Spec,
    node: Node,
    elsewhere: Mapping[str, Mapping[str, str]],
    written_for: Callable[[str], Game | None] = lambda text: None,
    *,
    links_by_name: bool = False,
) -> Definition:
    """`elsewhere` has the names of things from other files, by kind and id.

    `written_for` gives the shipped game, for a text that came from it. Without `links_by_name`, a
    link whose name has a blank stays as typed, as format 1 first had it.
    """
    # The first pass finds the ids and numbers that the second checks references against.
    first = Reader()
    draft = first.read(spec, node)
    scope = first.defined
    for kind, names in elsewhere.items():
        if not scope.judges(kind):
            scope.declare(kind)
        for known, name in names.items():
            scope.add(kind, known, [name])
    for kind in ("rule", "option", "faq"):
        if not scope.judges(kind):
            scope.declare(kind)
    game = None if draft is BAD else draft

    def prose(text: str) -> str:
        return completed(names_as_ids(text) if links_by_name else text, scope, game, written_for(text))

    reader = Reader(scope, prose)
    return Definition(reader.read(spec, node), scope, reader.problems, reader.notes)
