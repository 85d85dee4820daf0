"""Wear markers as small badges."""

from __future__ import annotations

from functools import cache

from generator.art.icons import icon
from generator.art.pen import GLYPH, outlined, oval, rosette
from generator.art.theme import INK, PAPER
from generator.drawing.shapes import Drawing, centred
from generator.games.thunder_alley.model.wear import Wear
from generator.racing.art.tokens import token_colours


@cache
def wear_token(wear: Wear, low_ink: bool = False) -> Drawing:
    """Temporary wear is a disc. Permanent wear is an octagon with a heavy rim, like a stop sign."""
    ground, figure = token_colours(wear.colour, low_ink)
    if wear.kind == "temporary":
        base = outlined(oval(5, 5, 4.75), ground, figure if low_ink else PAPER, 0.35)
    else:
        base = outlined(rosette(5, 5, 8, ((4.9, 22.5),)), ground, INK, 0.9)
    picture = centred(icon(wear.icon, figure), 5, 5, 6.5 if wear.kind == "temporary" else 6.1)
    return Drawing(GLYPH, GLYPH, (base, picture), f"{wear.name} ({wear.kind})")
