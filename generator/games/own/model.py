"""The content of a designer's own game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from generator.model.fields import DERIVED, Between, Colour, Defines, Name, Prose
from generator.model.game import Game, Marker
from generator.model.pictures import PictureFile
from generator.model.problems import NOWHERE, InputError, Origin
from generator.model.sizes import Size, parse_size

_OTHER_FILES = ("kit", "rulebook", "boxes", "quick-start")  # a part's PDF is named for its id
_USUAL_SIZES = {"cards": "poker", "tokens": "20", "sheets": "190x130"}


@dataclass(frozen=True, kw_only=True)
class NamedFile:
    """A file, by its path from the one that names it."""

    SHORTHAND: ClassVar[str] = "file"

    file: Name
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class OwnPart:
    """Cards, tokens or sheets of one size, a design for each row of a spreadsheet."""

    id: Annotated[str, Defines("part")]
    name: Name
    kind: Literal["cards", "tokens", "sheets"] = "cards"
    data: Annotated[NamedFile, "the spreadsheet"]
    size: Annotated[str, "in mm, as 20 or 190x120, or by name, as poker or tarot"] = ""
    shape: Literal["square", "round"] = "square"
    text: Annotated[Prose, "what it is for, in the rulebook's list of components"] = ""
    colour: Annotated[Colour | None, "of the default design; by default, the game's"] = None
    layout: Annotated[NamedFile | None, "a design of your own"] = None
    back: Annotated[PictureFile | None, "a picture for every back"] = None
    markup: Annotated[bool, "read **bold**, *italic* and \\n in the cells"] = False
    columns: Annotated[dict[str, str], "the column for each use, as in {body: Power}"] = field(
        default_factory=dict
    )
    publish: Annotated[tuple[Name, ...], "columns for the site, besides those on the pieces"] = ()
    sheet: Annotated[str | None, "which sheet of a workbook"] = None
    encoding: Annotated[str | None, "of a CSV file that is not UTF-8 or Windows-1252"] = None
    origin: Origin = NOWHERE

    @property
    def measures(self) -> Size:
        return parse_size(self.size or _USUAL_SIZES[self.kind])

    def problems(self) -> Iterator[tuple[str, str, str]]:
        if self.id in _OTHER_FILES:
            yield "id", f"'{self.id}' is the name of one of the kit's own files", "choose another id"
        try:
            width, height = self.measures
        except InputError as error:
            yield from (("size", problem.cause, problem.fix) for problem in error.problems)
            return
        if self.shape == "round" and width != height:
            yield (
                "size",
                f"a round piece cannot be {width:g} x {height:g} mm",
                "give one number, its diameter",
            )


@dataclass(frozen=True, kw_only=True)
class Piece:
    """One row of a part's spreadsheet."""

    id: str  # unique in the game
    part: str
    name: str
    text: str
    value: str
    copies: int
    facts: tuple[tuple[str, str], ...]  # its other public cells, each after its column's heading
    origin: Origin


@dataclass(frozen=True, kw_only=True, repr=False)
class OwnGame(Game):
    """A game of your own, with no referee and no circuits."""

    format: Annotated[int, Between(1, 1)] = 1
    tagline: Annotated[str, Between(0, 200)] = ""
    credit: Annotated[str, "who designed it"] = ""
    fewest_players: Annotated[int, Between(1, 99)]
    most_players: Annotated[int, Between(1, 99)]
    published_as: Annotated[str, Between(0, 200), "for an edition of a published game: what it follows"] = ""
    colour: Annotated[Colour, "of the covers, boxes and default designs"] = "#1f5f8b"
    art: Annotated[PictureFile | None, "a picture for the covers, the boxes and the site"] = None
    parts: Annotated[tuple[OwnPart, ...], Between(1, 50)]
    pieces: Annotated[tuple[Piece, ...], DERIVED] = ()
    folder: Annotated[Path | None, DERIVED] = None  # the content folder, which no path may leave
    extends: Annotated[str, DERIVED] = ""
    practice_circuit: Annotated[str, DERIVED] = ""
    kit_circuit: Annotated[str, DERIVED] = ""
    markers: Annotated[tuple[Marker, ...], DERIVED] = ()

    @property
    def cards(self) -> tuple[Piece, ...]:
        """What `[card:tea]` may name."""
        return self.pieces

    def pieces_of(self, part: OwnPart) -> list[Piece]:
        return [piece for piece in self.pieces if piece.part == part.id]
