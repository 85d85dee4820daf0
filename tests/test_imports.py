"""Imports run one way. docs/architecture.md shows the same table."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import generator

PACKAGE = Path(generator.__file__).parent
FILES = {"files_read", "notes", "output", "shipped", "workers"}
MAY_IMPORT = {"model": set(), "drawing": set(), "engine": {"model"}, "track": {"model"}}
MAY_IMPORT["output"] = {"model", "notes", "files_read"}
MAY_IMPORT["simulation"] = {"model", "engine", "workers"}
MAY_IMPORT["loading"] = {"model", "drawing", "engine", "track", "shipped", "files_read", "notes"}
MAY_IMPORT["art"] = {"model", "drawing", "loading"}
MAY_IMPORT["layout"] = {"model", "drawing", "loading", "shipped", "art", "notes"}
MAY_IMPORT["board"] = {*MAY_IMPORT["layout"], "layout", "track"}
MAY_IMPORT["components"] = {*MAY_IMPORT["board"], "board", "notes"}
MAY_IMPORT["rulebook"] = {*MAY_IMPORT["components"], "components"}
MAY_IMPORT["printing"] = {*MAY_IMPORT, *FILES}
MAY_IMPORT["website"] = {*MAY_IMPORT, *FILES}
MAY_IMPORT["games"] = {*MAY_IMPORT, *FILES}
MAY_IMPORT["jobs"] = {*MAY_IMPORT, *FILES}
MAY_IMPORT["cli"] = {*MAY_IMPORT, *FILES, "__version__"}


def imports(room):
    for path in (PACKAGE / room).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                yield from ((path, [*node.module.split("."), alias.name]) for alias in node.names)


def test_every_room_is_listed():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.slow
@pytest.mark.parametrize("room", MAY_IMPORT)
def test_imports_run_one_way(room):
    allowed = {room, "games", "notes", *MAY_IMPORT[room]}
    ours = [(path, name) for path, name in imports(room) if name[0] == "generator"]
    assert [(path.name, name[1]) for path, name in ours if name[1] not in allowed] == []


@pytest.mark.parametrize("room", ["model", "engine"])
def test_the_rules_need_only_the_standard_library(room):
    assert {name[0] for _, name in imports(room)} - {"generator", *sys.stdlib_module_names} == set()


def test_starting_the_command_imports_nothing_heavy():
    probe = "import sys, generator.cli.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout
    assert {"reportlab", "mkdocs", "jinja2", "openpyxl", "generator.racing.engine"} & set(
        loaded.split()
    ) == set()
