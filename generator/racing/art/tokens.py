"""Markers as small badges."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from generator.art.colours import mix, on, on_white
from generator.art.icons import icon
from generator.art.pen import GLYPH
from generator.art.theme import INK, PAPER
from generator.drawing.shapes import Drawing, Rect, Style, centred

if TYPE_CHECKING:
    from generator.racing.model.marker import Marker


def token_colours(colour: str, low_ink: bool) -> tuple[str, str]:
    """The ground, and the pictogram on it."""
    return (PAPER, mix(on_white(colour), INK, 0.25)) if low_ink else (colour, on(colour))


@cache
def marker_token(marker: Marker, low_ink: bool = False) -> Drawing:
    ground, figure = token_colours(marker.colour, low_ink)
    base = Rect(0.3, 0.3, 9.4, 9.4, Style(fill=ground, stroke=on_white(marker.colour), width=0.35), 1.6)
    return Drawing(GLYPH, GLYPH, (base, centred(icon(marker.icon, figure), 5, 5, 7.2)), marker.name)
