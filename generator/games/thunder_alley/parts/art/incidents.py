"""Pictures of crashes, slides and weather, each a list of props from back to front in a frame of 60 x 32."""

from __future__ import annotations

from collections.abc import Callable

from generator.art.colours import mix
from generator.art.flags import flag
from generator.art.pen import box, outlined, oval, rays, shade, solid, stroke
from generator.art.theme import BLUE, INK, MIST, NAVY, PAPER, RED, YELLOW
from generator.drawing.shapes import Group, Rect, Shape
from generator.games.thunder_alley.parts.art.props import (
    ORANGE,
    SOOT,
    arrow,
    bang,
    part,
    pellets,
    racer,
    shards,
    skid,
    sparks,
    wheel,
)
from generator.games.thunder_alley.parts.art.speedway import (
    banking,
    beams,
    fence,
    grandstand,
    speedway,
    sunburst,
)
from generator.model.icons import Scene
from generator.racing.art.hulls import View
from generator.racing.art.props import COBALT, LEMON, LIME, SCARLET, VIOLET, WHITE, smoke, streaks
from generator.racing.art.scenery import (
    DAY,
    DUSK,
    GREY,
    ROAD,
    STORM,
    cloud,
    countryside,
    rainfall,
    road,
    sky,
    sun,
    wall,
)


def brush_the_wall() -> list[Shape]:
    return [
        sky(STORM, 12),
        grandstand(Rect(-2, -1, 64, 13), NAVY, 1.5),
        fence(1, 11),
        outlined(box(-1, 11, 62, 10.5), PAPER, INK, 0.2),
        wall(Rect(-3, 11.1, 66, 1.8), BLUE),
        road(21.5),
        solid("M0 16.6L30 15.2V17.6ZM5 18.8L30 18V19.8ZM10 14.6L30 13.9V14.8Z", INK),
        bang((26, 15.5), 6),
        sparks((28, 17), 26, (245, 320), 26),
        racer(LIME, (37, 24.5), 0.88, View(-20), -2),
        sparks((23, 22), 15, (235, 275), 7),
    ]


def collision() -> list[Shape]:
    return [
        sunburst(RED, (30, 14)),
        road(19),
        skid("M-2 22L10 23", (-1, 3)),
        bang((31, 13), 13),
        racer(LEMON, (16, 23.5), 0.8, View(-12), -5),
        racer(COBALT, (42, 24), 0.86, View(-62), 9),
        bang((32, 21), 4.4),
        sparks((32, 22), 12, (130, 230), 7),
        shards(Rect(10, 4, 14, 6), 4, YELLOW, 1.4),
        shards(Rect(38, 3, 14, 7), 5, BLUE, 1.4),
    ]


def debris_caution() -> list[Shape]:
    return [
        speedway(DAY, 14, 6),
        racer(SCARLET, (7, 17.5), 0.36, View(-50)),
        racer(WHITE, (19, 19), 0.46, View(-50)),
        shade(oval(31, 28.6, 6, 1) + oval(14, 28.8, 4.6, 0.8) + oval(44, 29, 3, 0.6), INK, 0.4),
        shards(Rect(2, 22, 54, 8), 13, MIST),
        part("crumpled-panel", (31, 24.4), 9, 14, RED),
        part("spring", (14, 26), 7, 70),
        wheel((44, 26), 3, 20),
        stroke("M54.77 19.5L55.8 33", INK, 1.7),
        Group(flag("yellow-flag").shapes, (-1.96, 0.32, 0.32, 1.96, 54.7, 0.6)),
    ]


def front_end_damage() -> list[Shape]:
    bonnet = "M25.5 18.6L28 11.6L30.4 13.2L33.4 10.8L34.4 14.6L32 19.6L29.6 17Z"
    return [
        sunburst("#f2b632", (36, 19)),
        road(20),
        racer(WHITE, (52, 23.5), 0.74, View(24), 6),
        racer(SCARLET, (19.5, 25.5), 0.86, View(-8), 2),
        smoke((32, 15, 1.4), (22, 5, 3.6)),
        outlined(bonnet, RED, INK, 0.3),
        stroke("M30.4 13.2L29.6 17", INK, 0.25),
        bang((36, 21.5), 6.2),
        shards(Rect(30, 27, 14, 3), 5, RED),
    ]


def loose() -> list[Shape]:
    return [
        banking(),
        skid("M-2 21Q16 22 30 25", (2, 2.8), 0.9),
        smoke((29, 25, 2.4), (8, 25, 4.6)),
        racer(SCARLET, (33, 18.5), 0.7, View(112, 36)),
        arrow("M37 29Q46 27 48 19", (48, 19), 12),
    ]


def marbles() -> list[Shape]:
    return [
        speedway(DAY, 12, 6),
        racer(WHITE, (34, 20), 0.92, View(-36), 2),
        pellets(Rect(0, 15, 22, 8), 18, (0.3, 0.6)),
        pellets(Rect(0, 23, 60, 7.5), 42, (0.45, 1.5)),
        pellets(Rect(8, 8, 12, 8), 7, (0.4, 0.7)),
    ]


def overcast() -> list[Shape]:
    return [
        sky(GREY, 22),
        sun((43, 7), 4, mix(YELLOW, PAPER, 0.4)),
        cloud((6, 11), 0.9, MIST),
        cloud((56, 12), 0.8, MIST),
        countryside(GREY, 22),
        cloud((20, 10), 0.8, "#8e99ab"),
        cloud((37, 13.5), 1.05),
        streaks(Rect(2, 20, 16, 7)),
        racer(LIME, (32, 27.5), 0.72, View(-14, 9)),
    ]


def pileup() -> list[Shape]:
    return [
        speedway(DUSK, 17),
        smoke((28, 16, 4), (2, 9, 7), SOOT),
        smoke((36, 16, 4), (60, 11, 6)),
        bang((31, 16), 10),
        racer(LEMON, (31, 13.5), 0.62, View(-20, roll=35), -24),
        racer(LIME, (49, 22), 0.56, View(-150), 9),
        racer(COBALT, (12, 25), 0.62, View(-24), -4),
        racer(SCARLET, (35, 27), 0.64, View(-125)),
        wheel((52, 7), 2.6, 30),
        shards(Rect(14, 27, 44, 3), 9, MIST),
    ]


def rain() -> list[Shape]:
    return [
        sky(STORM, 18),
        countryside(STORM, 19),
        cloud((10, 8), 1.1, "#7485a6"),
        cloud((51, 8.5), 1.15, "#7485a6"),
        cloud((30, 6.5), 1, "#a4b2cb"),
        solid(oval(38, 29.4, 17, 1.3) + oval(9, 28, 7, 0.8), "#8fb6dd"),
        smoke((22, 23, 2), (4, 19.5, 4.6), "#d7e8f8"),
        racer(SCARLET, (36, 25.5), 0.84, View(-30)),
        rainfall(80),
    ]


def spinout() -> list[Shape]:
    return [
        speedway(DAY, 9, 6),
        skid("M-2 17C10 14 24 17 18 22S2 22 12 17S56 12 54 22S24 31 19 26", (1.5, 1.2), 0.7),
        smoke((46, 15, 2), (22, 13, 4.4), sag=-2),
        racer(VIOLET, (35, 22), 0.8, View(-142, 22)),
        smoke((45, 23, 1.6), (56, 19, 3.6), sag=2),
        arrow("M15 19Q12 29 32 29", (32, 29), 90),
    ]


def sun_on_the_track() -> list[Shape]:
    shimmer = "".join(f"M{x} 27q-1.2-1.4 0-2.8t0-2.8t0-2.8" for x in (4, 8, 52, 56))
    return [
        sky(DUSK, 22),
        beams((30, 13), 50, PAPER),
        sun((30, 13), 8.5, mix(YELLOW, PAPER, 0.55)),
        stroke(rays(30, 13, 10, 13, range(-100, 101, 20)), PAPER, 0.6),
        road(21, mix(ROAD, ORANGE, 0.3)),
        stroke(shimmer, YELLOW, 0.5),
        racer(COBALT, (30, 27), 0.8, View(-16, 9)),
    ]


def tight() -> list[Shape]:
    return [
        banking(),
        skid("M-2 20L22 20", (0, 4), 0.9),
        arrow("M17 16Q33 14 36 6", (36, 6), 18, PAPER),
        racer(LEMON, (35, 23), 0.72, View(4, 30)),
        smoke((43, 26, 1.2), (30, 29, 2.6)),
        stroke(rays(49, 19, 3, 6, (10, 45, 80)), YELLOW, 0.7),
    ]


def pack() -> list[Shape]:
    view = View(-44, 11)
    return [
        speedway(DAY, 13, 6.5),
        racer(LIME, (5, 16), 0.36, view),
        racer(WHITE, (30, 17), 0.44, view),
        racer(LEMON, (14, 21), 0.55, view),
        racer(COBALT, (47, 21), 0.62, view),
        racer(SCARLET, (29, 26.5), 0.78, view),
    ]


INCIDENTS: dict[Scene, Callable[[], list[Shape]]] = {
    "brush-the-wall": brush_the_wall,
    "collision": collision,
    "debris-caution": debris_caution,
    "front-end-damage": front_end_damage,
    "loose": loose,
    "marbles": marbles,
    "overcast": overcast,
    "pileup": pileup,
    "rain": rain,
    "spinout": spinout,
    "sun-on-the-track": sun_on_the_track,
    "tight": tight,
    "pack": pack,
}
