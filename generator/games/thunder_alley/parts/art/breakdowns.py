"""Pictures of mechanical trouble, each a list of props from back to front in a frame of 60 x 32."""

from __future__ import annotations

from collections.abc import Callable

from generator.art.pen import outlined, oval, shade, solid, stroke
from generator.art.theme import INK, MIST, PAPER, RED, YELLOW
from generator.drawing.shapes import Rect, Shape
from generator.games.thunder_alley.parts.art.props import (
    ORANGE,
    SOOT,
    bang,
    dial,
    fire,
    part,
    racer,
    shards,
    skid,
    sparks,
    wheel,
)
from generator.games.thunder_alley.parts.art.speedway import speedway, sunburst
from generator.model.icons import Scene
from generator.racing.art.hulls import View
from generator.racing.art.numerals import numerals
from generator.racing.art.props import COBALT, LEMON, PINK, SCARLET, VIOLET, WHITE, smoke
from generator.racing.art.scenery import DAY, road

LAVENDER = "#a58fd6"


def blown_engine() -> list[Shape]:
    return [
        sunburst(ORANGE, (44, 15)),
        road(22),
        smoke((38, 13, 2.5), (2, 5, 9), SOOT, -2),
        racer(COBALT, (29, 25), 1.02, View(-28)),
        fire((42, 20.6), 1.25, 8),
        part("piston", (50.5, 7.5), 7.5, 35),
        shards(Rect(47, 12, 9, 5), 4, MIST, 0.7),
    ]


def blown_tire() -> list[Shape]:
    return [
        speedway(DAY),
        skid("M-2 22Q6 26 12 23.5T24 25", (0, 2.2), 0.8),
        racer(LEMON, (23, 24.4), 0.96, View(-14), 3),
        bang((35, 24.4), 6.4),
        stroke("M39 19Q41 13 45 11M41 22Q43 18 46 17", PAPER, 0.4),
        shards(Rect(38, 22, 16, 7), 7, INK, 1.5),
        wheel((50.5, 11), 6.2, 22),
    ]


def blown_transmission() -> list[Shape]:
    return [
        sunburst(LAVENDER, (24, 20)),
        road(19),
        solid("M30 24C20 23 16 25 9 25.5S-2 28 3 29.6S12 28 17 28.6S30 27 30 24Z", INK),
        smoke((27, 19, 2.6), (5, 11, 7)),
        racer(SCARLET, (40, 22.5), 0.88, View(38)),
        bang((27.5, 23.5), 5),
        part("gear", (17, 19.5), 9.5, 10, YELLOW),
        part("gear", (7, 22), 6, 30),
        part("gear", (22, 8.5), 6),
        shards(Rect(8, 8, 10, 7), 4, MIST, 0.8),
    ]


def engine_damage() -> list[Shape]:
    return [
        sunburst("#f6a04d", (45, 13)),
        road(21),
        dial((45.5, 13), 10, 66, (35, 80), "piston"),
        racer(VIOLET, (22, 25.5), 0.84, View(-32)),
        smoke((31, 18.5, 1), (14, 5, 3.6), PAPER, -3),
        solid(oval(33, 29.4, 3, 0.5) + oval(27, 30, 1.2, 0.3), INK),
    ]


def fuel_miscalculation() -> list[Shape]:
    return [
        sunburst("#55b877", (14, 15)),
        road(22),
        dial((15.5, 15), 11, -78, (-80, -45), "fuel-can"),
        numerals("E", 8.8, 18.8, 3, RED),
        numerals("F", 22.2, 18.8, 3, INK),
        racer(LEMON, (42, 24), 0.68, View(24)),
        smoke((29, 24.5, 0.9), (27, 25.5, 1.3)),
        smoke((25, 28, 1.3), (22, 28, 1.8)),
        part("fuel-can", (44, 8.5), 8.5, -115, RED),
        outlined("M41 13.6q1.3 1.7 0 2.2q-1.3-.5 0-2.2Z", YELLOW, INK, 0.15),
    ]


def gear_box_damage() -> list[Shape]:
    return [
        sunburst("#5a4795", (44, 13)),
        part("gear", (35, 9), 15, 12, LAVENDER),
        part("gear", (50, 16), 19, 3),
        stroke("M52 7.5L50.4 10.4L52.2 11.4L51 13.4", INK, 0.5),
        road(24),
        bang((42, 11.5), 4),
        shards(Rect(41, 2.5, 8, 3), 3, MIST, 1.2),
        racer(WHITE, (21, 26), 0.86, View(-24)),
    ]


def its_getting_worse() -> list[Shape]:
    return [
        sunburst("#4f9be0", (44, 16)),
        road(22),
        racer(PINK, (24, 24), 0.9, View(-20, roll=4), -9),
        shade(oval(24, 28, 19, 1.4), INK, 0.4),
        sparks((9, 26.5), 11, (250, 320), 9),
        stroke("M13 10q2-3 5-3.4M11 8q2.4-3.4 6-4M31 7q3 0 5 2M32 4.6q3.6 0 6 2.6", PAPER, 0.5),
        stroke("M37 26Q43 27 45 20", PAPER, 0.4),
        part("spring", (49.5, 12), 12, 28, YELLOW),
    ]


BREAKDOWNS: dict[Scene, Callable[[], list[Shape]]] = {
    "blown-engine": blown_engine,
    "blown-tire": blown_tire,
    "blown-transmission": blown_transmission,
    "engine-damage": engine_damage,
    "fuel-miscalculation": fuel_miscalculation,
    "gear-box-damage": gear_box_damage,
    "its-getting-worse": its_getting_worse,
}
