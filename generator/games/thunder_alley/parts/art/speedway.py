"""The backdrops of an oval: stands, fences and banking."""

from __future__ import annotations

from random import Random

from generator.art.colours import mix
from generator.art.pen import box, polar, polygon, shade, solid, stroke, trail
from generator.art.theme import BLUE, CREAM, GRASS, INK, MIST, NAVY, PAPER, RED, YELLOW
from generator.drawing.shapes import Group, Path, Point, Rect, Shape, Style
from generator.racing.art.scenery import HEIGHT, ROAD, WIDTH, road, sky, wall, wash


def beams(place: Point, reach: float, colour: str, opacity: float = 0.22) -> Shape:
    wedges = (
        polygon([place, polar(*place, reach, a), polar(*place, reach, a + 10)]) for a in range(5, 360, 20)
    )
    return shade("".join(wedges), colour, opacity)


def sunburst(colour: str, place: Point) -> Shape:
    return Group((Rect(0, 0, WIDTH, HEIGHT, Style(fill=colour)), beams(place, 80, PAPER)))


def grandstand(area: Rect, tone: str = NAVY, seat: float = 1) -> Shape:
    """A roof on pillars over rows of spectators, each a dot in a dashed line."""
    chance = Random(5)
    left, right, roof = area.x, area.x + area.width, seat * 1.1
    rows = [area.y + roof + seat * (n + 1) for n in range(int((area.height - roof) / seat))]
    crowd = (
        Path(
            "".join(
                trail([(left + seat * (0.5 + chance.randrange(7) * 0.8), y), (right - seat / 2, y)])
                for y in rows
            ),
            Style(
                stroke=mix(shirt, tone, 0.55),
                width=seat * 0.62,
                dash=(0.01, seat * gap),
                rounded=True,
                opacity=0.95,
            ),
        )
        for shirt, gap in ((BLUE, 0.8), (CREAM, 1.6), (RED, 2.4), (YELLOW, 4))
    )
    posts = [left + seat * (4 + 11 * n) for n in range(int(area.width / seat / 11 + 0.7))]
    pennants = "".join(
        polygon([(x, area.y - seat * 2.2), (x - seat * 2, area.y - seat * 1.6), (x, area.y - seat)])
        for x in posts
    )
    return Group(
        (
            Rect(left, area.y, area.width, area.height, Style(fill=tone)),
            *crowd,
            stroke(
                "".join(trail([(x, area.y - seat * 2.2), (x, area.y + area.height)]) for x in posts),
                tone,
                seat * 0.22,
            ),
            solid(pennants, RED),
            solid(box(left - seat, area.y, area.width + 2 * seat, roof * 0.7), mix(tone, PAPER, 0.75)),
        )
    )


def fence(top: float, foot: float) -> Shape:
    posts = "".join(f"M{x} {foot}V{top + 1.6}l1.2-1.6" for x in range(3, int(WIDTH), 9))
    wires = "".join(f"M0 {top + 1.6 + (foot - top - 1.6) * n / 3:.2f}H{WIDTH}" for n in range(3))
    return Group((stroke(wires, MIST, 0.12), stroke(posts, MIST, 0.4)))


def speedway(colours: tuple[str, str], horizon: float = 16, stand: float = 7.5) -> Shape:
    """The view across the track to the main stand."""
    foot = horizon - 2.2
    stands = grandstand(Rect(-2, foot - stand, WIDTH + 4, stand), mix(NAVY, colours[0], 0.18))
    return Group((sky(colours, horizon), stands, wall(Rect(-1, foot, WIDTH + 2, 2.2)), road(horizon)))


def banking() -> Shape:
    """A left-hand turn from above, with the wall on its right and the infield at the top left."""
    inside, outside = "M-2 13C14 13 27 8 29-2", "M14 37C44 35 60 20 59-2"
    return Group(
        (
            wash(Rect(0, 0, WIDTH, HEIGHT), (mix(ROAD, PAPER, 0.2), ROAD)),
            solid(inside + "H-2Z", mix(GRASS, "#3f9b4b", 0.55)),
            stroke(inside, PAPER, 1.7),
            Path(inside, Style(stroke=RED, width=1.7, dash=(2.6, 2.6))),
            Path("M-2 26C24 26 44 16 44.5-2", Style(stroke=MIST, width=0.35, dash=(3, 2.6))),
            solid(outside + "H64V37Z", NAVY),
            stroke(outside, PAPER, 2.4),
            Path(outside, Style(stroke=BLUE, width=2.4, dash=(4, 6))),
        )
    )


def lanes(infield: float = 0, outfield: float = 0) -> Shape:
    """A straight from above, with so much grass along the top, or of the wall and beyond along the foot."""
    kerb, barrier = f"M-1 {infield}H61", f"M-1 {HEIGHT - outfield}H61"
    shapes: list[Shape] = [
        wash(Rect(0, 0, WIDTH, HEIGHT), (mix(ROAD, PAPER, 0.1), mix(ROAD, INK, 0.2))),
        Path("M-1 11.7H61M-1 21.3H61", Style(stroke=MIST, width=0.35, dash=(3, 2.6))),
    ]
    if infield:
        shapes += [solid(kerb + "V-1H-1Z", mix(GRASS, "#3f9b4b", 0.55)), stroke(kerb, PAPER, 1.7)]
        shapes.append(Path(kerb, Style(stroke=RED, width=1.7, dash=(2.6, 2.6))))
    if outfield:
        shapes += [solid(barrier + "V33H-1Z", NAVY), stroke(barrier, PAPER, 2.4)]
        shapes.append(Path(barrier, Style(stroke=BLUE, width=2.4, dash=(4, 6))))
    return Group(tuple(shapes))


def straight_ahead(colours: tuple[str, str], far: Point) -> Shape:
    """Down the track, which narrows to a point on the horizon."""
    x, horizon = far

    def wedge(left: float, right: float, foot: float = HEIGHT + 1) -> str:
        return polygon([far, (x + left, foot), (x + right, foot)])

    return Group(
        (
            sky(colours, horizon),
            Rect(0, horizon, WIDTH, HEIGHT - horizon, Style(fill=mix(GRASS, "#3f9b4b", 0.55))),
            solid(polygon([far, (x + 70, horizon - 12), (x + 70, horizon + 14)]), NAVY),
            solid(wedge(-76, 110), PAPER),
            solid(wedge(-68, 84), ROAD),
            shade(wedge(-19, -17.5) + wedge(17.5, 19), PAPER, 0.7),
        )
    )
