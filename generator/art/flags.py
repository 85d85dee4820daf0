"""Waving flags. Each has a cut and a pattern of its own, so that none depends on its colour."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import sin

from generator.art.pen import GLYPH, Mark, polygon, solid, stroke
from generator.art.theme import GREEN, INK, PAPER, RED, YELLOW
from generator.drawing.shapes import Drawing, Point
from generator.model.icons import Icon

Figure = Sequence[Point]  # on the flat cloth: (0, 0) at the top of the pole, (1, 1) at the far lower corner

POLE = "M1 .9L1.5 9.4"
OBLONG: Figure = ((0, 0), (1, 0), (1, 1), (0, 1))
SWALLOWTAIL: Figure = ((0, 0), (1, 0), (0.8, 0.5), (1, 1), (0, 1))
ARROW: Figure = (
    (0.14, 0.38),
    (0.36, 0.38),
    (0.36, 0.18),
    (0.64, 0.5),
    (0.36, 0.82),
    (0.36, 0.62),
    (0.14, 0.62),
)
# fmt: off
CROSS: Figure = (
    (.5, .37), (.66, .17), (.77, .3), (.61, .5), (.77, .7), (.66, .83),
    (.5, .63), (.34, .83), (.23, .7), (.39, .5), (.23, .3), (.34, .17),
)
# fmt: on
STRIPES = [((u + 0.17, 0.13), (u + 0.31, 0.13), (u + 0.14, 0.87), (u, 0.87)) for u in (0.09, 0.35, 0.61)]
SQUARES = [
    [((column + u) / 4, (row + v) / 3) for u, v in OBLONG]
    for column in range(4)
    for row in range(3)
    if (column + row) % 2
]

# The cloth, its pattern, and the natural colours of the two.
FLAGS: dict[Icon, tuple[Figure, Sequence[Figure], str, str]] = {
    "green-flag": (SWALLOWTAIL, [ARROW], GREEN, PAPER),
    "yellow-flag": (OBLONG, STRIPES, YELLOW, INK),
    "red-flag": (OBLONG, [CROSS], RED, PAPER),
    "chequered-flag": (OBLONG, SQUARES, INK, PAPER),
}


def _waving(*figures: Figure) -> str:
    def blown(u: float, v: float) -> Point:
        return 1.2 + 8 * u + 0.35 * v, 1.25 + 5.6 * v + 0.5 * u - 0.5 * sin(u * 6.2)

    def edge(start: Point, end: Point) -> list[Point]:
        (u, v), across, down = start, end[0] - start[0], end[1] - start[1]
        steps = 1 + int(abs(across) * 14)
        return [blown(u + across * n / steps, v + down * n / steps) for n in range(steps)]

    return "".join(
        polygon(point for n, end in enumerate(figure) for point in edge(figure[n - 1], end))
        for figure in figures
    )


def flag_marks(name: Icon) -> tuple[Mark, ...]:
    cloth, pattern, _, _ = FLAGS[name]
    return Mark(_waving(cloth, *pattern)), Mark(_waving(cloth), 0.35), Mark(POLE, 0.85)


@cache
def flag(name: Icon) -> Drawing:
    """A flag in its natural colours, outlined in ink."""
    cloth, pattern, colour, accent = FLAGS[name]
    shapes = (
        solid(_waving(cloth), colour),
        solid(_waving(*pattern), accent),
        stroke(_waving(cloth), INK, 0.4),
        stroke(POLE, INK, 0.85),
    )
    return Drawing(GLYPH, GLYPH, shapes, name.replace("-", " "))
