"""A kind of card's layout: finding its file, and drawing cards with it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from generator.art.theme import Look
from generator.drawing.shapes import Drawing
from generator.drawing.text import TextError
from generator.layout.format import LayoutFile
from generator.layout.painter import ItemError
from generator.layout.side import Side
from generator.layout.typesetter import Typesetter
from generator.layout.values import Scope
from generator.loading.reader import read_file
from generator.model.names import suggest
from generator.model.problems import InputError, Origin, Problem
from generator.shipped import shipped_layouts

SideName = Literal["front", "back"]


@dataclass(frozen=True)
class Face:
    """What one side of one card shows."""

    title: str
    values: Scope
    origin: Origin


@dataclass(frozen=True)
class CardLayout:
    shipped: Path
    own: Path | None  # a user's, which comes first
    look: Look
    typesetter: Typesetter
    shared: Scope  # the values that are the same on every card
    _files: dict[Path, LayoutFile] = field(default_factory=dict)

    def has_own(self, side: SideName) -> bool:
        return self.own is not None and getattr(self._file(self.own), side) is not None

    def draw(self, side: SideName, faces: Sequence[Face]) -> list[Drawing]:
        """A drawing for each face, or an InputError with every card's problem."""
        compiled = self._side(side, faces[0].values if faces else ())
        drawings, problems = [], dict[object, Problem]()
        for face in faces:
            try:
                drawings.append(compiled.draw(face.values, face.title if side == "front" else "Card back"))
            except ItemError as failure:
                problem = _problem(failure, face)
                problems.setdefault((problem.origin, failure.error.cause), problem)
        if problems:
            raise InputError(problems.values())
        return drawings

    def _side(self, side: SideName, varying: Collection[str]) -> Side:
        file = self._file(self.own if self.own and self.has_own(side) else self.shipped)
        compiled = Side(self.look, self.typesetter, self.shared, varying)
        compiled.compile(file.let, getattr(file, side))
        return compiled

    def _file(self, path: Path) -> LayoutFile:
        if path not in self._files:
            self._files[path] = read_file(path, LayoutFile)
        return self._files[path]


def find_layout(
    name: str, look: Look, typesetter: Typesetter, shared: Scope, own: Path | None = None
) -> CardLayout:
    """The shipped layout of this name, overridden by the given file or by one in the look's folder."""
    return CardLayout(shipped_layouts()[name], own or _overrides(look).get(name), look, typesetter, shared)


def _overrides(look: Look) -> dict[str, Path]:
    if look.layouts is None or not look.layouts.is_dir():
        return {}
    files = sorted(path for path in look.layouts.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
    found = {path.stem.lower(): path for path in files if not path.name.startswith(".")}
    known = sorted(shipped_layouts())
    if strays := [name for name in found if name not in known]:
        raise InputError(
            Problem(Origin(str(found[name])), f"no card has a layout named '{name}'", suggest(name, known))
            for name in strays
        )
    return found


def _problem(failure: ItemError, face: Face) -> Problem:
    error, card = failure.error, f"card '{face.title[:60]}'"
    if isinstance(error, TextError):
        return Problem(face.origin, f"{card}: {error.cause}", error.fix)
    return Problem(failure.origin, f"{error.cause}, for {card} ({face.origin})", error.fix)
