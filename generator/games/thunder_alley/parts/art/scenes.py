"""The illustrations on cards, 60 x 32: events and movement types."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from generator.art.hulls import View
from generator.art.line_art import illustration
from generator.art.props import COBALT, LEMON, LIME, SCARLET, streaks
from generator.art.scenery import (
    DAY,
    DUSK,
    HEIGHT,
    STORM,
    WIDTH,
)
from generator.drawing.shapes import Drawing, Rect, Shape
from generator.games.thunder_alley.parts.art.breakdowns import BREAKDOWNS
from generator.games.thunder_alley.parts.art.incidents import INCIDENTS
from generator.games.thunder_alley.parts.art.props import arrow, racer
from generator.games.thunder_alley.parts.art.speedway import speedway
from generator.model.icons import Scene

if TYPE_CHECKING:
    from generator.games.thunder_alley.model.effects import MovementId

RIVAL = ("#c9ced6", "")  # cars that only come along are unpainted, as they are hollow in the pictograms


@cache
def scene(name: Scene, low_ink: bool = False) -> Drawing:
    return illustration(
        WIDTH, HEIGHT, (BREAKDOWNS | INCIDENTS)[name](), name.replace("-", " ").capitalize(), low_ink
    )


def _movement(movement: MovementId, colours: tuple[str, str]) -> Iterator[Shape]:
    yield speedway(colours, 15, 6.5)
    if movement == "solo":
        yield streaks(Rect(-2, 14, 22, 10), count=6)
        yield racer(COBALT, (32, 23.5), 0.98, View(-30))
    elif movement == "draft":
        yield racer(RIVAL, (11, 18.5), 0.42, View(-38))
        yield racer(LIME, (26, 22), 0.62, View(-38))
        yield racer(RIVAL, (44.5, 26.5), 0.62, View(-38))
    elif movement == "pursuit":
        yield racer(RIVAL, (45.5, 19.5), 0.54, View(32))
        yield racer(SCARLET, (23, 25), 0.84, View(32))
    else:
        yield racer(RIVAL, (8, 17.5), 0.32, View(-14))
        yield racer(RIVAL, (20, 19.5), 0.46, View(-38))
        yield arrow("M6 22Q13 22 16 25Q19 28 25 28", (25, 28), 92)
        yield racer(LEMON, (39.5, 25), 0.78, View(-40))


@cache
def _movement_scene(movement: MovementId, colours: tuple[str, str], low_ink: bool) -> Drawing:
    return illustration(WIDTH, HEIGHT, _movement(movement, colours), f"A {movement} move", low_ink)


def movement_scene(movement: MovementId, low_ink: bool = False, speed: int = 0) -> Drawing:
    """The faster the card, the later in the day."""
    colours = DAY if speed < 7 or low_ink else DUSK if speed == 7 else STORM
    return _movement_scene(movement, colours, low_ink)
