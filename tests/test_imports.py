"""What is imported when. The contracts in pyproject.toml say what may import what."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import generator

PACKAGE = Path(generator.__file__).parent


def imported_by(code):
    probe = f"import sys\n{code}\nprint(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True)
    return set(ran.stdout.splitlines()[-1].split())


@pytest.mark.parametrize("package", ["model", "racing/model", "racing/engine"])
def test_the_rules_need_only_the_standard_library(package):
    nodes = [
        node for path in (PACKAGE / package).rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    names = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    names |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {name.partition(".")[0] for name in names} <= {"generator", *sys.stdlib_module_names}


def test_starting_the_command_imports_nothing_heavy():
    heavy = {"reportlab", "mkdocs", "jinja2", "openpyxl", "generator.racing.engine"}
    assert heavy & imported_by("import generator.cli.app") == set()


@pytest.mark.slow
def test_building_a_designers_game_imports_no_racing(pitboard, tmp_path):
    pitboard("init", tmp_path / "mine", "--game", "harbour")
    # Workers report their imports too, as they inherit the setting.
    command = [sys.executable, "-m", "generator", "build", "--content", "mine"]
    settings = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    ran = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True, check=True)
    modules = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "generator.printing.kit" in modules
    assert [name for name in modules if re.match(r"generator\.(racing|games\.(?!registry))", name)] == []


@pytest.mark.slow
def test_mypy_refuses_a_game_that_lacks_a_part_or_has_a_wrong_one(tmp_path):
    api = pytest.importorskip("mypy.api")
    source = (PACKAGE / "games" / "world_supercars" / "kind.py").read_text(encoding="utf-8")
    faulty = source.replace("def design(", "def designs(").replace("track = TRACK", 'track = "oval"')
    (tmp_path / "faulty.py").write_text(f"{faulty}\nSupercarsKind()\n", encoding="utf-8")
    said, _, _ = api.run([str(tmp_path / "faulty.py")])
    errors = [line for line in said.splitlines() if ": error:" in line]
    assert len(errors) == 2
    assert "TrackStyle" in errors[0]
    assert 'abstract attribute "design"' in errors[1]


def test_a_plain_deck_imports_only_what_it_uses(tmp_path):
    (tmp_path / "a.csv").write_text("title,body\nGo,Move 2 spaces.", encoding="utf-8")
    arguments = ["deck", str(tmp_path / "a.csv"), "--out", str(tmp_path / "a.pdf")]
    code = f"from generator.cli.app import run\ntry: run({arguments})\n"
    code += "except SystemExit as end: assert not end.code"
    unused = {"pydantic", "soupsieve", "PIL.Image", "fontTools", "jinja2", "markdown_it"}
    assert (unused | {"generator.model.game", "generator.layout.format"}) & imported_by(code) == set()


def test_a_postponed_module_is_imported_when_it_is_used():
    postponed = "from generator.late_imports import postponing\nwith postponing('decimal'): import decimal"
    assert "decimal" not in imported_by(postponed)
    used = "decimal.mark = decimal.Decimal(2)\nfrom decimal import mark\nassert mark == 2"
    assert "decimal" in imported_by(f"{postponed}\n{used}")
