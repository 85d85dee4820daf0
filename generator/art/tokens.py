"""Markers as small badges. The outline tells the kind: a disc, an octagon or a square."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from generator.art.colours import mix, on, on_white
from generator.art.icons import icon
from generator.art.pen import GLYPH, outlined, oval, rosette
from generator.art.theme import INK, PAPER
from generator.drawing.shapes import Drawing, Rect, Style, centred

if TYPE_CHECKING:
    from generator.games.thunder_alley.model.game import Wear
    from generator.model.game import Marker


def _colours(colour: str, low_ink: bool) -> tuple[str, str]:
    """The ground, and the pictogram on it."""
    return (PAPER, mix(on_white(colour), INK, 0.25)) if low_ink else (colour, on(colour))


@cache
def wear_token(wear: Wear, low_ink: bool = False) -> Drawing:
    """Temporary wear is a disc. Permanent wear is an octagon with a heavy rim, like a stop sign."""
    ground, figure = _colours(wear.colour, low_ink)
    if wear.kind == "temporary":
        base = outlined(oval(5, 5, 4.75), ground, figure if low_ink else PAPER, 0.35)
    else:
        base = outlined(rosette(5, 5, 8, ((4.9, 22.5),)), ground, INK, 0.9)
    picture = centred(icon(wear.icon, figure), 5, 5, 6.5 if wear.kind == "temporary" else 6.1)
    return Drawing(GLYPH, GLYPH, (base, picture), f"{wear.name} ({wear.kind})")


@cache
def marker_token(marker: Marker, low_ink: bool = False) -> Drawing:
    ground, figure = _colours(marker.colour, low_ink)
    base = Rect(0.3, 0.3, 9.4, 9.4, Style(fill=ground, stroke=on_white(marker.colour), width=0.35), 1.6)
    return Drawing(GLYPH, GLYPH, (base, centred(icon(marker.icon, figure), 5, 5, 7.2)), marker.name)
