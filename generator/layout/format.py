"""A layout file, as it is written. Every setting of type `str` is a number, a colour or an expression."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from generator.model.fields import Between, Form, Name
from generator.model.pictures import PictureFile
from generator.model.problems import NOWHERE, Origin

Source = Annotated[str, Form("expression")]  # an unquoted #rrggbb is a YAML comment, and must not pass unseen
Fonts = str | Annotated[tuple[str, ...], Between(1, 20)]  # tried in order for each character
Direction = Literal[
    "down", "up", "right", "left", "down-right", "down-left", "up-right", "up-left", "outward"
]

KINDS = ("shape", "polygon", "text", "icon", "art", "image", "grid", "qr", "items")


@dataclass(frozen=True, kw_only=True)
class Item:
    """One thing on a card, in a box within its parent's. It fills the parent unless told otherwise."""

    shape: Literal["rect", "circle", "hex", "outline", "line", "chequer", "kerb", "streaks"] | None = None
    polygon: str | None = None  # its corners, in hundredths of the box: "0,0 100,0 50,100"
    text: str | None = None  # words, with {{ expressions }}
    icon: str | None = None  # the name of an icon or an emblem, with {{ expressions }}
    art: str | None = None  # one of the card's pictures
    image: str | None = None  # the path of a picture, with {{ expressions }}
    grid: Literal["squares", "hexes", "flat-hexes"] | None = None
    qr: str | None = None  # true, for the piece's page on the site; or words, with {{ expressions }}
    items: tuple[Item, ...] | None = None  # a group

    if_: str | None = None  # draw it only if this is true or not empty
    unless: str | None = None
    each: str | None = None  # repeat it for a list, a count, or the words between commas
    as_: str = "item"  # the name of each
    flow: Literal["across", "down"] = "across"  # how the repeats share the box
    gap: str = "0"  # mm between the repeats, or between a grid's cells

    left: str | None = None  # mm from the parent's edge, or a percentage of it
    right: str | None = None
    top: str | None = None
    bottom: str | None = None
    width: str | None = None  # with neither `left` nor `right`, it is centred
    height: str | None = None
    bleed: bool = False  # where it touches the cut, it runs past
    angle: str = "0"  # degrees clockwise, about its middle
    crop: bool = False  # art covers the whole box; nothing of art or of a group shows outside it
    fit: Literal["contain", "cover"] = "contain"  # how a picture fills its box

    fill: Source | None = None  # ink by default, except for a shape with a stroke, or a picture
    stroke: Source | None = None
    line_width: str = "0.3"
    radius: str = "0"  # of a rect's corners
    opacity: str = "1"
    gradient: Annotated[tuple[Source, ...], Between(2, 12)] | None = None  # colours, in place of `fill`
    direction: Direction = "down"  # in which they follow one another
    dash: Annotated[tuple[str, ...], Between(1, 8), Form("words")] | None = None  # mm drawn, mm left out...
    inset: str = "0"  # mm inside the piece's own outline

    rows: str | None = None  # of a grid; or of a chequer, which has 2
    columns: str | None = None
    cell_size: str | None = None  # mm from side to side
    order: Literal["rows", "snake", "around"] = "rows"  # in which the cells are numbered
    label: str | None = None  # for each cell, which knows `cell`, `row`, `column` and `letter`
    labels: str | Annotated[tuple[str, ...], Between(1, 2500)] | None = None  # or these, in order
    label_colour: Source | None = None  # by default, what reads on the cell's fill

    font: Fonts = "text"  # each one of ours, a name under `fonts`, or the path of a font file
    weight: Annotated[int, Between(1, 1000)] | None = None  # 400 is regular, and 700 bold
    markup: bool = False  # read **bold**, *italic* and \n
    size: str = "9"  # points
    smallest: str = "7"  # how far the text may shrink to fit
    align: Literal["left", "centre", "right"] | None = None  # None: the side at which its script starts
    valign: Literal["top", "middle", "bottom"] = "middle"
    leading: str = "1.2"
    tracking: str = "0"  # mm after each letter
    lines: Annotated[int, Between(1, 100)] | None = None  # the most lines
    origin: Origin = NOWHERE

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in KINDS if getattr(self, kind) is not None]

    @property
    def is_cropped(self) -> bool:
        return self.crop or self.fit == "cover"

    def problems(self) -> Iterator[tuple[str, str, str]]:
        if len(self.kinds) != 1:
            found = " and ".join(self.kinds) or "nothing to draw"
            yield "", f"this item has {found}", f"give it one of: {', '.join(KINDS)}"
        if self.grid and not (self.columns or self.rows or self.cell_size):
            yield "grid", "this grid has no size", "give its columns, its rows or its cell-size"
        for one, other in (("label", "labels"), ("fill", "gradient")):
            if getattr(self, one) is not None and getattr(self, other) is not None:
                yield other, f"this item has both {one} and {other}", "give one of them"
        for sides in (("left", "right", "width"), ("top", "bottom", "height")):
            if all(getattr(self, side) is not None for side in sides):
                yield sides[2], "this item has {}, {} and {}".format(*sides), "give at most two of them"


@dataclass(frozen=True, kw_only=True)
class Value:
    """A number, a colour or an expression that has a name."""

    SHORTHAND = "value"

    value: Source
    mini: Source | None = None  # instead, on mini cards
    low_ink: Source | None = None  # instead, in low ink
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class FontFamily:
    """The paths of a font, and of the styles that mark-up may ask for."""

    SHORTHAND = "file"

    file: Fonts
    bold: str = ""
    italic: str = ""
    bold_italic: str = ""
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class LayoutFile:
    """The layout of one kind of card. A side that is left out keeps its shipped layout."""

    format: Annotated[int, Between(1, 2)] = 1
    lenient: Annotated[bool, "a setting that does nothing is a note, and not an error"] = False
    let: dict[str, Value] = field(default_factory=dict)  # each may use those above it
    fonts: dict[str, FontFamily] = field(default_factory=dict)
    icons: dict[Name, PictureFile] = field(default_factory=dict)  # by a name, or by a sign that stands for it
    front: tuple[Item, ...] | None = None  # drawn in order, the first underneath
    back: tuple[Item, ...] | None = None

    def problems(self) -> Iterator[tuple[str, str, str]]:
        if self.front is None and self.back is None:
            yield "", "this layout draws nothing", "list some items under `front` or `back`"
