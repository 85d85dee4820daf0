"""Our Python modules, packed for Brython's `loadBrythonPackage`."""

from __future__ import annotations

import ast
import json
from collections.abc import Collection, Iterable
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any

ENTRY = "generator.racing.desk.service"

_STANDINS = Path(__file__).parent / "standins"
# Brython's own versions of these are in JavaScript.
_BORROWED = ("_json", "math", "python_re")
_RENAMED = {"collections.abc": "typing", "re": "python_re"}


def runtime() -> str:
    return files("brython").joinpath("data", "brython.js").read_text(encoding="utf-8")


def package(modules: Iterable[str], have: Collection[str] = ()) -> dict[str, list[Any]]:
    """These modules and all that the desk needs, each with suffix, source, imports and package mark.

    Those that the page will `have` already are left out.
    """
    library = files("brython").joinpath("data", "brython_stdlib.js").read_text(encoding="utf-8")
    borrowed, _ = json.JSONDecoder().raw_decode(library, library.index("{"))
    packed = {name: borrowed[name] for name in _BORROWED}
    packed["_shortcuts"] = [".js", (_STANDINS / "_shortcuts.js").read_text(encoding="utf-8")]
    wanted = [ENTRY, *modules]
    while wanted:
        name = wanted.pop()
        if name in packed or name in have:
            continue
        path = _source(name)
        slimmer = _Slimmer(name.rpartition(".")[0])
        is_package = path.name == "__init__.py"
        # The top package holds only the public interface, which reads files.
        source = "" if name == "generator" else path.read_text(encoding="utf-8")
        text = ast.unparse(ast.fix_missing_locations(slimmer.visit(ast.parse(source))))
        if name == "typing":
            text = text.replace("from typing import Any", "")
        packed[name] = [".py", text, [], *[1] * is_package]
        wanted += [*slimmer.imports, *filter(None, [name.rpartition(".")[0]])]
    return {name: packed[name] for name in sorted(packed) if name not in have}


def _source(name: str) -> Path:
    for standin in (_STANDINS / f"{name}.py", _STANDINS / name / "__init__.py"):
        if standin.exists():
            return standin
    spec = find_spec(name) if name.split(".")[0] in ("generator", "yaml") else None
    if spec is None or spec.origin is None:
        raise ImportError(f"the resolver imports {name}, which the browser lacks; add a stand-in")
    return Path(spec.origin)


def _is_module(package: str, name: str) -> bool:
    is_package = package.startswith("generator") and _source(package).name == "__init__.py"
    return is_package and find_spec(f"{package}.{name}") is not None


class _Slimmer(ast.NodeTransformer):
    """Strips annotations and docstrings, which would only lengthen the wait, and notes the imports."""

    def __init__(self, package: str) -> None:
        self.package = package
        self.imports: list[str] = []

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            if alias.name in _RENAMED:
                alias.name, alias.asname = _RENAMED[alias.name], alias.asname or alias.name
            self.imports.append(alias.name)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if node.module == "__future__":
            return None
        if node.level:  # as in PyYAML
            node.module, node.level = f"{self.package}.{node.module}", 0
        module = node.module = _RENAMED.get(node.module or "", node.module or "")
        self.imports += [module, *(f"{module}.{a.name}" for a in node.names if _is_module(module, a.name))]
        return node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.Assign([node.target], node.value) if node.value else ast.Pass()

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        own = [
            ast.unparse(line.target)
            for line in node.body
            if isinstance(line, ast.AnnAssign) and "ClassVar" not in ast.unparse(line.annotation)
        ]
        node.body += ast.parse(f"__own_fields__ = {own!r}").body
        return self.generic_visit(node)
