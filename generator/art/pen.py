"""The path builder: data for simple figures, and the ways to put it on paper."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, radians, sin

from generator.drawing.shapes import IDENTITY, Drawing, Font, Group, Matrix, Path, Point, Shape, Style, Text
from generator.drawing.text import cap_height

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


def _pair(point: Point) -> str:
    return f"{round(point[0], 2):g} {round(point[1], 2):g}"


def trail(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(_pair, points))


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


def lines(runs: Iterable[Sequence[Point]], style: Style, *, closed: bool = False) -> list[Shape]:
    """One path through every run of points, or nothing if there is none."""
    data = "".join((polygon if closed else trail)(run) for run in runs if run)
    return [Path(data, style)] if data else []


def areas(outlines: Iterable[Sequence[Point]], fill: str) -> list[Shape]:
    return lines(outlines, Style(fill), closed=True)


def curves(runs: Iterable[Sequence[Point]], style: Style, radius: float) -> list[Shape]:
    """As `lines`, with each corner rounded off over this distance either side."""
    data = ""
    for run in runs:
        data += f"M{_pair(run[0])}"
        for before, corner, after in zip(run, run[1:], run[2:], strict=False):
            reach = min(radius, dist(before, corner) / 2, dist(corner, after) / 2)
            start, end = toward(corner, before, reach), toward(corner, after, reach)
            data += f"L{_pair(start)}Q{_pair(corner)} {_pair(end)}"
        data += f"L{_pair(run[-1])}"
    return [Path(data, style)] if data else []


def between(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def toward(start: Point, end: Point, distance: float) -> Point:
    return between(start, end, distance / (dist(start, end) or 1))


def moved(points: Iterable[Point], matrix: Matrix) -> list[Point]:
    a, b, c, d, e, f = matrix
    return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def length_of(run: Sequence[Point]) -> float:
    return sum(dist(start, end) for start, end in pairwise(run))


def arrowhead(tail: Point, tip: Point, length: float, width: float) -> tuple[Point, Point, Point]:
    x, y = toward(tip, tail, length)
    share = width / 2 / length
    across = ((tip[1] - y) * share, (x - tip[0]) * share)
    return (tip, (x + across[0], y + across[1]), (x - across[0], y - across[1]))


def caption(centre: Point, text: str, size: float, fill: str, font: Font = "condensed") -> Text:
    """Upright text with the middle of its capitals on a point."""
    return Text(centre[0], centre[1] + cap_height(font, size) / 2, text, font, size, fill, "middle")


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
