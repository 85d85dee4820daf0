"""Path data for simple figures, and the ways to put it on paper."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import cos, radians, sin

from generator.drawing.shapes import IDENTITY, Drawing, Group, Matrix, Path, Point, Shape, Style

GLYPH = 10.0  # the side of every icon, emblem and token


def solid(data: str, colour: str) -> Path:
    return Path(data, Style(fill=colour))


def stroke(data: str, colour: str, width: float) -> Path:
    return Path(data, Style(stroke=colour, width=width, rounded=True))


def outlined(data: str, colour: str, edge: str, width: float) -> Path:
    return Path(data, Style(fill=colour, stroke=edge, width=width, rounded=True))


def shade(data: str, colour: str, opacity: float) -> Path:
    """A shadow or a glow. Low ink leaves it out."""
    return Path(data, Style(fill=colour, opacity=opacity))


def trail(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return trail(points) + "Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """A circle, or with two radii an ellipse."""
    arc = f"a{across:.2f} {down or across:.2f} 0 1 1"
    span = 2 * round(across, 2)
    return f"M{x - across:.2f} {y:.2f}{arc} {span:.2f} 0{arc} {-span:.2f} 0Z"


def box(x: float, y: float, width: float, height: float) -> str:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    """The point at this bearing from (x, y): 0 is up and 90 is right."""
    return x + radius * sin(radians(angle)), y - radius * cos(radians(angle))


def rosette(x: float, y: float, petals: int, outline: Sequence[Point]) -> str:
    """A star or a cog, from one petal's points as (radius, degrees)."""
    return polygon(
        polar(x, y, radius, angle + petal * 360 / petals)
        for petal in range(petals)
        for radius, angle in outline
    )


def rays(x: float, y: float, inner: float, outer: float, angles: Iterable[float]) -> str:
    return "".join(trail([polar(x, y, inner, angle), polar(x, y, outer, angle)]) for angle in angles)


@dataclass(frozen=True)
class Mark:
    """Part of a one-colour picture: a line of some width, or else a solid whose inner figures are holes."""

    data: str
    width: float = 0
    matrix: Matrix = IDENTITY

    def inked(self, colour: str) -> Shape:
        hollowed = Style(fill=colour, even_odd=True)
        path = stroke(self.data, colour, self.width) if self.width else Path(self.data, hollowed)
        return path if self.matrix == IDENTITY else Group((path,), self.matrix)


def glyph(name: str, marks: Iterable[Mark], colour: str) -> Drawing:
    return Drawing(GLYPH, GLYPH, tuple(mark.inked(colour) for mark in marks), name.replace("-", " "))
