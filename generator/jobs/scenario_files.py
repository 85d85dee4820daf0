"""Scenario files, each read against its game."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from generator.games.registry import GAMES
from generator.gathering import gathered, gathering
from generator.jobs.game_folders import content_root, game_folders, game_named
from generator.jobs.racing_games import load_racing_game
from generator.loading.documents import documents
from generator.loading.game_files import yaml_files
from generator.loading.nodes import Items, Node, Pairs, describe
from generator.model.names import fold
from generator.model.problems import Origin, input_error
from generator.model.report import Report
from generator.racing.checking import report_on
from generator.racing.examples.runner import run
from generator.racing.game import RacingGame
from generator.racing.loading.game import read_scenario
from generator.racing.model.scenario import Scenario


def load_scenarios(
    paths: Iterable[Path | str] | Path | str, content: Path | str | None = None
) -> list[tuple[RacingGame, Scenario]]:
    """The scenarios in some files or folders, each with its game."""
    root = content_root(None if content is None else Path(content))

    @cache
    def loaded(game_id: str) -> RacingGame | None:
        with gathered(problems):
            return load_racing_game(game_id, root)
        return None

    with gathering() as problems:
        found = []
        for path in map(Path, [paths] if isinstance(paths, (str, Path)) else paths):
            with gathered(problems):
                for node in _scenario_documents(path):
                    with gathered(problems):
                        if game := loaded(_game_of(node, root)):
                            found.append(read_scenario(game, node))
    return found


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


def check_files(paths: list[Path], folder: Path | None = None) -> Report:
    return report_on(run(game, scenario) for game, scenario in load_scenarios(paths, folder))
