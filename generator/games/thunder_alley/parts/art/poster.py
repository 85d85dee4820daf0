"""Stock cars under the floodlights."""

from __future__ import annotations

from collections.abc import Iterator

from generator.art.colours import mix
from generator.art.pen import oval, polygon, shade, solid, stroke
from generator.art.theme import BLUE, GREEN, INK, NAVY, PAPER, RED, YELLOW
from generator.drawing.shapes import Rect, Shape
from generator.games.thunder_alley.parts.art.body import STOCK_CAR
from generator.games.thunder_alley.parts.art.props import ORANGE
from generator.games.thunder_alley.parts.art.speedway import grandstand
from generator.racing.art.posters import Poster

NIGHT = mix(NAVY, INK, 0.45)


def _floodlight(x: float) -> Iterator[Shape]:
    yield shade(polygon([(x - 1.6, -15), (x + 1.6, -15), (x + 9, 0), (x - 9, 0)]), PAPER, 0.1)
    yield stroke(f"M{x} -6V-15", INK, 0.35)
    yield solid(f"M{x - 2} -16.6h4v2.3h-4Z", INK)
    yield solid("".join(oval(x + dx, y, 0.42) for dx in (-1.2, 0, 1.2) for y in (-15.95, -14.95)), PAPER)


def _stands(reach: float, first_mast: float) -> Iterator[Shape]:
    repeats = int(reach / 38) + 1
    for x in range(20 - 38 * repeats, 20 + 38 * repeats, 38):
        yield from _floodlight(x) if x > first_mast else ()
    yield grandstand(Rect(-reach, -7.4, 2 * reach, 5.8), NIGHT, 0.8)


POSTER = Poster(
    body=STOCK_CAR,
    field=((RED, "1"), (YELLOW, "4"), (BLUE, "2"), (GREEN, "6"), (PAPER, "3")),
    sky=(NIGHT, "#a3242c", ORANGE),
    wall=BLUE,
    horizon=_stands,
)
