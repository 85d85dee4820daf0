"""The pictures that a spreadsheet's cells name."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path

from generator.drawing.shapes import Drawing, Picture
from generator.loading.paths import find_file
from generator.loading.pictures import read_icon, read_picture
from generator.loading.spreadsheet import CardRow, CardTable
from generator.model.markup import PICTURE_PATH
from generator.model.pictures import PICTURE_SUFFIXES, PictureFile
from generator.model.problems import InputError, Origin, Problem
from generator.notes import note

_INLINE = re.compile(rf"(?<!\\)\[({PICTURE_PATH})\]")
_FILE = re.compile(r"\.(png|jpe?g|webp|gif|svg|avif|heic|tiff?|bmp|psd)\W*$", re.IGNORECASE)


@dataclass(frozen=True)
class CellPictures:
    """One that cannot be read is a problem, unless its whole column seems to be about something else."""

    table: CardTable
    within: Path | None
    problems: list[Problem]
    in_game: bool = False  # where a cell that names a picture file is always meant
    _found: dict[str, Picture] = field(default_factory=dict)
    _has_files: dict[str, bool] = field(default_factory=dict)  # by column

    def of(self, card: CardRow, use: str) -> Picture | None:
        if not (typed := _named(card, use)):
            return None
        try:
            if typed not in self._found:
                self._found[typed] = read_picture(PictureFile(file=typed, origin=card.origin), self.within)
        except InputError as error:
            is_meant = use in self.table.columns.chosen or (self.in_game and _FILE.search(typed))
            for problem in error.problems:
                if is_meant or self._has_a_file(use, lambda row: [_named(row, use)]):
                    self._refuse(card, problem)
                else:
                    note(f"card '{card.name}' has no picture: {problem.cause}", problem.fix, card.origin)
        return self._found.get(typed)

    def inline(self) -> dict[str, Drawing]:
        """Those that text names in brackets, as in [art/coin.png]."""
        icons: dict[str, Drawing] = {}
        for card, use in product(self.table.cards, self.table.columns.uses):
            for typed in _bracketed(use, card):
                try:
                    if typed.lower() not in icons:
                        icons[typed.lower()] = read_icon(
                            PictureFile(file=typed, origin=card.origin), self.within
                        )
                except InputError as error:
                    first = error.problems[0]
                    if self.in_game or self._has_a_file(f"[{use}]", partial(_bracketed, use)):
                        self._refuse(card, first)
                    else:
                        note(f"[{typed}] is printed as typed: {first.cause}", first.fix, card.origin)
        return icons

    def _refuse(self, card: CardRow, problem: Problem) -> None:
        self.problems.append(Problem(card.origin, f"card '{card.name}': {problem.cause}", problem.fix))

    def _has_a_file(self, column: str, names: Callable[[CardRow], list[str]]) -> bool:
        if column not in self._has_files:
            cells = {typed: card.origin for card in self.table.cards for typed in names(card) if typed}
            self._has_files[column] = any(self._is_there(*cell) for cell in cells.items())
        return self._has_files[column]

    def _is_there(self, typed: str, origin: Origin) -> bool:
        with suppress(InputError):
            return bool(find_file(typed, origin, self.within))
        return False


def _named(card: CardRow, use: str) -> str:
    """The `back` column holds labels too."""
    typed = card.cells[use]
    return "" if use == "back" and not typed.lower().endswith(PICTURE_SUFFIXES) else typed


def _bracketed(use: str, card: CardRow) -> list[str]:
    return _INLINE.findall(card.cells[use]) if "[" in card.cells[use] else []
