"""What a game says about its track, in `games/<id>/track.py`. The defaults are a plain road of lanes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from generator.model.icons import Icon
from generator.racing.model.import_hooks import ImportHooks
from generator.racing.model.road import Road, RoadSection

# What a section may have only if its game allows it.
SECTION_KEYS = ("spaces", "limits", "arrow", "barriers", "water", "closed", "pits", "crossover")


@dataclass(frozen=True)
class PieceDesign:
    """A piece of the general set. It ends on three lanes; its lengths and radii are whole rows."""

    name: str
    copies: int
    sections: tuple[RoadSection, ...]
    start: bool = False  # it has the grid, and the line before its last row


def straight_piece(rows: int, copies: int) -> PieceDesign:
    return PieceDesign(f"Straight {rows}", copies, (RoadSection(straight=rows),))


def bend_piece(way: Literal["left", "right"], copies: int) -> PieceDesign:
    left, right = (45, None) if way == "left" else (None, 45)
    return PieceDesign(
        f"{way.title()} 45", copies, (RoadSection(left=left, right=right, rows=2, radius=120),)
    )


@dataclass(frozen=True, kw_only=True, eq=False)
class TrackStyle:
    title: str  # the game's, for messages about its circuit files
    row: str = "row"  # what it calls one
    keys: tuple[str, ...] = ()  # of SECTION_KEYS
    section_problems: Callable[[Road, RoadSection], Iterable[tuple[str, str]]] | None = None

    apron: bool = False  # lane p runs all the way round, carries the row numbers and can hold stacks
    pit_boxes: Mapping[str, Icon] = field(default_factory=dict)  # in driving order
    forks: bool = False  # lanes share out the road's whole width; a corner is a bend that has fewer
    walled: bool = False  # a wall runs round the outside
    banked: bool = False

    grid_places: int = 8
    grid_lanes: tuple[str, ...] = ()  # by default, both edges
    restart_lanes: tuple[str, ...] = ()
    restart_rows: int = 0  # from the restart line to the finish, unless the circuit says otherwise

    grandstands: int = 4
    pieces: tuple[PieceDesign, ...] = (
        PieceDesign("Start", 1, (RoadSection(straight=5),), start=True),
        straight_piece(5, 1),
        straight_piece(2, 4),
        bend_piece("right", 10),
        bend_piece("left", 2),
    )
    pieces_infield: Literal["left", "right"] = "right"
    importing: ImportHooks = field(default_factory=ImportHooks)

    @property
    def level_crossings(self) -> bool:
        return "crossover" in self.keys
