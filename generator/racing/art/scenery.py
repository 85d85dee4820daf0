"""What stands behind the action: skies, hills, walls and road."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from generator.art.colours import mix
from generator.art.pen import box, outlined, oval, polygon, shade, solid, stroke, trail
from generator.art.theme import INK, NAVY, PAPER, RED, YELLOW
from generator.drawing.shapes import Group, Point, Rect, Shape, Style, at

WIDTH, HEIGHT = 60.0, 32.0
ROAD = "#6b7380"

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


def road(top: float, colour: str = ROAD) -> Shape:
    chance = Random(3)
    grain = "".join(
        polygon([(x, y), (x + 26, y - 0.16), (x + 26, y + 0.16)])
        for x, y in ((chance.uniform(-14, 46), top + (HEIGHT - top) * (n + 0.6) / 7) for n in range(7))
    )
    asphalt = wash(Rect(0, top, WIDTH, HEIGHT - top), (mix(colour, PAPER, 0.14), mix(colour, INK, 0.16)), 4)
    return Group((asphalt, shade(grain, PAPER, 0.2), stroke(f"M0 {top}H{WIDTH}", INK, 0.15)))


def wall(area: Rect, colour: str = RED) -> Shape:
    """White concrete, with slanted blocks of colour."""
    top, foot, step = area.y, area.y + area.height, area.height * 5
    blocks = "".join(
        polygon([(x, foot), (x + step * 0.12, top), (x + step * 0.55, top), (x + step * 0.43, foot)])
        for x in (area.x + n * step for n in range(int(area.width / step) + 1))
    )
    return Group((solid(box(area.x, top, area.width, area.height), PAPER), shade(blocks, colour, 0.95)))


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
