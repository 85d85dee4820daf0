"""The illustrations on cards, 60 x 32: events, movement types and weather."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from generator.art.breakdowns import BREAKDOWNS
from generator.art.hulls import View
from generator.art.incidents import INCIDENTS
from generator.art.line_art import illustration
from generator.art.pen import rays, stroke
from generator.art.props import COBALT, LEMON, LIME, SCARLET, WHITE, arrow, racer, smoke, streaks
from generator.art.scenery import (
    DAY,
    DUSK,
    GREY,
    HEIGHT,
    STORM,
    WIDTH,
    cloud,
    countryside,
    lightning,
    rainfall,
    sky,
    speedway,
    sun,
)
from generator.art.theme import MIST, YELLOW
from generator.drawing.shapes import Drawing, Rect, Shape
from generator.model.icons import Icon, Scene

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


def _weather(weather: Icon) -> Iterator[Shape]:
    raining = weather in ("wet", "storm")
    colours = DAY if weather == "dry" else STORM if raining else GREY
    yield sky(colours, 20)
    if weather == "dry":
        yield sun((46, 8.5), 4.6)
        yield stroke(rays(46, 8.5, 5.8, 8, range(0, 360, 30)), YELLOW, 0.6)
    yield countryside(colours, 20)
    if weather == "storm":
        yield lightning((51, 6), 1)
    if weather != "dry":
        yield cloud((12, 10), 0.9, "#8e99ab")
        yield cloud((46, 9), 0.95, MIST)
    yield smoke((18, 23, 2), (2, 20, 4.4), "#d7e8f8") if raining else streaks(Rect(-2, 17, 18, 8))
    livery = LEMON if raining else SCARLET if weather == "dry" else WHITE
    yield racer(livery, (31, 25), 0.92, View(-30 if raining or weather == "dry" else 28), 0, "supercar")
    if raining:
        yield rainfall(110 if weather == "storm" else 60)


@cache
def weather_scene(weather: Icon, low_ink: bool = False) -> Drawing:
    """A supercar in the weather that this pictogram stands for; under cloud, if it stands for none."""
    return illustration(WIDTH, HEIGHT, _weather(weather), "The weather at the circuit", low_ink)
