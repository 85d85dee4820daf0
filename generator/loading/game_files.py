"""The YAML files of a game's folder, as one mapping."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path

from generator.gathering import gathered
from generator.loading.documents import document, documents
from generator.loading.nodes import Items, Node, Pairs, Scalar, describe, refuse_newer
from generator.loading.records import node_text, proper_key
from generator.loading.spec import Spec
from generator.model.game import FORMAT
from generator.model.problems import Origin, Problem, input_error

KEEP_OUT = "to keep it out, start its name with ~"
SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def is_hidden(path: Path) -> bool:
    """Editors leave such files, and users name them so to keep them out of a game."""
    return path.name.startswith((".", "~"))


def yaml_files(folder: Path, pattern: str = "**/*") -> list[Path]:
    """In the same order on every system."""
    found = (path for path in folder.glob(pattern) if path.suffix.lower() in (".yaml", ".yml"))
    return sorted((path for path in found if not is_hidden(path)), key=Path.as_posix)


def visible_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not any(is_hidden(Path(name)) for name in path.relative_to(folder).parts):
            yield path


def stray(path: Path, cause: str, fix: str) -> Problem:
    return Problem(Origin(str(path)), cause, f"{fix}; {KEEP_OUT}")


def documents_in(folder: Path, problems: list[Problem]) -> list[Node]:
    nodes = []
    for path in yaml_files(folder):
        with gathered(problems):
            nodes += documents(path)
    return nodes


def joined(spec: Spec, folder: Path, problems: list[Problem], but: Collection[Path] = ()) -> Pairs:
    """Tables, and lists of things, that several files give are joined."""
    files = [path for path in yaml_files(folder, "*") if path not in but]
    if not files:
        raise input_error("no content here", "start from `pitboard init DIR`", Origin(str(folder)))
    found: dict[object, tuple[Scalar, Node]] = {}
    # The shipped lists come first, so that added cards leave the numbers of the others alone.
    for path in sorted(files, key=lambda path: path.stem != "game" and not proper_key(spec, path.stem)):
        with gathered(problems):
            for name, value in _top(path).pairs:
                key = proper_key(spec, name.text)
                both = _both(spec, key, found[key][1], value) if key in found else None
                if both and found[key][0].origin.file != name.origin.file:
                    found[key] = (name, both)
                else:
                    found[key if key and key not in found else object()] = (name, value)
    return Pairs(Origin(str(folder / "game.yaml"), 1), list(found.values()))


def _top(path: Path) -> Pairs:
    top = document(path, may_be_empty=True)
    if not isinstance(top, Pairs):
        raise input_error(f"expected keys such as 'cards:', found {describe(top)}", origin=top.origin)
    refuse_newer(top, "content", FORMAT)
    return top


def _both(spec: Spec, key: str, first: Node, second: Node) -> Node | None:
    if isinstance(second, Scalar) and second.empty:
        return first
    if isinstance(first, Scalar) and first.empty:
        return second
    # A second list of numbers, such as the penalties, is meant in place of the first and not after it.
    of_things = any(part.kind == "record" for part in spec.fields[key].spec.parts)
    if of_things and isinstance(first, Items) and isinstance(second, Items):
        return Items(first.origin, first.items + second.items)
    if isinstance(first, Pairs) and isinstance(second, Pairs):
        return Pairs(first.origin, first.pairs + second.pairs)
    return first if key == "format" and node_text(first) == node_text(second) else None
