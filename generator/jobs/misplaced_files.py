"""Content that lies where nothing reads it, and would otherwise be left out without a word."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from generator.games.registry import GAMES, kind_named
from generator.gathering import gathered
from generator.loading.documents import document
from generator.loading.game_files import KEEP_OUT, stray, visible_files, yaml_files
from generator.loading.nodes import Pairs
from generator.loading.records import proper_key
from generator.loading.type_specs import spec_of
from generator.model.names import nearest
from generator.model.problems import Origin, Problem
from generator.notes import note

_LIKE_YAML = (".yaml", ".yml", ".yalm", ".ymal", ".yam")
_BACKUPS = (".bak", ".orig", ".swp", ".tmp")


def strays(root: Path, game_id: str, folder: Path) -> Iterator[Problem]:
    """Files that are surely meant as part of the game."""
    yield from filter(None, map(_misnamed, visible_files(folder)))
    yield from kind_named(game_id).strays(folder)
    for path in yaml_files(root, "*"):
        if _adds_to(game_id, path):
            yield stray(path, "a game's content is not read from here", "move it into its game's folder")


def outside_games(root: Path, folders: list[Path]) -> Iterator[Problem]:
    """Beside the games may lie scenarios, circuits, builds and other programs' files."""
    for path in sorted(root.glob("[!.~]*")):
        if path.is_file() and (misnamed := _misnamed(path)):
            yield misnamed
        elif path.is_dir() and path not in folders:
            yield from filter(
                None, map(_misnamed, sorted(path.glob("*" if path.name == "labels" else "game.*")))
            )
            is_reported = nearest(path.name, GAMES) or (path / "game.yaml").exists()
            files = () if is_reported or path.name in ("labels", "layouts") else yaml_files(path, "*")
            if any(_adds_to(folder.name, file) for file in files for folder in folders):
                fix = f"give it a game.yaml, or move its files into a game's folder; {KEEP_OUT}"
                note("no game reads this folder", fix, Origin(str(path)))


def _misnamed(path: Path) -> Problem | None:
    """Notepad saves house.yaml as house.yaml.txt, and Windows then hides the .txt."""
    suffixes = [suffix.lower() for suffix in path.suffixes]
    if not set(suffixes) & set(_LIKE_YAML) or suffixes[-1] in (".yaml", ".yml", *_BACKUPS):
        return None
    fix = f"rename it {path.name.partition('.')[0]}.yaml"
    return stray(path, "only files whose names end in .yaml are read", fix)


def _adds_to(game_id: str, path: Path) -> bool:
    spec = spec_of(kind_named(game_id).content)
    with gathered([]):
        top = document(path)
        return isinstance(top, Pairs) and all(proper_key(spec, name.text) for name, _ in top.pairs)
    return False
