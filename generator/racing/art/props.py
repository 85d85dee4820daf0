"""What any racing scene has: cars, smoke and speed lines."""

from __future__ import annotations

from random import Random

from generator.art.colours import mix
from generator.art.pen import oval, polygon, solid
from generator.art.theme import BLUE, GREEN, PAPER, RED, YELLOW
from generator.drawing.shapes import Group, Path, Point, Rect, Shape, Style, at
from generator.racing.art.bodies import Body
from generator.racing.art.hulls import View
from generator.racing.art.posed import posed_car

Livery = tuple[str, str]  # a colour and a number
Puff = tuple[float, float, float]  # its middle and its radius

SCARLET, LEMON, COBALT, LIME = (RED, "3"), (YELLOW, "5"), (BLUE, "2"), (GREEN, "6")
WHITE, PINK, VIOLET = ("#f1f1ee", "1"), ("#ee6fa8", "4"), ("#7a45b5", "4")


def standing_car(body: Body, livery: Livery, place: Point, size: float, view: View, lean: float = 0) -> Shape:
    """A car 40 x `size` long, standing on `place`."""
    return Group(posed_car(body, *livery, view), at(*place, size, lean))


def smoke(start: Puff, end: Puff, colour: str = PAPER, sag: float = 0) -> Shape:
    """A billowing plume, with a shaded underside. `sag` bends its middle down."""
    chance = Random(round(start[0] * 7 + end[1]))
    puffs: list[Puff] = []
    length = abs(complex(end[0] - start[0], end[1] - start[1])) + 1
    share = 0.0
    while share <= 1:
        x, y, radius = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        y += sag * 4 * share * (1 - share)
        for side in (-0.45, 0.4):
            puffs.append(
                (
                    x + radius * chance.uniform(-0.4, 0.4),
                    y + radius * side,
                    radius * chance.uniform(0.55, 0.8),
                )
            )
        share += radius * 0.7 / length
    under = "".join(oval(x, y, radius) for x, y, radius in puffs)
    over = "".join(oval(x - radius * 0.1, y - radius * 0.16, radius * 0.8) for x, y, radius in puffs)
    return Group((solid(under, mix(colour, "#2b3550", 0.26)), Path(over, Style(fill=colour, opacity=0.95))))


def streaks(area: Rect, colour: str = PAPER, count: int = 5) -> Shape:
    """The lines that a fast car leaves behind it."""
    chance = Random(count)
    data = ""
    for n in range(count):
        y = area.y + area.height * (n + 0.5) / count
        tail, head = (area.x + area.width * chance.uniform(*share) for share in ((0, 0.4), (0.75, 1)))
        data += polygon([(tail, y), (head, y - area.height * 0.035), (head, y + area.height * 0.035)])
    return Path(data, Style(fill=colour, opacity=0.85))
