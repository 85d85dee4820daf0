"""A circuit as a graph of spaces: the one that both the resolver and the drawing use."""

from __future__ import annotations

from dataclasses import dataclass

PIT_LANE = "p"


@dataclass(frozen=True, kw_only=True)
class Space:
    """One space. Lists of spaces run from the infield outward.

    An apron is the spaces of lane `p`, one a row: each has `outward`, but no track space has
    it as `inward`. A pit lane is lane `p` too, and is reached through `steps`.
    """

    name: str  # "23b"
    row: int  # its front row, from 1; the line lies between the last row and row 1
    lane: str
    length: int = 1  # how many rows it covers
    ahead: tuple[str, ...] = ()  # directly ahead; two at a fork
    behind: tuple[str, ...] = ()
    inward: str | None = None  # the track space beside it, level with its front row
    outward: str | None = None
    steps: tuple[str, ...] = ()  # without forks: every space that one step may enter, barriers considered
    corner: int | None = None  # which corner it is part of, from 1
    limit: int | None = None  # mph
    water: bool = False
    box: str | None = None  # the stock that a pit box renews
    crossover: bool = False  # the crossover's rules hold here
    twin: str | None = None  # in the crossover's centre: the same ground, as the other road names it


@dataclass(frozen=True, kw_only=True)
class Arrow:
    spaces: tuple[str, ...]
    limit: int


@dataclass(frozen=True, kw_only=True)
class Circuit:
    id: str
    name: str
    game: str
    laps: int
    rows: int
    spaces: dict[str, Space]  # by name, in order of row and then of lane
    grid: tuple[str, ...]  # pole first, all behind the line
    arrows: tuple[Arrow, ...] = ()
    apron: bool = False  # these three are as in its game's TrackStyle
    forks: bool = False
    walled: bool = False
    restart_lanes: tuple[str, ...] = ()  # inner and outer; every row has both
    restart_row: int = 0  # the last row before the green restart line
    second_line: int = 0  # with a crossover: the last row before the staggered start's own line
    second_grid: tuple[str, ...] = ()
    reversed_rows: tuple[int, ...] = ()  # of a figure of eight's loop that has lane a on its outside
