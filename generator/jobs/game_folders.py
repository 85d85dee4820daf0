"""Which games a content folder holds, and where."""

from __future__ import annotations

from pathlib import Path

from generator import shipped
from generator.games.registry import GAMES
from generator.gathering import gathered
from generator.loading.documents import document
from generator.loading.game_files import KEEP_OUT, is_hidden, yaml_files
from generator.loading.nodes import Pairs
from generator.loading.outward_links import refuse_outward_links
from generator.model.names import fold, nearest, slug, suggest
from generator.model.problems import NOWHERE, InputError, Origin, Problem, input_error

_FOR_ALL_GAMES = ("labels", "layouts", "synonyms.yaml")
# A game's id names its folder on the site, and in a content folder.
_TAKEN = (
    "assets",
    "desk",
    "downloads",
    "fonts",
    "pictures",
    "scripts",
    "search",
    "styles",
    "labels",
    "layouts",
    "schemas",
)


def content_root(folder: Path | None) -> Path:
    if folder is None:
        return shipped.CONTENT
    if _candidates(folder):
        refuse_outward_links(folder, *(folder / name for name in _FOR_ALL_GAMES))
        return folder
    origin = Origin(str(folder))
    if not folder.exists():
        raise input_error("no such folder", "make one with `pitboard init DIR`", origin)
    if problems := list(misnamed(folder)):
        raise InputError(problems)
    above = next((parent for parent in folder.resolve().parents[:3] if _holds(parent, folder)), None)
    fix = f"give --content {above}" if above else "make one with `pitboard init DIR`"
    cause = f"not a content folder, which holds {' or '.join(GAMES)} or another folder with a game.yaml"
    raise input_error(cause, fix, origin)


def game_folders(root: Path, problems: list[Problem]) -> dict[str, Path]:
    """By the game's id: its folder's name, or for a variant that of the game that it extends."""
    found: dict[str, Path] = {}
    for folder in _candidates(root):
        with gathered(problems):
            refuse_outward_links(root, folder)
            game_id = _id_of(folder)
            if game_id in found:
                cause = f"this is {game_id}, and so is {found[game_id]}"
                raise input_error(
                    cause, f"give each a content folder of its own; {KEEP_OUT}", Origin(str(folder))
                )
            found[game_id] = folder
    return found


def misnamed(root: Path) -> list[Problem]:
    """Folders of YAML files that are no game, under nearly the name of one."""
    games = _candidates(root)
    return [
        Problem(Origin(str(folder)), "no game has a folder of this name", f"rename it {meant}; {KEEP_OUT}")
        for folder in _subfolders(root)
        if folder not in games and (meant := nearest(folder.name, GAMES)) and yaml_files(folder)
    ]


def game_named(name: str, origin: Origin = NOWHERE) -> str:
    """One of the games that come with Pitboard."""
    for game_id in GAMES:
        if fold(game_id) == fold(name):
            return game_id
    raise input_error(f"unknown game '{name[:60]}'", suggest(name, GAMES), origin)


def own_game_id(name: str, origin: Origin = NOWHERE) -> str:
    game_id = slug(name)
    if not game_id or len(game_id) > 60 or game_id in _TAKEN or fold(game_id) in map(fold, GAMES):
        raise input_error(f"a game of your own cannot be called '{name[:60]}'", "choose another name", origin)
    return game_id


def _subfolders(root: Path) -> list[Path]:
    return sorted(path for path in root.glob("*/") if path.is_dir() and not is_hidden(path))


def _candidates(root: Path) -> list[Path]:
    listed = [root / game_id for game_id in GAMES if (root / game_id).is_dir()]
    return listed + [each for each in _subfolders(root) if each.name not in GAMES and _game_file(each)]


def _holds(root: Path, inner: Path) -> bool:
    return any(inner.resolve().is_relative_to(folder) for folder in _candidates(root))


def _game_file(folder: Path) -> Path | None:
    return next((path for path in yaml_files(folder, "*") if path.stem.lower() == "game"), None)


def _id_of(folder: Path) -> str:
    file, origin = _game_file(folder), Origin(str(folder))
    try:
        top = document(file, may_be_empty=True) if file else None
    except InputError:
        if folder.name in GAMES:
            return folder.name  # it is reported with the game's other problems
        raise
    if isinstance(top, Pairs) and top.text("extends"):
        at = (top.get("extends") or top).origin
        game_id = game_named(top.text("extends"), at)
        if folder.name in GAMES and folder.name != game_id:
            raise input_error(f"the folder {folder.name} cannot extend {game_id}", f"rename it {game_id}", at)
        return game_id
    if folder.name in GAMES:
        return folder.name
    is_copy = isinstance(top, Pairs) and top.get("practicecircuit")
    has_parts = isinstance(top, Pairs) and top.get("parts")
    if is_copy or (nearest(folder.name, GAMES) and not has_parts):
        fix = f"rename it {nearest(folder.name, GAMES, 0.6) or ' or '.join(GAMES)}; {KEEP_OUT}"
        raise input_error("no game has a folder of this name", fix, origin)
    return own_game_id(folder.name, origin)
