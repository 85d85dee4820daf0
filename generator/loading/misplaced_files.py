"""Content that lies where nothing reads it, and would otherwise be left out without a word."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from generator.games import GAMES, kind_named
from generator.loading.documents import document
from generator.loading.game import gathered, yaml_files
from generator.loading.nodes import Pairs
from generator.loading.records import proper_key
from generator.loading.type_specs import spec_of
from generator.model.problems import Origin, Problem

_KEEP_OUT = "to keep it out of the game, start its name with ~"


def strays(root: Path, game_id: str) -> Iterator[Problem]:
    folder = root / game_id
    for path in yaml_files(folder, "*/**/*"):
        below = path.relative_to(folder).parts[0]
        if below not in ("circuits", "scenarios") and not below.startswith((".", "~")):
            fix = f"move it to {folder}, or its circuits or scenarios folder; {_KEEP_OUT}"
            yield Problem(Origin(str(path)), "files in this folder are not read", fix)
    for path in yaml_files(root, "*"):
        if _adds_to(game_id, path):
            fix = f"move it into its game's folder; {_KEEP_OUT}"
            yield Problem(Origin(str(path)), "a game's content is not read from here", fix)


def misnamed(root: Path) -> Iterator[Problem]:
    """Folders that hold a game under another name, while a game is missing."""
    if missing := [game_id for game_id in GAMES if not (root / game_id).is_dir()]:
        for folder in sorted(path.parent for path in root.glob("[!.~]*/game.yaml")):
            if folder.name not in GAMES:
                fix = f"rename it {' or '.join(missing)}; {_KEEP_OUT}"
                yield Problem(Origin(str(folder)), "no game has a folder of this name", fix)


def _adds_to(game_id: str, path: Path) -> bool:
    """Scenarios, circuits and other programs' files may lie beside the games."""
    spec = spec_of(kind_named(game_id).content)
    with gathered([]):
        top = document(path)
        return isinstance(top, Pairs) and all(proper_key(spec, name.text) for name, _ in top.pairs)
    return False
