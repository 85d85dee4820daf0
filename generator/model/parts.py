"""A game's parts as its content describes them, and the pieces that their spreadsheets hold."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from generator.model.fields import Between, Colour, Defines, Name, Prose, Ref
from generator.model.names import fold, suggest
from generator.model.pictures import PictureFile
from generator.model.problems import NOWHERE, InputError, Origin
from generator.model.sizes import parse_size

SHAPES = ("square", "round", "hex")
_OTHER_FILES = ("kit", "rulebook", "boxes", "quick-start")  # a part's PDF is named for its id


@dataclass(frozen=True, kw_only=True)
class NamedFile:
    """A file, by its path from the one that names it."""

    SHORTHAND: ClassVar[str] = "file"

    file: Name
    origin: Origin = NOWHERE


Fonts = NamedFile | Annotated[tuple[NamedFile, ...], Between(0, 20)]


@dataclass(frozen=True, kw_only=True)
class PartShape:
    """square, round, hex, or the path of an SVG outline."""

    SHORTHAND: ClassVar[str] = "name"

    name: Name
    origin: Origin = NOWHERE

    @property
    def form(self) -> str:
        """One of SHAPES, or "file"."""
        return fold(self.name) if fold(self.name) in SHAPES else "file"

    def problems(self) -> Iterator[tuple[Origin, str, str]]:
        if self.form == "file" and not self.name.strip().lower().endswith(".svg"):
            fix = f"{suggest(self.name, SHAPES)} Or give the path of an .svg file"
            yield self.origin, f"unknown shape '{self.name[:60]}'", fix if "?" in fix else _SHAPES_FIX


_SQUARE = PartShape(name="square")
_SHAPES_FIX = f"use {', '.join(SHAPES)}, or the path of an .svg file"


@dataclass(frozen=True, kw_only=True)
class PartSource:
    """Pieces of one kind and size, a design for each row of a spreadsheet."""

    id: Annotated[str, Defines("part")]
    name: Name
    kind: Annotated[str, Ref("kind")] = "cards"
    data: Annotated[NamedFile, "the spreadsheet"]
    size: Annotated[str, "in mm, as 20 or 190x120, or by name, as poker or tarot"] = ""
    shape: PartShape = _SQUARE
    corner_radius: Annotated[float, Between(0, 500), "in mm"] = 0
    per_player: Annotated[bool, "it lists enough for the most players, and --players leaves out the rest"] = (
        False
    )
    copies: Annotated[int | None, Between(1, 500), "how many dice"] = None
    text: Annotated[Prose, "what it is for, in the rulebook's list of components"] = ""
    colour: Annotated[Colour | None, "of the default design; by default, the game's"] = None
    font: Annotated[Fonts, "for the default design: a font file, or several to try in turn"] = ()
    layout: Annotated[NamedFile | None, "a design of your own"] = None
    back: Annotated[PictureFile | None, "a picture for every back"] = None
    markup: Annotated[bool, "read **bold**, *italic* and \\n in the cells"] = False
    columns: Annotated[dict[str, str | tuple[str, ...]], "as in {body: Power}; a list is joined"] = field(
        default_factory=dict
    )
    publish: Annotated[tuple[Name, ...], "columns for the site, besides those on the pieces"] = ()
    sheet: Annotated[str | tuple[str, ...] | None, "which sheets of a workbook, or all"] = None
    header: Annotated[str | None, "the row that names the columns, or none"] = None
    guess: Annotated[bool, "where the header or the sheet is in doubt, take the likeliest"] = False
    known_by: Annotated[Literal["id", "name"], "from one version to the next: its `id` cell, if any"] = "id"
    pictures: Annotated[NamedFile | None, "the folder where the cells' picture paths start"] = None
    encoding: Annotated[str | None, "of a CSV file that is not UTF-8 or Windows-1252"] = None
    origin: Origin = NOWHERE

    def problems(self) -> Iterator[tuple[str, str, str]]:
        if self.id in _OTHER_FILES:
            yield "id", f"'{self.id}' is the name of one of the kit's own files", "choose another id"
        if self.shape.form == "round" and self.corner_radius:
            yield "corner_radius", "a round piece has no corners", "remove corner-radius"
        try:
            width, height = parse_size(self.size) if self.size else (0, 0)
        except InputError as error:
            yield from (("size", problem.cause, problem.fix) for problem in error.problems)
        else:
            if self.shape.form == "round" and width != height:
                yield (
                    "size",
                    f"a round piece cannot be {width:g} x {height:g} mm",
                    "give one number, its diameter",
                )


@dataclass(frozen=True, kw_only=True)
class Piece:
    """One row of a part's spreadsheet."""

    id: str  # unique in the game
    key: str  # the same from one version to the next, whatever rows are added
    headings: tuple[str, ...]  # of the columns that `facts` may have
    part: str
    name: str
    text: str
    value: str
    copies: int
    facts: tuple[tuple[str, str], ...]  # its other public cells, each after its column's heading
    cells: dict[str, str] = field(hash=False)  # all its public cells, by heading and by use
    printed: tuple[tuple[str, str], ...]  # those of its facts that it shows, empty ones too
    origin: Origin
