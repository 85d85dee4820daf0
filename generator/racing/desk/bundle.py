"""Our Python modules, packed for the worker's `_modules.js`.

Brython's parser would be most of the desk's start, so code is sent as syntax trees. Each function is a tree
of its own, which is compiled when it is first called.
"""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Collection, Iterable
from copy import copy
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any

ENTRY = "generator.racing.desk.service"

_STANDINS = Path(__file__).parent / "standins"
_SCRIPTS = ("_modules.js", "_shortcuts.js", "_regex.js", "_worker.js")
_RENAMED = {"collections.abc": "typing"}
_PARSER = '(function($B){"use strict";\nvar _b_=$B.builtins,NULL=undefined,DOT='  # the rest of brython.js
_KINDS = sorted(
    name for name, kind in vars(ast).items() if isinstance(kind, type) and issubclass(kind, ast.AST)
)
_NUMBERS = {name: number for number, name in enumerate(_KINDS)}
_NEEDS_ITS_CLASS = re.compile(r'"(super|__class__|__\w*[^\W_])"')


@cache
def runtime() -> str:
    """The worker's script: Brython without its parser, and ours."""
    brython = files("brython").joinpath("data", "brython.js").read_text(encoding="utf-8")
    kinds = [[name, *getattr(ast, name)._fields] for name in _KINDS]
    scripts = [(_STANDINS / name).read_text(encoding="utf-8") for name in _SCRIPTS]
    return "\n".join([brython[: brython.index(_PARSER)], f"const KINDS = {_json(kinds)};", *scripts])


def package(modules: Iterable[str], have: Collection[str] = ()) -> dict[str, dict[str, Any]]:
    """These modules and all that the desk needs. Those that the page will `have` already are left out."""
    packed = {}
    wanted = [ENTRY, *modules]
    while wanted:
        name = wanted.pop()
        if name not in packed and name not in have and f"{name}.js" not in _SCRIPTS:
            packed[name], imported = _packed(name)
            wanted += [*imported, *filter(None, [name.rpartition(".")[0]])]
    return dict(sorted(packed.items()))


@cache
def _packed(name: str) -> tuple[dict[str, Any], list[str]]:
    """A module's trees and where its imported names come from; and the modules that it needs."""
    path = _source(name)
    # The top package holds only the public interface, which reads files.
    source = "" if name == "generator" else path.read_text(encoding="utf-8")
    slimmer = _Slimmer(name.rpartition(".")[0])
    body = slimmer.visit(ast.parse(source)).body
    imports: dict[str, list[str | None]] = {}
    for line in list(body):
        # A package's imports may be there for others to use.
        if isinstance(line, ast.ImportFrom) and line.names[0].name != "*" and path.name != "__init__.py":
            body.remove(line)
            if line.module != name:  # the stand-in for `typing` is itself typed
                imports |= {alias.asname or alias.name: [line.module, alias.name] for alias in line.names}
    functions: dict[str, str] = {}
    tree = _json(_tree([_deferred(line, functions) for line in body]))
    digest = sha256(f"{_runtime_digest()} {name} {source}".encode()).hexdigest()[:16]
    return {"trees": {"": tree} | functions, "imports": imports, "digest": digest}, slimmer.imports


@cache
def _runtime_digest() -> str:
    """A browser keeps what it has compiled, for as long as neither a module nor its compiler changes."""
    return sha256(runtime().encode() + Path(__file__).read_bytes()).hexdigest()


def _deferred(line: ast.stmt, functions: dict[str, str]) -> ast.stmt:
    """Moves functions and methods to `functions`, if they would mean the same when defined later."""
    if isinstance(line, ast.ClassDef):
        line.body = [_deferred(member, functions) for member in line.body]
    if not isinstance(line, ast.FunctionDef):
        return line
    defaults = filter(None, [*line.args.defaults, *line.args.kw_defaults])
    if any(isinstance(node, ast.Name) for default in defaults for node in ast.walk(default)):
        return line
    bare = copy(line)
    bare.name, bare.decorator_list = f"${line.name}", []  # a method must not hide a global of its name
    tree = _json(_tree([bare]))
    if _NEEDS_ITS_CLASS.search(tree):
        return line
    key = f"{line.name} {len(functions)}"
    functions[key] = tree
    value: ast.expr = ast.Constant(key, "function")
    for decorator in reversed(line.decorator_list):
        value = ast.Call(decorator, [value], [])
    return ast.Assign([ast.Name(line.name, ast.Store())], value)


def _tree(node: Any) -> Any:
    """A node is a list of its kind's number and its fields, less those at the end that go without saying."""
    if isinstance(node, list):
        return [_tree(item) for item in node]
    if not isinstance(node, ast.AST):
        return node
    if isinstance(node, ast.Constant):
        return [_NUMBERS["Constant"], *_constant(node)]
    fields = [getattr(node, name, None) for name in node._fields]
    while fields and (fields[-1] is None or isinstance(fields[-1], ast.Load)):
        fields.pop()
    return [_NUMBERS[type(node).__name__], *map(_tree, fields)]


def _constant(node: ast.Constant) -> list[Any]:
    """Its value, and its kind if JSON would not tell."""
    value = node.value
    if node.kind == "function":
        return [value, node.kind]
    if isinstance(value, str) or (isinstance(value, int) and abs(value) < 2**53):
        return [value]
    return [value.decode("latin-1") if isinstance(value, bytes) else str(value), type(value).__name__]


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


@cache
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

    def visit(self, node: ast.AST) -> Any:
        return node if isinstance(node, ast.expr) else super().visit(node)  # no expression has any to strip

    def visit_Import(self, node: ast.Import) -> ast.AST:
        self.imports += [alias.name for alias in node.names]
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
        return None if getattr(node.test, "id", "") == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return ast.Assign([node.target], node.value) if node.value else None

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        own = [
            ast.unparse(line.target)
            for line in node.body
            if isinstance(line, ast.AnnAssign) and "ClassVar" not in ast.unparse(line.annotation)
        ]
        node.body += ast.parse(f"__own_fields__ = {own!r}").body
        return self.generic_visit(node)
