"""The visual language that cards, sheets, boards and the site share, and the choices that vary it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

INK = "#16191f"
PAPER = "#ffffff"
CREAM = "#f6f2e9"
ASPHALT = "#3c424c"
STEEL = "#69717d"
MIST = "#d9dce1"
RED = "#d42a20"
YELLOW = "#ffc61a"
GREEN = "#15874a"
BLUE = "#1766b8"
NAVY = "#1b2745"
GRASS = "#b9d39a"

BLEED = 3.2  # how far every component's art runs past its cut; print services ask for 1/8 inch
SAFE = 3.0  # how far a card's or a sheet's text stays inside the cut
SMALLEST_TYPE = 7.0

CardSize = Literal["poker", "63x88", "mini"]
CARD_SIZES: dict[CardSize, tuple[float, float]] = {
    "poker": (63.5, 88.9),
    "63x88": (63.0, 88.0),
    "mini": (44.45, 63.5),
}


@dataclass(frozen=True, kw_only=True)
class RenderOptions:
    low_ink: bool = False
    card_size: CardSize = "poker"
    resizes_own_cards: bool = False  # poker-sized parts take the card size too
    layouts: Path | None = None  # a folder whose layouts override the shipped ones, file by file


def with_layouts(look: RenderOptions, content: Path | None) -> RenderOptions:
    """The look, with a content folder's own layouts if it has any."""
    return replace(look, layouts=content / "layouts") if content and (content / "layouts").is_dir() else look
