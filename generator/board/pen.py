"""Small helpers for drawing many lines as one path."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist

from generator.drawing.shapes import Font, Matrix, Path, Point, Shape, Style, Text
from generator.drawing.text import cap_height


def _pair(point: Point) -> str:
    return f"{round(point[0], 2):g} {round(point[1], 2):g}"


def path_data(runs: Iterable[Sequence[Point]], *, closed: bool = False) -> str:
    return "".join("M" + "L".join(map(_pair, run)) + ("Z" if closed else "") for run in runs if run)


def lines(runs: Iterable[Sequence[Point]], style: Style, *, closed: bool = False) -> list[Shape]:
    """One path through every run of points, or nothing if there is none."""
    data = path_data(runs, closed=closed)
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
