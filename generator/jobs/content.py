"""A content folder, and the games in it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from generator import shipped
from generator.games.registry import GAMES, kind_named
from generator.gathering import gathered
from generator.jobs.game_folders import content_root, game_folders, game_named, misnamed
from generator.jobs.misplaced_files import outside_games, strays
from generator.loading.documents import documents
from generator.loading.game_files import yaml_files
from generator.loading.label_files import ENGLISH_FILE, FOLDER, file_for
from generator.loading.markdown_files import markdown_beside, note_unnamed
from generator.loading.reader import read_file
from generator.model.content import Content
from generator.model.fields import Name
from generator.model.game import G, Game
from generator.model.names import fold, nearest, suggest
from generator.model.problems import InputError, Origin, input_error
from generator.model.site_url import site_url_problems
from generator.model.words import listed
from generator.notes import note


@dataclass(frozen=True)
class Synonyms:
    """Groups of words that the site's search treats alike."""

    synonyms: tuple[tuple[Name, ...], ...]


def load_content(folder: Path | None = None) -> Content:
    """Read and validate a content folder: by default, the one that comes with Pitboard."""
    root = content_root(folder)
    problems = misnamed(root)
    folders = game_folders(root, problems)
    problems += outside_games(root, list(folders.values()))
    games, synonyms = [], Synonyms(())
    for game_id, game_folder in folders.items():
        with gathered(problems):
            games.append(_read(root, game_id, game_folder))
    file = root / "synonyms.yaml"
    if not file.exists() and any(game.variant_of for game in games):
        file = shipped.CONTENT / file.name
    with gathered(problems):
        if file.exists() and documents(file):
            synonyms = read_file(file, Synonyms)
    if problems:
        raise InputError(problems)
    note_unnamed(games, markdown_beside(folders.values(), root))
    used = {file_for(game.language, root) for game in games}
    for file in yaml_files(root / FOLDER, "*"):
        if file not in used and file.name != ENGLISH_FILE.name:
            fix = f"put 'language: {file.stem}' in a game.yaml"
            note("no game is in this language, so these labels are not used", fix, Origin(str(file)))
    return Content(folder=root, games=tuple(games), synonyms=synonyms.synonyms)


def games_of(folder: Path | None) -> list[str]:
    """The ids of the games that a content folder holds."""
    return list(game_folders(content_root(folder), []))


def load_game(name: str, folder: Path | None = None) -> Game:
    root = content_root(folder)
    return _read(root, *find_game(root, name))


def published_at(game: G, site_url: str | None) -> G:
    """With the command line's address in place of its own. An empty one takes that away."""
    for cause, fix in site_url_problems(site_url) if site_url else ():
        raise input_error(f"--site-url: {cause}", fix)
    return game if site_url is None else replace(game, site_url=site_url)


def find_game(root: Path, name: str) -> tuple[str, Path]:
    """The id and folder of the game with this id, or in the folder of this name."""
    problems = misnamed(root)
    folders = game_folders(root, problems)
    for game_id, folder in folders.items():
        if fold(name) in (fold(game_id), fold(folder.name)):
            return game_id, folder
    if problems:
        raise InputError(problems)
    if fold(name) in map(fold, GAMES):
        raise input_error(
            f"this folder has no {game_named(name)}", f"it has {listed(folders)}", Origin(str(root))
        )
    fix = suggest(name, folders)
    if root == shipped.CONTENT and not nearest(name, folders, 0.6):
        fix += "; a game of your own needs --content DIR"
    raise input_error(f"unknown game '{name[:60]}'", fix)


def _read(root: Path, game_id: str, folder: Path) -> Game:
    refuse_strays(root, game_id, folder)
    game: Game = kind_named(game_id).read(game_id, folder)
    return game


def refuse_strays(root: Path, game_id: str, folder: Path) -> None:
    if problems := list(strays(root, game_id, folder)):
        raise InputError(problems)  # what they define would be reported as missing
