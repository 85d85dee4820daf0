"""The Race cards' pictures that look down on the track, in a frame of 60 x 32."""

from __future__ import annotations

from generator.art.pen import stroke
from generator.art.theme import BLUE, PAPER, RED, YELLOW
from generator.drawing.shapes import Path, Rect, Shape, Style
from generator.games.thunder_alley.parts.art.props import ORANGE, RIVAL, arrow, from_above, skid
from generator.games.thunder_alley.parts.art.speedway import banking, lanes
from generator.racing.art.props import smoke, streaks


def working_the_pack() -> list[Shape]:
    others = ((7, 6.5), (54, 6.5), (40, 16.5), (6, 26.5), (53, 26.5))
    return [
        lanes(),
        *(from_above(RIVAL[0], place, 0.62) for place in others),
        arrow("M20 10.5Q29 1.5 38 9", (38, 9), 130),
        arrow("M40 22.5Q31 31.5 22 24", (22, 24), -50, PAPER),
        from_above(RED, (21, 16.5), 0.74),
    ]


def oversteer() -> list[Shape]:
    return [
        lanes(infield=7),
        skid("M-2 17C10 17 17 23 25 22", (1.5, 5.5), 1.3),
        smoke((24, 25, 1.8), (6, 23, 3.6)),
        from_above("#ee6fa8", (33, 19), 1, -32),
        arrow("M49 23V12", (49, 12), 0),
    ]


def follow_the_leader() -> list[Shape]:
    return [
        lanes(),
        stroke("M-2 26H8C22 26 24 8 38 8H62", YELLOW, 1.1),
        from_above(RIVAL[0], (42, 25.5), 0.62),
        from_above(BLUE, (8, 25.5), 0.62, -6),
        from_above(BLUE, (23, 17), 0.62, -46),
        from_above(YELLOW, (41, 8.4), 0.74, -4),
    ]


def slingshot() -> list[Shape]:
    return [
        lanes(),
        from_above(RIVAL[0], (33, 25), 0.8),
        streaks(Rect(-2, 21, 14, 8)),
        arrow("M4 25H11C20 25 20 13 27 11", (27, 11), 72),
        from_above(ORANGE, (43, 9.5), 0.98, -7),
    ]


def outside_line() -> list[Shape]:
    return [
        banking(),
        from_above(RIVAL[0], (24, 15.5), 0.55, -26),
        arrow("M47 17Q51 12 52 6", (52, 6), 8),
        from_above(RIVAL[0], (18, 28.4), 0.62, -10),
        from_above("#1f9d62", (36.5, 22.8), 0.76, -32),
    ]


def understeer() -> list[Shape]:
    return [
        lanes(outfield=6),
        Path("M4 14Q30 15 44 1", Style(stroke=PAPER, width=0.7, dash=(2, 1.6))),
        skid("M-2 9Q12 9 23 12", (-1, 6), 1.2),
        smoke((38, 10.5, 1.4), (26, 6, 2.6)),
        from_above(BLUE, (32, 16.5), 1, 16),
        arrow("M51 10V21", (51, 21), 180),
    ]
