"""The printing options, the same on every command that prints."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter", "a3", "legal"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]

PAPERS: dict[Paper, tuple[float, float]] = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "legal": (215.9, 355.6),
}
UNPRINTED_EDGE = 5.0  # what home printers leave blank


@dataclass(frozen=True, kw_only=True)
class Printer:
    paper: Paper = "a4"
    backs: Backs = "long-edge"
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: float | None = None  # None: as much as fits without losing a card from the page

    @property
    def duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")
