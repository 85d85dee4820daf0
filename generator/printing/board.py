"""A board in one piece, for a print shop or a virtual table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.drawing.shapes import Drawing


class Place(NamedTuple):
    """In mm from the middle of the board, and turned clockwise in degrees."""

    x: float
    y: float
    heading: float


@dataclass(frozen=True)
class Board:
    name: str
    picture: Drawing
    spaces: Sequence[Place]
    starts: Sequence[Place]  # where the players' pieces begin, the first place first
    note: str  # on how they stand there
