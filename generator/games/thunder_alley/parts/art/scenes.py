"""The illustrations on cards, 60 x 32: events, Race cards and movement types."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from random import Random
from typing import TYPE_CHECKING

from generator.art.line_art import illustration
from generator.drawing.shapes import Drawing, Rect, Shape
from generator.games.thunder_alley.parts.art.breakdowns import BREAKDOWNS
from generator.games.thunder_alley.parts.art.card_scenes import CARD_SCENES
from generator.games.thunder_alley.parts.art.incidents import INCIDENTS
from generator.games.thunder_alley.parts.art.props import RIVAL, arrow, racer
from generator.games.thunder_alley.parts.art.speedway import speedway
from generator.model.icons import Scene
from generator.racing.art.hulls import View
from generator.racing.art.props import COBALT, LEMON, LIME, PINK, SCARLET, VIOLET, Livery, streaks
from generator.racing.art.scenery import (
    DAY,
    DUSK,
    GREY,
    HEIGHT,
    STORM,
    WIDTH,
)

if TYPE_CHECKING:
    from generator.games.thunder_alley.model.effects import MovementId


@cache
def scene(name: Scene, low_ink: bool = False) -> Drawing:
    return illustration(
        WIDTH, HEIGHT, (BREAKDOWNS | INCIDENTS)[name](), name.replace("-", " ").capitalize(), low_ink
    )


def _movement(movement: MovementId, colours: tuple[str, str], livery: Livery) -> Iterator[Shape]:
    yield speedway(colours, 15, 6.5)
    if movement == "solo":
        yield streaks(Rect(-2, 14, 22, 10), count=6)
        yield racer(livery, (32, 23.5), 0.98, View(-30))
    elif movement == "draft":
        yield racer(RIVAL, (11, 18.5), 0.42, View(-38))
        yield racer(livery, (26, 22), 0.62, View(-38))
        yield racer(RIVAL, (44.5, 26.5), 0.62, View(-38))
    elif movement == "pursuit":
        yield racer(RIVAL, (45.5, 19.5), 0.54, View(32))
        yield racer(livery, (23, 25), 0.84, View(32))
    else:
        yield racer(RIVAL, (8, 17.5), 0.32, View(-14))
        yield racer(RIVAL, (20, 19.5), 0.46, View(-38))
        yield arrow("M6 22Q13 22 16 25Q19 28 25 28", (25, 28), 92)
        yield racer(livery, (39.5, 25), 0.78, View(-40))


@cache
def movement_scene(movement: MovementId, low_ink: bool = False) -> Drawing:
    livery = {"solo": COBALT, "draft": LIME, "pursuit": SCARLET, "lead": LEMON}[movement]
    return illustration(WIDTH, HEIGHT, _movement(movement, DAY, livery), f"A {movement} move", low_ink)


@cache
def card_scene(card_id: str, movement: MovementId, low_ink: bool = False) -> Drawing:
    """A card that we have not drawn shows its movement, with a sky, a paint and a number chosen by its id."""
    chance = Random(card_id)
    colours, (paint, _) = (
        chance.choice((DAY, DUSK, GREY, STORM)),
        chance.choice((COBALT, LIME, SCARLET, LEMON, PINK, VIOLET)),
    )
    draw = CARD_SCENES.get(
        card_id, partial(_movement, movement, colours, (paint, str(chance.randrange(10, 100))))
    )
    return illustration(WIDTH, HEIGHT, draw(), card_id.replace("-", " ").capitalize(), low_ink)
