"""An SVG of flat, filled shapes as our own, so that it stays sharp at any size. Most icons are such."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from math import inf, radians, tan
from types import SimpleNamespace
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.arc import EllipticalArc
from PIL import ImageColor

from generator.drawing.shapes import Drawing, Group, Path, Point, Rect, Style

_UNDRAWN = ("title", "desc", "metadata", "defs")
_GEOMETRY = {"d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "transform", "viewBox"}
_IDLE = {"id", "class", "version", "xmlns", "role", "clip-rule", "enable-background", "focusable", "space"}
_NO_PAINT = {*_GEOMETRY, *_IDLE, "style"}
_PLAIN = re.compile(
    r"fill:(#[0-9a-f]{3}|#[0-9a-f]{6}|[a-z]+|rgb\(\d+,\d+,\d+\))|fill-rule:(evenodd|nonzero)"
    r"|fill-opacity:[\d.]+|stroke:none"
)
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_STEP = re.compile(r"[\s,]*(\w+)\s*\(([^()]*)\)\s*")
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_VERBS = {"moveTo": "M", "lineTo": "L", "qCurveTo": "Q", "curveTo": "C", "closePath": "Z", "endPath": ""}
_FARTHEST = 30_000  # mm: PDF readers lose their way beyond it


def proportions(svg: Element) -> tuple[float, float] | None:
    """Its width and height, or else those of its viewBox. None if it states neither."""
    with suppress(ValueError):
        return _positive(_length(svg.get("width", "")), _length(svg.get("height", "")))
    with suppress(ValueError):
        _, _, across, down = _numbers(svg.get("viewBox", ""))
        return _positive(across, down)
    return None


def flat_shapes(svg: Element, side: float) -> Drawing | None:
    """None if it has anything more, such as a stroke, a gradient or text."""
    if not (size := proportions(svg)) or svg.find(".//style") is not None or "transform" in svg.attrib:
        return None
    width, height = (side * length / max(size) for length in size)
    try:
        left, top, across, down = _numbers(svg.get("viewBox", "")) or (0, 0, *size)
        _positive(across, down)
        scale = min(width / across, height / down)
        view = Identity.translate(width / 2, height / 2).scale(scale)
        paths = tuple(_paths(svg, view.translate(-left - across / 2, -top - down / 2), {}, root=True))
    except (ValueError, ArithmeticError, TypeError, IndexError):
        return None  # the renderer is more forgiving, and says what is wrong
    return Drawing(width, height, (Group(paths, clip=Rect(0, 0, width, height)),))


def _paths(element: Element, matrix: Transform, paint: dict[str, str], root: bool = False) -> Iterator[Path]:
    paint = paint | _paint(element)
    matrix = matrix.transform(read_transform(element.get("transform", "")))
    if root or element.tag == "g":
        for child in element:
            if child.tag not in _UNDRAWN:
                yield from _paths(child, matrix, paint)
        return
    outline, fill = shape_data(element), paint.get("fill", "black").replace("currentcolor", "black")
    if outline and fill != "none":
        colour = "#" + bytes(ImageColor.getrgb(fill)).hex()
        opacity = min(float(paint.get("fill-opacity", 1)), 1)
        style = Style(colour, opacity=opacity, even_odd=paint.get("fill-rule") == "evenodd")
        yield Path(_placed(outline, matrix), style)


def _paint(element: Element) -> dict[str, str]:
    settings = [
        f"{key}:{value}"
        for key, value in element.items()
        if key.rpartition("}")[2] not in _NO_PAINT and not key.startswith(("data-", "aria-"))
    ]
    settings = ["".join(each.lower().split()) for each in (*settings, *element.get("style", "").split(";"))]
    pairs = {each: each.partition(":")[::2] for each in settings if each}
    if not all(_PLAIN.fullmatch(each) or key in _IDLE for each, (key, _) in pairs.items()):
        raise ValueError("more than a flat fill")
    return dict(pairs[each] for each in settings if each)


def shape_data(element: Element) -> str:
    def length(key: str, otherwise: str = "") -> float:
        return _length(element.get(key) or element.get(otherwise) or "0")

    if element.tag == "path":
        return element.get("d", "")
    if element.tag in ("polygon", "polyline"):
        return f"M{element.get('points', '')}Z"
    if element.tag == "rect":
        x, y, (width, height) = length("x"), length("y"), (length("width"), length("height"))
        rx, ry = length("rx", "ry"), length("ry", "rx")
    elif element.tag in ("circle", "ellipse"):
        rx, ry = (length("r"),) * 2 if element.tag == "circle" else (length("rx", "ry"), length("ry", "rx"))
        x, y, width, height = length("cx") - rx, length("cy") - ry, 2 * rx, 2 * ry
    else:
        raise ValueError("not a shape")
    if min(width, height) <= 0:
        return ""
    right, bottom = x + width, y + height
    if min(rx, ry) <= 0:
        return f"M{x} {y}H{right}V{bottom}H{x}Z"
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    arc = f"A{rx} {ry} 0 0 1 "
    return (
        f"M{x + rx} {y}H{right - rx}{arc}{right} {y + ry}V{bottom - ry}{arc}{right - rx} {bottom}"
        f"H{x + rx}{arc}{x} {bottom - ry}V{y + ry}{arc}{x + rx} {y}Z"
    )


def _arc(
    start: complex, rx: float, ry: float, angle: float, large: bool, sweep: bool, end: complex
) -> object:
    """An arc with no radius is a line, which fontTools would leave out."""
    if rx and ry:
        return EllipticalArc(start, abs(rx), abs(ry), angle, large, sweep, end)
    return SimpleNamespace(draw=lambda pen: pen.lineTo((end.real, end.imag)))


def trace(data: str, pen: object) -> None:
    parse_path(data, pen, arc_class=_arc)


def _placed(outline: str, matrix: Transform) -> str:
    """Arcs become curves before they are transformed, since a skewed arc has other radii."""
    pen, contours = RecordingPen(), list[list[tuple[str, list[Point]]]]()
    trace(outline, pen)
    for verb, points in pen.value:
        if verb == "moveTo":
            contours.append([])
        contours[-1].append((_VERBS[verb], matrix.transformPoints(points)))
    return "".join(
        verb + " ".join(f"{x:.3f} {y:.3f}" for x, y in points)
        for contour in contours
        if _has_area([point for _, points in contour for point in points])
        for verb, points in contour
    )


def _has_area(points: list[Point]) -> bool:
    """A PDF reader draws a hairline where a contour with no area is filled, and a browser draws nothing."""
    if not all(abs(figure) < _FARTHEST for point in points for figure in point):
        raise ValueError("out of range")
    steps = [complex(*point) - complex(*points[0]) for point in points]
    longest = max(steps, key=abs)
    return bool(longest) and any(abs((step / longest).imag * longest) > 0.001 for step in steps)


def read_transform(typed: str) -> Transform:
    if _STEP.sub("", typed).strip():
        raise ValueError("not a transform")
    matrix = Identity
    for name, figures in _STEP.findall(typed):
        match name, _numbers(figures):
            case "matrix", [_, _, _, _, _, _] as six:
                matrix = matrix.transform(six)
            case "translate", [_] | [_, _] as offset:
                matrix = matrix.translate(*offset)
            case "scale", [_] | [_, _] as factors:
                matrix = matrix.scale(*factors)
            case "rotate", [angle]:
                matrix = matrix.rotate(radians(angle))
            case "rotate", [angle, x, y]:
                matrix = matrix.translate(x, y).rotate(radians(angle)).translate(-x, -y)
            case "skewX", [angle]:
                matrix = matrix.transform((1, 0, tan(radians(angle)), 1, 0, 0))
            case "skewY", [angle]:
                matrix = matrix.transform((1, tan(radians(angle)), 0, 1, 0, 0))
            case _:
                raise ValueError("not a transform")
    return matrix


def _numbers(typed: str) -> list[float]:
    if _NUMBER.sub("", typed).strip(", \t\r\n"):
        raise ValueError("not numbers")
    return [float(figure) for figure in _NUMBER.findall(typed)]


def _length(typed: str) -> float:
    figure = _NUMBER.match(typed.strip())
    if not figure or (unit := figure.string[figure.end() :]) not in _UNITS:
        raise ValueError("not an absolute length")
    return float(figure[0]) * _UNITS[unit]


def _positive(across: float, down: float) -> tuple[float, float]:
    if not (0 < across < inf and 0 < down < inf):
        raise ValueError("it has no size")
    return across, down
