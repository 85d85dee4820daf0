"""Shared code names no game, and never asks which one it has."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from generator.games.registry import GAMES
from generator.shipped import ROOT

PACKAGE = ROOT / "generator"
OWN = [ROOT.joinpath(*package.split(".")) for package in GAMES.values()]
NAMES = re.compile(r"(?<!v)alley|thunder|supercar|games\.own\b", re.IGNORECASE)


def shared_files():
    found = [path for top in ("generator", "templates", "site") for path in (ROOT / top).rglob("*")]
    texts = [path for path in found if path.suffix in (".py", ".js", ".css", ".html", ".yaml", ".md")]
    own = {*OWN, PACKAGE / "games" / "own"}
    return [
        path for path in texts if not own & set(path.parents) and path != PACKAGE / "games" / "__init__.py"
    ]


def test_shared_code_templates_and_scripts_name_no_game():
    naming = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in (*shared_files(), ROOT / "mkdocs.yml")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if NAMES.search(line) and not (path.parent.name == "cli" and line.startswith("      pitboard "))
    ]
    assert naming == []


@pytest.mark.parametrize("game", OWN, ids=lambda game: game.name)
def test_a_game_has_the_same_files_in_the_same_places_and_imports_no_other(game):
    usual = "model/game model/scenario rules/referee rules/state bots/race parts/kit track pages desk"
    assert [name for name in usual.split() if not (game / f"{name}.py").exists()] == []
    sources = "".join(path.read_text(encoding="utf-8") for path in game.rglob("*.py"))
    assert [other.name for other in OWN if f"games.{other.name}" in sources] == [game.name]


def test_no_modules_import_each_other_in_a_circle():
    """Imports made inside functions or only for types count too, but for those of the list of games."""
    paths = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in PACKAGE.rglob("*.py")}
    graph = {
        module: {
            name
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.ImportFrom)
            for name in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
            if name in paths
        }
        for module, path in paths.items()
        if module != "generator.racing.kind"
    }
    assert set(TopologicalSorter(graph).static_order()) >= set(graph)
