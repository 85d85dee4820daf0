"""What stands behind the action: skies, stands, walls and road."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from generator.art.colours import mix
from generator.art.pen import box, outlined, oval, polar, polygon, shade, solid, stroke, trail
from generator.art.theme import BLUE, CREAM, GRASS, INK, MIST, PAPER, RED, YELLOW
from generator.drawing.shapes import Group, Path, Point, Rect, Shape, Style, at

WIDTH, HEIGHT = 60.0, 32.0
ROAD = "#6b7380"
NAVY = "#1b2745"

DAY = ("#58aee4", "#bfe3f5")
DUSK = ("#e8502a", "#ffc94d")
GREY = ("#7f8da3", "#d3dae3")
STORM = ("#222c47", "#5d7194")


def wash(area: Rect, colours: tuple[str, str], bands: int = 5) -> Shape:
    """One colour fading to another from top to bottom, in the flat bands of a screen print."""
    step = area.height / bands
    tones = (Style(fill=mix(*colours, n / (bands - 1))) for n in range(bands))
    return Group(
        tuple(
            Rect(area.x, area.y + n * step, area.width, area.height - n * step, tone)
            for n, tone in enumerate(tones)
        )
    )


def sky(colours: tuple[str, str], horizon: float) -> Shape:
    return wash(Rect(0, 0, WIDTH, horizon + 1), colours)


def beams(place: Point, reach: float, colour: str, opacity: float = 0.22) -> Shape:
    wedges = (
        polygon([place, polar(*place, reach, a), polar(*place, reach, a + 10)]) for a in range(5, 360, 20)
    )
    return shade("".join(wedges), colour, opacity)


def sunburst(colour: str, place: Point) -> Shape:
    return Group((Rect(0, 0, WIDTH, HEIGHT, Style(fill=colour)), beams(place, 80, PAPER)))


def road(top: float, colour: str = ROAD) -> Shape:
    chance = Random(3)
    grain = "".join(
        polygon([(x, y), (x + 26, y - 0.16), (x + 26, y + 0.16)])
        for x, y in ((chance.uniform(-14, 46), top + (HEIGHT - top) * (n + 0.6) / 7) for n in range(7))
    )
    asphalt = wash(Rect(0, top, WIDTH, HEIGHT - top), (mix(colour, PAPER, 0.14), mix(colour, INK, 0.16)), 4)
    return Group((asphalt, shade(grain, PAPER, 0.2), stroke(f"M0 {top}H{WIDTH}", INK, 0.15)))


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


def wall(area: Rect, colour: str = RED) -> Shape:
    """White concrete, with slanted blocks of colour."""
    top, foot, step = area.y, area.y + area.height, area.height * 5
    blocks = "".join(
        polygon([(x, foot), (x + step * 0.12, top), (x + step * 0.55, top), (x + step * 0.43, foot)])
        for x in (area.x + n * step for n in range(int(area.width / step) + 1))
    )
    return Group((solid(box(area.x, top, area.width, area.height), PAPER), shade(blocks, colour, 0.95)))


def fence(top: float, foot: float) -> Shape:
    posts = "".join(f"M{x} {foot}V{top + 1.6}l1.2-1.6" for x in range(3, int(WIDTH), 9))
    wires = "".join(f"M0 {top + 1.6 + (foot - top - 1.6) * n / 3:.2f}H{WIDTH}" for n in range(3))
    return Group((stroke(wires, MIST, 0.12), stroke(posts, MIST, 0.4)))


def speedway(colours: tuple[str, str], horizon: float = 16, stand: float = 7.5) -> Shape:
    """The view across the track to the main stand."""
    foot = horizon - 2.2
    stands = grandstand(Rect(-2, foot - stand, WIDTH + 4, stand), mix(NAVY, colours[0], 0.18))
    return Group((sky(colours, horizon), stands, wall(Rect(-1, foot, WIDTH + 2, 2.2)), road(horizon)))


def hills(left: float, width: float, foot: float, peaks: Sequence[float], colour: str) -> Shape:
    step = width / (len(peaks) - 1)
    ridge = [(left + n * step, foot - peak) for n, peak in enumerate(peaks)]
    return solid(polygon([(left, foot + 1), *ridge, (left + width, foot + 1)]), colour)


def countryside(colours: tuple[str, str], horizon: float) -> Shape:
    """Hills and a barrier. It leaves the sky to the caller, who may hang a sun there first."""
    far, near = (mix(colours[1], NAVY, share) for share in (0.3, 0.55))
    return Group(
        (
            hills(-1, WIDTH + 2, horizon, (4, 7, 5, 8.5, 5.5, 6.5, 3.5, 5, 7.5, 5), far),
            hills(-1, WIDTH + 2, horizon, (4.5, 3, 4.4, 2.6, 3.8, 2.5, 4.2), near),
            wall(Rect(-1, horizon - 1.4, WIDTH + 2, 1.4)),
            road(horizon, mix(ROAD, colours[0], 0.12)),
        )
    )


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


def sun(place: Point, radius: float, colour: str = YELLOW) -> Shape:
    halo = (shade(oval(*place, radius * spread), PAPER, 0.2) for spread in (1.7, 1.32))
    return Group((*halo, solid(oval(*place, radius), colour)))


def cloud(place: Point, size: float, colour: str = PAPER) -> Shape:
    """About 24 x `size` wide, on a flat base."""
    heap = "M-10 0A2.6 2.6 0 0 1-9-5.1A4 4 0 0 1-3.4-7.2A5 5 0 0 1 5.6-5.8A3 3 0 0 1 9.6-3.9A2 2 0 0 1 10 0Z"
    belly = "M-10 0Q-12-.6-12.1-2Q-6-.6-2-2.4Q4-.8 11.7-1.8Q11.5-.3 10 0Z"
    return Group((solid(heap, colour), shade(belly, NAVY, 0.2)), at(*place, size))


def rainfall(count: int, colour: str = "#cfe4fa") -> Shape:
    chance = Random(count)
    drops = (((WIDTH + 2) * (n + chance.random()) / count, (n * 12.3) % HEIGHT - 1) for n in range(count))
    return stroke("".join(trail([(x, y), (x - 1.3, y + 3)]) for x, y in drops), colour, 0.22)


def lightning(place: Point, size: float) -> Shape:
    bolt = "M0 0H3.4L1 4.4H3.4L-3.2 13L-.8 6.4H-3Z"
    return Group((outlined(bolt, YELLOW, PAPER, 0.25),), at(*place, size))
