"""A game's data and texts: all of it but its circuits and scenarios."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from generator.loading.known_ids import KnownIds
from generator.loading.label_files import PLACED
from generator.loading.markdown_files import Places
from generator.loading.nodes import Node, Pairs, as_plain
from generator.loading.prose import ProseReader
from generator.loading.records import BAD, Reader
from generator.loading.spec import Spec
from generator.model.game import Game
from generator.model.names import slug
from generator.model.parts import Piece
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
    pieces: tuple[Piece, ...] = (),
    places: Places | None = None,
    within: Path | None = None,
) -> Definition:
    """`elsewhere` has the names of things from other files, by kind and id.

    `written_for` gives the shipped game, for a text that came from it. Without `links_by_name`, a
    link in plain text whose name has a blank stays as typed.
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
    game = None if draft is BAD else replace(draft, pieces=pieces)
    prose = ProseReader(scope, game, written_for, links_by_name, places or {}, within)
    reader = Reader(scope, prose)
    read = reader.read(spec, _with_plain_fixed_words(node))
    return Definition(read, scope, [*reader.problems, *prose.problems], [*reader.notes, *prose.notes])


def _with_plain_fixed_words(game: Node) -> Node:
    """Those among a game's labels are as plain as a labels file's."""
    if not (isinstance(game, Pairs) and isinstance(labels := game.get("labels"), Pairs)):
        return game
    pairs = [
        (name, as_plain(text) if slug(name.text).startswith(PLACED) else text) for name, text in labels.pairs
    ]
    return replace(
        game,
        pairs=[(key, replace(labels, pairs=pairs) if each is labels else each) for key, each in game.pairs],
    )
