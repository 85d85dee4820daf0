"""What the components hand to printing, to exports and to the site."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.components.part_kinds import SHEETS, PartKind
from generator.drawing.cut_outs import Outline, outline_of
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
    back_label: str = ""  # the words on its back, which tell its deck from the part's others
    player: int | None = None  # whose it is, from 0, in a part that the players share out
    known_as: str = ""  # where its id holds its row's number: the same, without that
    values: Mapping[str, object] = field(default_factory=dict, compare=False)  # those that its design reads

    @property
    def key(self) -> str:
        """What it is known by from one version to the next, and its files' name."""
        return self.known_as or self.id

    @property
    def outline(self) -> Outline:
        """Where its front is cut."""
        return outline_of(self.front)


@dataclass(frozen=True, kw_only=True, eq=False)
class Part:
    """One kind of component, all of one size. It gets a PDF of its own."""

    id: str  # "race-cards"
    title: str
    kind: PartKind
    stock: str  # what to print it on: a key of the kit's fixed words
    components: tuple[Component, ...]
    layouts: tuple[Path, ...] = ()  # the user's own
    has_default_design: bool = False  # on some side
    back_design: tuple[object, ...] = ()  # equal for decks whose backs are alike
    has_telling_backs: bool = False  # such as a quiz's answers
    faces: tuple[Component, ...] = ()  # of a die, in order: each component as often as its copies
    copies: int = 1  # of that die
    shared_by: int = 0  # how many players it has enough for, if each gets a share
    colour: str | None = None  # for what has no art, such as a figure's base

    @property
    def count(self) -> int:
        """Of things on the table."""
        return self.copies if self.faces else sum(each.copies for each in self.components)


NO_PART = Part(id="", title="", kind=SHEETS, stock="", components=())  # for one that a kit does without
