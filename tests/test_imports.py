"""What is imported when. The contracts in pyproject.toml say what may import what."""

import ast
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
