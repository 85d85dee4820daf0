"""A content folder, and scenario files that are read against it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator import shipped
from generator.games import GAMES
from generator.loading.circuits import choose_circuit
from generator.loading.documents import documents
from generator.loading.game import LoadedGame, gathered, read_game, yaml_files
from generator.loading.misplaced_files import misnamed, strays
from generator.loading.nodes import Items, Node, Pairs, describe
from generator.loading.reader import read_file
from generator.model.content import Content
from generator.model.fields import Name
from generator.model.game import Game
from generator.model.names import fold, suggest
from generator.model.problems import NOWHERE, InputError, Origin, Problem, refuse
from generator.model.scenario import Scenario


@dataclass(frozen=True)
class Synonyms:
    """Groups of words that the site's search treats alike."""

    synonyms: tuple[tuple[Name, ...], ...]


def load_content(folder: Path | None = None) -> Content:
    """Read and validate a content folder: by default, the one that comes with Pitboard."""
    root = _root(folder)
    problems = list(misnamed(root))
    games, synonyms = {}, Synonyms(())
    for game_id in _games_in(root):
        with gathered(problems):
            games[game_id] = _read(root, game_id).game
    if (root / "synonyms.yaml").exists():
        with gathered(problems):
            synonyms = read_file(root / "synonyms.yaml", Synonyms)
    if problems:
        raise InputError(problems)
    return Content(
        folder=root,
        games=tuple(games.values()),
        synonyms=synonyms.synonyms,
    )


def games_of(folder: Path | None) -> list[str]:
    """The ids of the games that a content folder holds."""
    return _games_in(_root(folder))


def load_game(name: str, folder: Path | None = None) -> Game:
    return _read(_root(folder), game_named(name)).game


def load_scenarios(
    paths: Iterable[Path | str] | Path | str, content: Path | str | None = None
) -> list[tuple[Game, Scenario]]:
    """The scenarios in some files or folders, each with its game."""
    root = _root(None if content is None else Path(content))

    @cache
    def loaded(game_id: str) -> LoadedGame | None:
        with gathered(problems):
            return _read(root, game_id)
        return None

    problems: list[Problem] = []
    found = []
    for path in map(Path, [paths] if isinstance(paths, (str, Path)) else paths):
        with gathered(problems):
            for node in _scenario_documents(path):
                with gathered(problems):
                    if game := loaded(_game_of(node)):
                        found.append(_scenario(game, node))
    if problems:
        raise InputError(problems)
    return found


def game_named(name: str, origin: Origin = NOWHERE) -> str:
    for game_id in GAMES:
        if fold(game_id) == fold(name):
            return game_id
    raise refuse(f"unknown game '{name[:60]}'", suggest(name, GAMES), origin)


def _read(root: Path, game_id: str) -> LoadedGame:
    if problems := list(strays(root, game_id)):
        raise InputError(problems)  # what they define would be reported as missing
    return read_game(game_id, root / game_id)


def _root(folder: Path | None) -> Path:
    if folder is None:
        return shipped.CONTENT
    if _games_in(folder):
        return folder
    origin = Origin(str(folder))
    if not folder.exists():
        raise refuse("no such folder", "make one with `pitboard init DIR`", origin)
    above = next((parent for parent in folder.resolve().parents[:3] if _games_in(parent)), None)
    fix = f"give --content {above}" if above else "make one with `pitboard init DIR`"
    raise refuse(f"not a content folder, which holds {' or '.join(GAMES)}", fix, origin)


def _games_in(folder: Path) -> list[str]:
    return [game_id for game_id in GAMES if (folder / game_id).is_dir()]


def _scenario_documents(path: Path) -> list[Node]:
    if any((path / game_id / "game.yaml").is_file() for game_id in GAMES):
        raise refuse("this is a content folder", f"run `pitboard check --content {path}`", Origin(str(path)))
    nodes = [node for file in (yaml_files(path) if path.is_dir() else [path]) for node in documents(file)]
    nodes = [each for node in nodes for each in (node.items if isinstance(node, Items) else [node])]
    if not nodes:
        raise refuse("holds no scenario", origin=Origin(str(path), 0 if path.is_dir() else 1))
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


def _game_of(node: Node) -> str:
    if not isinstance(node, Pairs):
        fix = "it needs 'title:', 'game:' and 'cars:'; start a remark with #"
        raise refuse(f"expected a scenario, found {describe(node)}", fix, node.origin)
    if not node.get("cars") and node.get("sections"):
        raise refuse("this is a circuit, not a scenario", "use `pitboard circuit check`", node.origin)
    if not node.text("game"):
        fix = "add " + " or ".join(f"'game: {game_id}'" for game_id in GAMES)
        if (Path(node.origin.file).parent / "game.yaml").is_file():
            raise refuse("this is content, not a scenario", "use `pitboard check --content DIR`", node.origin)
        raise refuse("'game' is missing", fix, node.origin)
    return game_named(node.text("game"), (node.get("game") or node).origin)
