"""The things that stand round a circuit, seen from above. Each is drawn about its own middle."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import cos, sin, tau
from random import Random

from generator.art.colours import mix
from generator.art.pen import areas, between, curves, lines, moved
from generator.art.theme import BLUE, CREAM, INK, MIST, PAPER, RED, STEEL, YELLOW
from generator.drawing.shapes import Circle, Drawing, Group, Path, Point, Rect, Shape, Style, at

SHADOW = Style("#23301c", opacity=0.22)
CROWD = (RED, YELLOW, BLUE, PAPER, INK)
SHORE = (1.0, 0.94, 0.8, 0.62, 0.88, 0.98, 0.96, 0.9, 1.0, 0.74, 0.78, 0.97)  # an uneven outline, by radius


@cache
def grandstand() -> Drawing:
    """The crowd faces up the page."""
    chance = Random(0)
    crowd: dict[str, list[tuple[Point, Point]]] = {colour: [] for colour in CROWD}
    for x, y in ((x * 1.7 - 25.5, y * 2.1 - 7) for x in range(31) for y in range(4) if x % 8 != 7):
        if chance.random() < 0.85:
            crowd[chance.choice(CROWD)].append(((x, y), (x + 0.1, y)))
    heads = (lines(dots, Style(None, colour, 1.15, rounded=True)) for colour, dots in crowd.items())
    shapes = (
        Rect(-27, -8, 55.5, 18, SHADOW, radius=1),
        Rect(-27.5, -9, 55, 18, Style("#aab0b9", STEEL, 0.3), radius=0.6),
        *lines((((-27.5, y), (27.5, y)) for y in (-5.95, -3.85, -1.75)), Style(None, STEEL, 0.2)),
        *(shape for shapes in heads for shape in shapes),
        Rect(-28, 0.8, 56, 8.4, Style(CREAM, STEEL, 0.3), radius=0.6),
        *lines((((x, 0.8), (x, 9.2)) for x in range(-21, 28, 7)), Style(None, MIST, 0.5)),
        Rect(-28, 0.8, 56, 1.4, Style(RED)),
    )
    return Drawing(56, 18, shapes)


@cache
def paddock(colour: str) -> Drawing:
    """A team's transporter and its awning, on hard standing."""
    shapes = (
        Rect(-13.5, -7, 27, 14, Style("#c9ccc8"), radius=1.2),
        Rect(-10.5, -5.2, 15, 5.6, Style(colour)),
        *lines((((x, -5.2), (x, 0.4)) for x in (-8, -4.7, -1.3, 2)), Style(None, PAPER, 1.5)),
        Rect(-11, 1.2, 22.8, 4.8, SHADOW, radius=0.6),
        Rect(7.2, 0.8, 4.2, 4.4, Style(colour, INK, 0.2), radius=1),
        Rect(9.3, 1.3, 1, 3.4, Style(INK)),
        Rect(-11.5, 0.6, 18.2, 4.8, Style(PAPER, STEEL, 0.2), radius=0.4),
        Rect(-10, 2.4, 15, 1.2, Style(colour)),
    )
    return Drawing(27, 14, shapes)


def _round(radii: Sequence[float], across: float, down: float) -> list[Point]:
    angles = (tau * n / len(radii) for n in range(len(radii)))
    return [(r * across * cos(angle), r * down * sin(angle)) for r, angle in zip(radii, angles, strict=True)]


@cache
def tree(colour: str) -> Drawing:
    def crown(shift: float, radius: float, lobes: int, light: float) -> Shape:
        points = moved(_round([1] * lobes, radius, radius), at(-shift, -shift))
        arc = f"A{radius * 3.6 / lobes:.2f} {radius * 3.6 / lobes:.2f} 0 0 1 "
        data = "M" + arc.join(f"{x:.2f} {y:.2f}" for x, y in (*points, points[0]))
        return Path(f"{data}Z", Style(mix(colour, "#d9ec9c", light)))

    crowns = (crown(0, 5.1, 9, 0), crown(0.85, 3.2, 7, 0.22), crown(1.5, 1.4, 5, 0.42))
    return Drawing(12, 12, (Circle(1.1, 1.3, 5.8, SHADOW), *crowns))


@cache
def rock(colour: str) -> Drawing:
    outline = _round((1, 0.85, 0.98, 0.8, 1, 0.9, 0.75), 5.8, 5)
    shapes = (
        *lines([moved(outline, at(1.1, 1.2))], SHADOW, closed=True),
        *areas([outline], colour),
        *areas([moved(outline, at(-0.9, -1, 0.62))], mix(colour, PAPER, 0.25)),
    )
    return Drawing(12, 12, shapes)


@cache
def house(colour: str, length: float) -> Drawing:
    """A hipped roof, lit from the top left."""
    x, y, ridge = length / 2, 7, length / 2 - 6
    shapes = (
        Rect(1.2 - x, 1.4 - y, length, 2 * y, SHADOW),
        Rect(-x, -y, length, 2 * y, Style(colour)),
        *areas([((-x, -y), (x, -y), (ridge, 0), (-ridge, 0))], mix(colour, PAPER, 0.25)),
        *areas([((-x, y), (x, y), (ridge, 0), (-ridge, 0))], mix(colour, INK, 0.16)),
        Rect(ridge - 2, -3.6, 1.8, 1.8, Style(CREAM)),
    )
    return Drawing(length, 2 * y, shapes)


def _boat(x: float, y: float, angle: float) -> Shape:
    hull = Path("M-5 -1.7H1.5Q4 -1.5 5.6 0Q4 1.5 1.5 1.7H-5Z", Style(PAPER, STEEL, 0.15))
    return Group((hull, Rect(-2.6, -1, 3.6, 2, Style("#26364a"), radius=0.6)), at(x, y, 1, angle))


def _ripples(spots: Sequence[Point]) -> list[Shape]:
    return lines((((x - 2.5, y), (x + 2.5, y)) for x, y in spots), Style(None, "#c9e6f4", 0.5, rounded=True))


@cache
def lake(length: float, height: float) -> Drawing:
    def water(inset: float, colour: str) -> list[Shape]:
        points = _round(SHORE, length / 2 - inset, height / 2 - inset)
        start = between(points[0], points[1], 0.5)
        return curves([[start, *points[1:], points[0], start]], Style(colour), length)

    ripples = _ripples([(length * x, height * y) for x, y in ((-0.26, -0.1), (-0.2, 0.14), (0.28, 0.02))])
    shapes = (*water(0, "#e8dbb4"), *water(2.2, "#9fd0e8"), *water(7, "#84bfe0"), *ripples, _boat(0, -2, -20))
    return Drawing(length, height, shapes)


@cache
def harbour(length: float, height: float) -> Drawing:
    x, y = length / 2, height / 2
    shapes: list[Shape] = [
        Rect(1 - x, 1 - y, length - 2, height - 2, Style("#84bfe0", "#b3ab9b", 2), radius=4)
    ]
    berths = range(int((height - 20) / 5.5))
    for pier in (24 - x + 34 * n for n in range(int((length - 14) / 34))):
        shapes.append(Rect(pier - 1.2, 1 - y, 2.4, 7 + 5.5 * len(berths), Style("#b98f5e")))
        boats = ((side, n) for side in (-1, 1) for n in berths if (n + side + round(pier)) % 4)
        shapes += [_boat(pier + 7 * side, 8 - y + 5.5 * n, 90 - 90 * side) for side, n in boats]
    return Drawing(length, height, (*shapes, *_ripples([(12 - x, y - 7), (0, y - 9), (x - 14, y - 6)])))
