"""Supercars in the hills at sunset."""

from __future__ import annotations

from collections.abc import Iterator

from generator.art.colours import mix
from generator.art.pen import oval, solid
from generator.art.theme import BLUE, GREEN, PAPER, RED, YELLOW
from generator.drawing.shapes import Shape
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.racing.art.posters import Poster
from generator.racing.art.scenery import hills

NIGHT, DUSK = "#0c2236", "#12708f"


def _hills(reach: float, _first_mast: float) -> Iterator[Shape]:
    repeats = int(reach / 38) + 1
    yield solid(oval(9, -7.5, 7.5), mix(YELLOW, PAPER, 0.7))
    for peaks, shadow in (((8, 5.5, 11, 7, 13, 9), 0.3), ((3, 6, 4, 7, 3.5), 0.7)):
        yield hills(-38 * repeats, 76 * repeats, 0, peaks * 2 * repeats + peaks[:1], mix(DUSK, NIGHT, shadow))


POSTER = Poster(
    body=SUPERCAR,
    field=((YELLOW, "7"), (RED, "2"), (PAPER, "5"), (BLUE, "8"), (GREEN, "3")),
    sky=(NIGHT, DUSK, "#8fe0d0"),
    wall=RED,
    horizon=_hills,
)
