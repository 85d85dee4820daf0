"""What the components hand to printing, to exports and to the site."""

from __future__ import annotations

from dataclasses import dataclass

from generator.components.part_kinds import SHEETS, PartKind
from generator.drawing.shapes import Drawing


@dataclass(frozen=True, kw_only=True)
class Component:
    """One design of card, counter or sheet, at its cut size."""

    id: str  # unique in its game, and safe as a file's name: "race-53-top-gear"
    name: str
    front: Drawing
    back: Drawing | None = None
    copies: int = 1
    subject: str = ""  # the id of the content that it shows: "top-gear"
    number: int | None = None  # the number printed on it


@dataclass(frozen=True, kw_only=True, eq=False)
class Part:
    """One kind of component, all of one size. It gets a PDF of its own."""

    id: str  # "race-cards"
    title: str
    kind: PartKind
    stock: str  # what to print it on: a key of the kit's fixed words
    components: tuple[Component, ...]


NO_PART = Part(id="", title="", kind=SHEETS, stock="", components=())  # for one that a kit does without
