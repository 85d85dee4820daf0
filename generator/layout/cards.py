"""A kind of card's layout: finding its file, and drawing cards with it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.art.theme import CARD_SIZES, RenderOptions
from generator.drawing.cut_outs import Outline
from generator.drawing.shapes import Drawing
from generator.layout.expressions import expression
from generator.layout.format import LayoutFile
from generator.layout.idle_keys import idle_fill, idle_keys, report_idle
from generator.layout.nodes import names_in
from generator.layout.own_files import all_items, own_files
from generator.layout.painter import ItemError, Painter
from generator.layout.side import Side
from generator.layout.typesetter import Typesetter
from generator.layout.values import LayoutError, LayoutValues
from generator.model.names import suggest
from generator.model.problems import InputError, Origin, Problem
from generator.model.sizes import Size
from generator.shipped import shipped_layouts

SideName = Literal["front", "back"]


@dataclass(frozen=True)
class Face:
    """What one side of one card shows."""

    title: str
    values: LayoutValues
    origin: Origin


@dataclass(frozen=True, kw_only=True)
class CardLayout:
    files: tuple[LayoutFile, ...]  # each side comes from the first that has it
    size: Size
    low_ink: bool
    typesetter: Typesetter
    shared: LayoutValues  # the values that are the same on every card
    outline: Outline | None = None  # of that size; None: its rectangle
    shipped: Path | None = None
    own: tuple[Path, ...] = ()  # the user's file, if there is one
    within: Path | None = None  # the content folder, which no picture's or font's path may leave
    data: Origin | None = None  # the spreadsheet that the cards come from

    def draw(self, side: SideName, faces: Sequence[Face]) -> list[Drawing]:
        """A drawing for each face, or an InputError with every card's problems."""
        file = next(file for file in self.files if getattr(file, side) is not None)
        named = own_files(file, self.within, self.data)
        painter = Painter(self.outline or Outline(*self.size), self.typesetter, named, self.low_ink)
        compiled = Side(self.size, self.low_ink, painter, self.shared, faces[0].values if faces else ())
        compiled.compile(file.let, getattr(file, side))
        drawings, problems = [], dict[object, Problem]()
        for face in faces:
            drawing, errors = compiled.draw(face.values, face.title if side == "front" else "Card back")
            drawings.append(drawing)
            for error in errors:
                problems.setdefault((error.origin or face.origin, error.cause), _problem(error, face))
        if problems:
            raise InputError(problems.values())
        if not (self.shipped and file is self.files[-1]):
            report_idle((idle_fill(node.item) for node, did in painter.coloured.items() if not did), file)
        return drawings


def read_layout(path: Path) -> LayoutFile:
    # Late: a deck with no layout needs no YAML.
    from generator.loading.documents import document
    from generator.loading.reader import read_node
    from generator.migrations.formats import migrated_layout

    layout = read_node(migrated_layout(document(path)), LayoutFile)
    items = all_items((*(layout.front or ()), *(layout.back or ())))
    report_idle((problem for item in items for problem in idle_keys(item)), layout)
    return layout


def find_layout(name: str, look: RenderOptions, typesetter: Typesetter, shared: LayoutValues) -> CardLayout:
    """The shipped layout of this name, overridden by one in the look's folder."""
    own, usual = _overrides(look).get(name), shipped_layouts()[name]
    paths = filter(None, (own, usual))
    return CardLayout(
        files=tuple(read_layout(path) for path in paths),
        size=CARD_SIZES[look.card_size],
        low_ink=look.low_ink,
        typesetter=typesetter,
        shared=shared,
        shipped=usual,
        own=(own,) if own else (),
        within=look.layouts.parent if look.layouts else None,
    )


def names_used(file: LayoutFile) -> set[str]:
    """The names that a layout takes from a card, if the card has them."""
    items = (*(file.front or ()), *(file.back or ()))
    names = {name for item in all_items(items) for name in names_in(item)}
    for name, value in reversed(file.let.items()):
        if name in names:
            names.remove(name)
            for source in filter(None, (value.value, value.mini, value.low_ink)):
                with suppress(LayoutError):
                    names |= expression(source).names
    return names


def _overrides(look: RenderOptions) -> dict[str, Path]:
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


def _problem(error: ItemError, face: Face) -> Problem:
    card = f"card '{face.title[:60]}'"
    if error.origin is None:
        return Problem(face.origin, f"{card}: {error.cause}", error.fix)
    return Problem(error.origin, f"{error.cause}, for {card} ({face.origin})", error.fix)
