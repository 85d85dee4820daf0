"""The pictures of the weather, 60 x 32."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from generator.art.line_art import illustration
from generator.art.pen import rays, stroke
from generator.art.theme import MIST, YELLOW
from generator.drawing.shapes import Drawing, Rect, Shape
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.model.icons import Icon
from generator.racing.art.hulls import View
from generator.racing.art.props import LEMON, SCARLET, WHITE, smoke, standing_car, streaks
from generator.racing.art.scenery import (
    DAY,
    GREY,
    HEIGHT,
    STORM,
    WIDTH,
    cloud,
    countryside,
    lightning,
    rainfall,
    sky,
    sun,
)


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
    yield standing_car(SUPERCAR, livery, (31, 25), 0.92, View(-30 if raining or weather == "dry" else 28))
    if raining:
        yield rainfall(110 if weather == "storm" else 60)


@cache
def weather_scene(weather: Icon, low_ink: bool = False) -> Drawing:
    """A supercar in the weather that this pictogram stands for; under cloud, if it stands for none."""
    return illustration(WIDTH, HEIGHT, _weather(weather), "The weather at the circuit", low_ink)
