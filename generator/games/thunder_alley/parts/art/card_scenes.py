"""A picture for each design of Race card, as a list of props from back to front in a frame of 60 x 32."""

from __future__ import annotations

from collections.abc import Callable

from generator.art.pen import box, outlined, oval, shade, solid, stroke
from generator.art.theme import BLUE, INK, MIST, NAVY, PAPER, RED, STEEL, YELLOW
from generator.drawing.shapes import Group, Path, Rect, Shape, Style, at
from generator.games.thunder_alley.parts.art.overhead_scenes import (
    follow_the_leader,
    outside_line,
    oversteer,
    slingshot,
    understeer,
    working_the_pack,
)
from generator.games.thunder_alley.parts.art.props import (
    ORANGE,
    RIVAL,
    SOOT,
    arrow,
    bang,
    dial,
    fire,
    part,
    racer,
    sparks,
)
from generator.games.thunder_alley.parts.art.speedway import (
    speedway,
    straight_ahead,
    sunburst,
)
from generator.racing.art.hulls import View
from generator.racing.art.numerals import numerals
from generator.racing.art.props import COBALT, LEMON, LIME, PINK, SCARLET, VIOLET, WHITE, smoke, streaks
from generator.racing.art.scenery import (
    DAY,
    DUSK,
    GREY,
    HEIGHT,
    STORM,
    WIDTH,
    cloud,
    hills,
    lightning,
    road,
    sky,
    sun,
    wall,
    wash,
)

SIDE_ON, HEAD_ON, FROM_BEHIND = View(0, 6), View(-90, 9, distance=70), View(90, 12, distance=70)


def rubbin_is_racin() -> list[Shape]:
    return [
        sunburst(ORANGE, (30, 16)),
        road(19),
        racer(COBALT, (16, 23.5), 1.12, View(-80, 9, distance=70), 5),
        racer(LEMON, (44, 23.5), 1.12, View(-100, 9, distance=70), -5),
        sparks((30, 20), 17, (-42, 42), 18),
        bang((30, 20), 4.2),
    ]


def teamwork() -> list[Shape]:
    return [
        sunburst("#1f9d62", (30, 9)),
        road(20),
        arrow("M15 15Q18 6 29 6Q39 6 42 11", (42, 11), 150),
        racer((PAPER, "2"), (16, 25.5), 0.66, View(-12)),
        racer((PAPER, "1"), (42, 26.5), 0.68, View(-12)),
        part("helmet", (29, 12.5), 8, 0, YELLOW),
    ]


def riding_the_draft() -> list[Shape]:
    flow = "".join(
        f"M62 {y + 7}C55 {y + 7} 52 {y} 43 {y}H14C8 {y} 5 {y + 3} -2 {y + 3}" for y in (4, 7.5, 11, 14.5)
    )
    return [
        wash(Rect(0, 0, WIDTH, 25), (NAVY, BLUE)),
        road(23),
        stroke(flow, "#9fdcff", 0.55),
        racer(LIME, (17, 26), 0.62, SIDE_ON),
        racer(RIVAL, (42.5, 26), 0.62, SIDE_ON),
    ]


def clean_air() -> list[Shape]:
    return [
        sky(DAY, 22),
        sun((50, 7), 3.4),
        cloud((13, 10), 0.7),
        cloud((35, 7), 0.4),
        hills(-1, 62, 22, (3, 5.5, 3.5, 6, 4, 2.5, 5), "#6fb36a"),
        wall(Rect(-1, 20.6, 62, 1.4), BLUE),
        road(22),
        racer(WHITE, (20, 27), 0.66, View(-14)),
        arrow("M31 20Q42 10 52 23", (52, 23), 145),
    ]


def chasing_the_race() -> list[Shape]:
    return [
        straight_ahead(DUSK, (44, 12)),
        racer(RIVAL, (45, 14.6), 0.2, FROM_BEHIND),
        racer(RIVAL, (41, 16.6), 0.3, FROM_BEHIND),
        racer(VIOLET, (23, 24.5), 0.92, View(62, 12, distance=70)),
    ]


def making_a_move() -> list[Shape]:
    return [
        speedway(DAY, 15, 6.5),
        racer(RIVAL, (8, 17.5), 0.32, View(-14)),
        racer(RIVAL, (20, 19.5), 0.46, View(-38)),
        arrow("M6 22Q13 22 16 25Q19 28 25 28", (25, 28), 92),
        racer(SCARLET, (39.5, 25), 0.78, View(-40)),
    ]


def watch_the_gauge() -> list[Shape]:
    return [
        straight_ahead(DAY, (20, 8)),
        racer(LEMON, (19, 14), 0.55, FROM_BEHIND),
        outlined("M-1 21Q30 15 61 19V33H-1Z", SOOT, INK, 0.4),
        stroke("M3 34A15 13 0 0 1 31 34", INK, 2.6),
        stroke("M15.6 25.6H18.4", YELLOW, 2),
        dial((44, 18), 10.5, -38, (-80, -50), "fuel-can"),
    ]


def staying_with_the_pack() -> list[Shape]:
    return [
        straight_ahead(GREY, (30, 6)),
        *(racer(RIVAL, (x, 14), 0.46, FROM_BEHIND) for x in (24.5, 35.5)),
        racer(RIVAL, (12, 21.5), 0.7, View(78, 12, distance=70)),
        racer(RIVAL, (48, 21.5), 0.7, View(102, 12, distance=70)),
        racer(COBALT, (30, 23.5), 0.85, FROM_BEHIND),
    ]


def dirty_air() -> list[Shape]:
    curl = "M9 0H0C-4 0-4-5-1-5C1.4-5 1.4-2.2-.6-2.4"
    eddies = ((33, 13, 1, 0), (21, 9, 0.9, -8), (9, 14, 0.8, 6), (43, 8, 0.7, 0))
    return [
        sky(("#8a6f4d", "#e3cfa3"), 21),
        road(21),
        racer(RIVAL, (52, 23.5), 0.56, SIDE_ON),
        smoke((40, 20, 1.8), (22, 15, 5), "#bfa77c"),
        *(Group((stroke(curl, PAPER, 0.7),), at(*eddy)) for eddy in eddies),
        racer(LIME, (20, 27), 0.76, View(-8), -3),
    ]


def set_the_pace() -> list[Shape]:
    return [
        sunburst(BLUE, (46, 12)),
        road(21),
        outlined(oval(46, 13, 10), PAPER, INK, 0.4),
        part("stopwatch", (46, 12.8), 15, 10, RED),
        racer(RIVAL, (7, 22.5), 0.42, View(-38)),
        racer(LEMON, (26, 26), 0.78, View(-30)),
    ]


def top_gear() -> list[Shape]:
    gate = "M7 12V26M14 12V26M21 12V26M7 19H21"
    return [
        sunburst("#12909c", (21, 10)),
        road(22),
        outlined(box(2.5, 8, 23, 22), MIST, INK, 0.4),
        stroke(gate, INK, 2.2),
        stroke("M21 13L22.5 8", STEEL, 1.6),
        outlined(oval(23, 7.4, 4.4), RED, INK, 0.35),
        numerals("5", 23, 7.4, 5, PAPER),
        racer(WHITE, (42, 25.5), 0.74, View(-42)),
    ]


def floor_it() -> list[Shape]:
    return [
        sunburst(RED, (36, 17)),
        road(22),
        smoke((24, 26, 2), (3, 24, 4.6)),
        fire((18, 21.5), 1.35, -62),
        racer(("#2b303a", "7"), (37, 24.5), 0.95, View(-10, 8), -8),
    ]


def fast_pace() -> list[Shape]:
    return [
        speedway(STORM, 17, 9),
        streaks(Rect(-8, 4, 70, 13), YELLOW, 4),
        streaks(Rect(-4, 19, 20, 9), PAPER, 6),
        racer(RIVAL, (49, 21.5), 0.5, View(32)),
        racer((ORANGE, "8"), (27, 26), 0.84, View(32)),
    ]


def charge() -> list[Shape]:
    return [
        sunburst("#4f2a8f", (30, 17)),
        road(21),
        lightning((9, 3), 1.3),
        lightning((51, 3), 1.3),
        racer(LEMON, (30, 22.5), 1.4, HEAD_ON),
    ]


def out_in_front() -> list[Shape]:
    glass = Rect(7, 7, 46, 18, radius=5)
    behind = (
        straight_ahead(DAY, (30, 14)),
        *(
            racer(livery, (x, y), size, HEAD_ON)
            for livery, x, y, size in ((RIVAL, 21, 19, 0.36), (RIVAL, 39, 19, 0.36), (COBALT, 30, 21, 0.5))
        ),
    )
    return [
        sky(DAY, HEIGHT),
        stroke("M30-1V6", INK, 3),
        solid("M12 5.5H48q6.5 0 6.5 6.5v8q0 6.5-6.5 6.5H12q-6.5 0-6.5-6.5v-8q0-6.5 6.5-6.5Z", INK),
        Group(behind, clip=glass),
        shade("M41 7H46L38 25H33Z", PAPER, 0.18),
    ]


def inside_line() -> list[Shape]:
    edge = "M-2 21Q30 22 62 34"
    return [
        sky(DUSK, 11),
        wall(Rect(-1, 9, 62, 2), BLUE),
        road(11),
        solid(edge + "H-2Z", "#5aa856"),
        stroke(edge, PAPER, 2.4),
        Path(edge, Style(stroke=RED, width=2.4, dash=(4, 4))),
        racer(RIVAL, (12, 17.5), 0.5, View(-26, 20), 2),
        racer(PINK, (37, 22), 0.8, View(-26, 20), 5),
    ]


CARD_SCENES: dict[str, Callable[[], list[Shape]]] = {
    draw.__name__.replace("_", "-"): draw
    for draw in (
        *(rubbin_is_racin, teamwork, riding_the_draft, clean_air, working_the_pack, chasing_the_race),
        *(oversteer, making_a_move, watch_the_gauge, staying_with_the_pack, dirty_air, set_the_pace),
        *(top_gear, follow_the_leader, floor_it, fast_pace, charge, slingshot, out_in_front),
        *(outside_line, inside_line, understeer),
    )
}
