"""A content folder, and scenario files that are read against it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator import shipped
from generator.games import GAMES, kind_named
from generator.loading.documents import documents
from generator.loading.game import LoadedGame, read_game
from generator.loading.game_files import gathered, yaml_files
from generator.loading.game_folders import content_root, game_folders, game_named, misnamed
from generator.loading.label_files import ENGLISH_FILE, FOLDER, file_for
from generator.loading.misplaced_files import outside_games, strays
from generator.loading.nodes import Items, Node, Pairs, describe
from generator.loading.reader import read_file
from generator.model.content import Content
from generator.model.fields import Name
from generator.model.game import Game
from generator.model.names import fold, nearest, suggest
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.words import listed
from generator.notes import note
from generator.racing.loading.circuits import choose_circuit
from generator.racing.model.scenario import Scenario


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
    if not file.exists() and any(game.extends for game in games):
        file = shipped.CONTENT / file.name
    with gathered(problems):
        if file.exists() and documents(file):
            synonyms = read_file(file, Synonyms)
    if problems:
        raise InputError(problems)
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
    return _read(root, *_find(root, name))


def load_scenarios(
    paths: Iterable[Path | str] | Path | str, content: Path | str | None = None
) -> list[tuple[Game, Scenario]]:
    """The scenarios in some files or folders, each with its game."""
    root = content_root(None if content is None else Path(content))

    @cache
    def loaded(game_id: str) -> LoadedGame | None:
        with gathered(problems):
            _, folder = _find(root, game_id)
            _refuse_strays(root, game_id, folder)
            return read_game(game_id, folder)
        return None

    problems: list[Problem] = []
    found = []
    for path in map(Path, [paths] if isinstance(paths, (str, Path)) else paths):
        with gathered(problems):
            for node in _scenario_documents(path):
                with gathered(problems):
                    if game := loaded(_game_of(node, root)):
                        found.append(_scenario(game, node))
    if problems:
        raise InputError(problems)
    return found


def _find(root: Path, name: str) -> tuple[str, Path]:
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
    _refuse_strays(root, game_id, folder)
    kind = kind_named(game_id)
    return read_game(game_id, folder).game if kind.has_referee else kind.read(game_id, folder)


def _refuse_strays(root: Path, game_id: str, folder: Path) -> None:
    if problems := list(strays(root, game_id, folder)):
        raise InputError(problems)  # what they define would be reported as missing


def _scenario_documents(path: Path) -> list[Node]:
    if any(path.glob("*/game.yaml")):
        raise input_error(
            "this is a content folder", f"run `pitboard check --content {path}`", Origin(str(path))
        )
    nodes = [node for file in (yaml_files(path) if path.is_dir() else [path]) for node in documents(file)]
    nodes = [each for node in nodes for each in (node.items if isinstance(node, Items) else [node])]
    if not nodes:
        raise input_error("holds no scenario", origin=Origin(str(path), 0 if path.is_dir() else 1))
    return nodes


def _scenario(loaded: LoadedGame, node: Node) -> tuple[Game, Scenario]:
    game, reader = loaded.game, loaded.scenarios
    circuit = node.text("circuit") if isinstance(node, Pairs) else ""
    if circuit.lower().endswith((".yaml", ".yml")):
        game, circuit_id = choose_circuit(game, Path(node.origin.file).parent / circuit)
        reader = reader.on(game.circuits[circuit_id], circuit)
    scenario, problems = reader.read(node)
    if scenario is None:
        raise InputError(problems)
    return game, scenario


def _game_of(node: Node, root: Path) -> str:
    if not isinstance(node, Pairs):
        fix = "it needs 'title:', 'game:' and 'cars:'; start a remark with #"
        raise input_error(f"expected a scenario, found {describe(node)}", fix, node.origin)
    if not node.get("cars") and node.get("sections"):
        raise input_error("this is a circuit, not a scenario", "use `pitboard circuit check`", node.origin)
    if not node.text("game"):
        fix = "add " + " or ".join(f"'game: {game_id}'" for game_id in GAMES)
        if (Path(node.origin.file).parent / "game.yaml").is_file():
            raise input_error(
                "this is content, not a scenario", "use `pitboard check --content DIR`", node.origin
            )
        raise input_error("'game' is missing", fix, node.origin)
    name, origin = node.text("game"), (node.get("game") or node).origin
    if fold(name) not in map(fold, GAMES) and fold(name) in map(fold, game_folders(root, [])):
        raise input_error(f"{name} has no referee, so its scenarios cannot be played", "", origin)
    return game_named(name, origin)
