"""The illustrations on cards, 60 x 32: events, movement types and weather."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from generator.components.art.hulls import View
from generator.components.art.incidents import COBALT, INCIDENTS, LEMON, SCARLET, WHITE
from generator.components.art.line_art import illustration
from generator.components.art.props import arrow, racer, smoke, streaks
from generator.components.art.scenery import (
    DAY, DUSK, GREY, HEIGHT, STORM, WIDTH, cloud, countryside, lightning, rainfall, sky, speedway, sun,
)  # fmt: skip
from generator.components.look import GREEN, MIST
from generator.drawing.shapes import Drawing, Rect, Shape
from generator.model.icons import Icon, Scene

if TYPE_CHECKING:
    from generator.model.thunder_alley.game import MovementId

RIVAL = ("#c9ced6", "")  # cars that only come along are unpainted, as they are hollow in the pictograms


@cache
def scene(name: Scene, low_ink: bool = False) -> Drawing:
    return illustration(WIDTH, HEIGHT, INCIDENTS[name](), name.replace("-", " ").capitalize(), low_ink)


def _movement(movement: MovementId) -> Iterator[Shape]:
    if movement == "solo":
        yield speedway(DUSK, 15)
        yield streaks(Rect(-2, 13, 22, 11), count=6)
        yield racer(SCARLET, (34, 23), 1, View(-30))
    elif movement == "draft":
        yield speedway(DAY, 15)
        yield racer(RIVAL, (9, 18), 0.42, View(-30))
        yield racer(COBALT, (25.5, 21.5), 0.6, View(-30))
        yield racer(RIVAL, (46, 26), 0.62, View(-30))
    elif movement == "pursuit":
        yield speedway(STORM, 14)
        yield racer(RIVAL, (47, 18.5), 0.56, View(32))
        yield racer(LEMON, (22, 24), 0.88, View(32))
    else:
        yield speedway(GREY, 13, 6.5)
        yield racer(RIVAL, (6, 16), 0.34, View(-14))
        yield racer(RIVAL, (19, 18.5), 0.48, View(-38))
        yield arrow("M3 20Q12 21 15 24T25 27", (25, 27), 95)
        yield racer((GREEN, "1"), (41, 24), 0.8, View(-40))


@cache
def movement_scene(movement: MovementId, low_ink: bool = False) -> Drawing:
    return illustration(WIDTH, HEIGHT, _movement(movement), f"A {movement} move", low_ink)


def _weather(weather: Icon) -> Iterator[Shape]:
    raining = weather in ("wet", "storm")
    colours = DAY if weather == "dry" else STORM if raining else GREY
    yield sky(colours, 20)
    if weather == "dry":
        yield sun((46, 8.5), 5)
    yield countryside(colours, 20)
    if weather == "storm":
        yield lightning((51, 6), 1)
    if weather != "dry":
        yield cloud((12, 10), 0.9, "#8e99ab")
        yield cloud((46, 9), 0.95, MIST)
    yield smoke((18, 23, 2), (2, 20, 4.4), "#d7e8f8") if raining else streaks(Rect(-2, 17, 18, 8))
    yield racer(
        LEMON if raining else SCARLET if weather == "dry" else WHITE, (31, 25), 0.92, View(-30), 0, "supercar"
    )
    if raining:
        yield rainfall(110 if weather == "storm" else 60)


@cache
def weather_scene(weather: Icon, low_ink: bool = False) -> Drawing:
    """A supercar in the weather that this pictogram stands for; under cloud, if it stands for none."""
    return illustration(WIDTH, HEIGHT, _weather(weather), "The weather at the circuit", low_ink)
