"""Links that lead out of a content folder, among the files that are read because of where they lie.

A file that content names is held to the same rule by `find_file`.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from generator import shipped
from generator.loading.game_files import is_hidden, yaml_files
from generator.loading.paths import is_outside
from generator.model.problems import InputError, Origin, Problem


def refuse_outward_links(root: Path, *places: Path) -> None:
    """Each place is a YAML file, or a folder of them."""
    if root == shipped.CONTENT:
        return  # an installer may make every file of a package a link
    links = dict.fromkeys(_first_link(file, root) for file in _files(places) if is_outside(file, root))
    if links:
        cause, fix = "this links to somewhere outside the content folder", "put a copy in its place"
        raise InputError(Problem(Origin(str(link)), cause, fix) for link in links)


def _files(places: Iterable[Path]) -> Iterable[Path]:
    for place in places:
        yield from yaml_files(place, "*") if place.is_dir() else [place]
        # One by one, since a search of the whole folder would not enter those that are links.
        for inner in sorted(place.glob("*/")):
            yield from () if is_hidden(inner) else yaml_files(inner)


def _first_link(file: Path, root: Path) -> Path:
    steps = (root / step for step in reversed(file.relative_to(root).parents))
    return next((folder for folder in steps if is_outside(folder, root)), file)
