"""Shared code names no game, and never asks which one it has."""

import re

import pytest

from generator.games.registry import GAMES
from generator.shipped import ROOT

PACKAGE = ROOT / "generator"
OWN = [PACKAGE / "games" / game.replace("-", "_") for game in GAMES]
NAMES = re.compile(r"(?<!v)alley|thunder|supercar", re.IGNORECASE)


def shared_files():
    found = [path for top in ("generator", "templates", "site") for path in (ROOT / top).rglob("*")]
    texts = [path for path in found if path.suffix in (".py", ".js", ".css", ".html", ".yaml", ".md")]
    return [path for path in texts if PACKAGE / "games" not in path.parents]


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
    usual = "kind model/game model/scenario rules/referee rules/state bots/race parts/kit track pages desk"
    assert [name for name in usual.split() if not (game / f"{name}.py").exists()] == []
    sources = "".join(path.read_text(encoding="utf-8") for path in game.rglob("*.py"))
    assert [other.name for other in OWN if f"games.{other.name}" in sources] == [game.name]
