"""The pictures that a spreadsheet's cells name."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from generator.drawing.shapes import Drawing, Picture
from generator.loading.pictures import read_icon, read_picture
from generator.loading.spreadsheet import CardRow, CardTable
from generator.model.markup import PICTURE_PATH
from generator.model.pictures import PICTURE_SUFFIXES, PictureFile
from generator.model.problems import InputError, Problem
from generator.notes import note

_INLINE = re.compile(rf"(?<!\\)\[({PICTURE_PATH})\]")


@dataclass(frozen=True)
class CellPictures:
    """One that cannot be read is a problem if its column was asked for, and a note if it was guessed."""

    table: CardTable
    within: Path | None
    problems: list[Problem]
    _found: dict[str, Picture] = field(default_factory=dict)

    def of(self, card: CardRow, use: str) -> Picture | None:
        typed = card.cells[use]
        if not typed or (use == "back" and not typed.lower().endswith(PICTURE_SUFFIXES)):
            return None
        try:
            if typed not in self._found:
                self._found[typed] = read_picture(PictureFile(file=typed, origin=card.origin), self.within)
        except InputError as error:
            for problem in error.problems:
                if use in self.table.columns.chosen:
                    self.problems.append(
                        Problem(card.origin, f"card '{card.name}': {problem.cause}", problem.fix)
                    )
                else:
                    note(f"card '{card.name}' has no picture: {problem.cause}", problem.fix, card.origin)
        return self._found.get(typed)

    def inline(self) -> dict[str, Drawing]:
        """Those that text names in brackets, as in [art/coin.png]."""
        icons: dict[str, Drawing] = {}
        for card in self.table.cards:
            for typed in _bracketed(card.cells[use] for use in self.table.columns.uses):
                try:
                    if typed.lower() not in icons:
                        icons[typed.lower()] = read_icon(
                            PictureFile(file=typed, origin=card.origin), self.within
                        )
                except InputError as error:
                    first = error.problems[0]
                    note(f"[{typed}] is printed as typed: {first.cause}", first.fix, card.origin)
        return icons


def _bracketed(cells: Iterable[str]) -> list[str]:
    return [name for cell in cells if "[" in cell for name in _INLINE.findall(cell)]
