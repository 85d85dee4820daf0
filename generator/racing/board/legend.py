"""A sample of each mark that a board can have, for its key and for the lessons."""

from __future__ import annotations

from generator.art.colours import mix
from generator.art.icons import icon
from generator.art.motifs import chequer
from generator.art.pen import caption
from generator.art.theme import PAPER
from generator.drawing.shapes import Polyline, Rect, Shape, Style, Use, at, centred
from generator.racing.board import symbols
from generator.racing.board.palette import Palette

SWATCH = Rect(-7, -4.6, 14, 9.2, radius=1)


def swatches(palette: Palette, limit: int = 80, arrow_limit: int = 120) -> dict[str, tuple[str, list[Shape]]]:
    """By name: the colour of the road, and what is painted on it about the middle of a `SWATCH`."""
    road, paint = palette.asphalt, palette.paint
    slot = Use(symbols.grid_slot(paint), at(-1, 0, 0.5))
    band = Polyline(((-7, 0), (7, 0)), Style(None, palette.band, 3))
    line = Rect(-2.3, -4.6, 4.6, 9.2, Style(PAPER))
    return {
        "grid": (road, [slot, caption((0, 0), "1", 13, paint, "display-italic")]),
        "line": (road, [line, Use(chequer(2, 4, 2.3), at(line.x, line.y))]),
        "direction": (road, [Use(symbols.chevrons(1, mix(road, palette.faint, 0.45)))]),
        "apron": (palette.pit, [Polyline(((-7, 3), (7, 3)), Style(None, palette.warning, 1.1))]),
        "restart-lane": (road, [Use(symbols.chevrons(2, palette.restart))]),
        "restart-line": (road, [Polyline(((0, -4.6), (0, 4.6)), Style(None, palette.restart, 2.4))]),
        "fork": (road, [Use(symbols.way(palette.warning, palette.halo))]),
        "pit-box": (palette.pit, [centred(icon("tyre", paint), 0, 0, 7)]),
        "limit": (road, [Use(symbols.roundel(limit), at(0, 0, 0.8))]),
        "arrow-limit": (road, [band, Use(symbols.arrow_tag(arrow_limit, palette))]),
        "water": (palette.water, [Use(symbols.ripple(palette.wave), at(0, y)) for y in (-1.8, 1.8)]),
        "barrier": (road, symbols.barrier(((-5, 0), (5, 0)))),
        "crossover": (road, [Rect(-5.5, -3.2, 11, 6.4, Style(None, palette.warning, 0.7))]),
        "rival-line": (road, [Use(symbols.diamond(paint, palette.halo))]),
    }
