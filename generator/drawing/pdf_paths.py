"""Outlines and styles as PDF operators."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import chain, pairwise
from math import dist

from generator.drawing.shapes import Circle, Gradient, Matrix, Path, Point, Polyline, Rect, Style

Outline = Rect | Circle | Polyline | Path
_KAPPA = 0.5523  # how far a quarter circle's control points lie along its tangents
_PAIR = r"-?[\d.]+ -?[\d.]+"
_POLYGONS = re.compile(rf"(?:M{_PAIR}(?:L{_PAIR})+Z?)+")
_CORNER = re.compile(rf"([ML])({_PAIR})|Z")


def outline(shape: Outline) -> str:
    if isinstance(shape, Rect):
        if shape.radius > 0:
            return _rounded(shape.x, shape.y, shape.width, shape.height, shape.radius)
        return f"{shape.x:.3f} {shape.y:.3f} {shape.width:.3f} {shape.height:.3f} re"
    if isinstance(shape, Circle):
        radius = shape.radius
        return _rounded(shape.x - radius, shape.y - radius, 2 * radius, 2 * radius, radius)
    if isinstance(shape, Path):
        return _path(shape.data)
    if len(shape.points) < 2:
        return ""
    verbs = "%.3f %.3f m" + " %.3f %.3f l" * (len(shape.points) - 1) + " h" * shape.closed
    return verbs % tuple(chain(*shape.points))  # twice as quick as a point at a time


def _points(*points: Point) -> str:
    return " ".join([f"{x:.3f} {y:.3f}" for x, y in points])


@lru_cache(maxsize=4096)
def _rounded(left: float, top: float, width: float, height: float, radius: float) -> str:
    radius = min(radius, width / 2, height / 2)
    right, bottom, near = left + width, top + height, radius * (1 - _KAPPA)
    corners = (
        ((right - radius, top), (right - near, top), (right, top + near), (right, top + radius)),
        ((right, bottom - radius), (right, bottom - near), (right - near, bottom), (right - radius, bottom)),
        ((left + radius, bottom), (left + near, bottom), (left, bottom - near), (left, bottom - radius)),
        ((left, top + radius), (left, top + near), (left + near, top), (left + radius, top)),
    )
    straight = 2 * radius < max(width, height)
    sides = [
        (f"{_points(start)} l " if straight else "") + f"{_points(*curve)} c" for start, *curve in corners
    ]
    return f"{_points((left + radius, top))} m {' '.join(sides)} h"


class _Pen:
    """What fontTools' path reader draws with. It hands arcs over as curves."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self._start = self._here = (0.0, 0.0)

    def _add(self, operator: str, *points: Point) -> None:
        self.operators.append(f"{_points(*points)} {operator}")
        self._here = points[-1]

    def moveTo(self, point: Point) -> None:
        self._start = point
        self._add("m", point)

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:
        x, y = control
        self._add("c", *(((2 * x + px) / 3, (2 * y + py) / 3) for px, py in (self._here, end)), end)

    def closePath(self) -> None:
        self.operators.append("h")
        self._here = self._start

    def endPath(self) -> None:
        """An open outline needs no operator to end it."""


@lru_cache(maxsize=4096)
def _path(data: str) -> str:
    if _POLYGONS.fullmatch(data):  # Most of the art is, and needs no parser.
        return " ".join([f"{xy} {verb.lower()}" if verb else "h" for verb, xy in _CORNER.findall(data)])
    from fontTools.svgLib.path import parse_path

    pen = _Pen()
    parse_path(data, pen)
    return " ".join(pen.operators)


@lru_cache(maxsize=1024)
def colour(code: str) -> str:
    return " ".join(f"{channel / 255:.4g}" for channel in bytes.fromhex(code[1:]))


def shading(gradient: Gradient) -> str:
    """As a PDF dictionary."""
    steps = [
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{colour(first)}]/C1[{colour(second)}]>>"
        for first, second in pairwise(gradient.colours)
    ]
    bounds = " ".join(f"{number / len(steps):.4f}" for number in range(1, len(steps)))
    blend = f"/Functions[{''.join(steps)}]/Bounds[{bounds}]/Encode[{'0 1 ' * len(steps)}]"
    start, end = _points(gradient.start), _points(gradient.end)
    kind, where = (2, f"{start} {end}")
    if gradient.radial:
        kind, where = 3, f"{start} 0 {start} {dist(gradient.start, gradient.end):.3f}"
    function = steps[0] if len(steps) == 1 else f"<</FunctionType 3/Domain[0 1]{blend}>>"
    return (
        f"<</ShadingType {kind}/ColorSpace/DeviceRGB/Coords[{where}]/Extend[true true]/Function{function}>>"
    )


@lru_cache(maxsize=1024)
def paint(style: Style) -> tuple[str, str]:
    """The operators that go before an outline, and the one that paints it."""
    before = f"{colour(style.fill)} rg " if style.fill else ""
    rule = "*" if style.even_odd else ""
    if not style.stroke or style.width <= 0:
        return before, f"f{rule}" if style.fill else "n"
    before += f"{colour(style.stroke)} RG {style.width:.3f} w "
    if style.rounded:
        before += "1 J 1 j "
    if any(style.dash):
        before += f"[{' '.join(f'{length:.3f}' for length in style.dash)}] 0 d "
    return before, f"B{rule}" if style.fill else "S"


def transform(matrix: Matrix) -> str:
    a, b, c, d, x, y = matrix
    if (a, b, c, d) == (1, 0, 0, 1):
        return f"1 0 0 1 {x:.3f} {y:.3f} cm"
    return f"{a:.6f} {b:.6f} {c:.6f} {d:.6f} {x:.3f} {y:.3f} cm"
