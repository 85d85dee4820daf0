"""A piece's outline, from a user's SVG of one closed shape. Its colours and strokes do not matter."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import dist
from pathlib import Path
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.basePen import BasePen

from generator.drawing.cut_outs import Outline, area, joined
from generator.drawing.shapes import Point
from generator.files_read import mark_read
from generator.loading.safe_xml import origin_of, parse_xml, tag_of
from generator.loading.svg_shapes import read_transform, shape_data, trace
from generator.loading.text import MEGABYTE, decode, read_bytes
from generator.model.problems import Origin, input_error
from generator.model.sizes import Size

MOST_SEGMENTS = 1000
MOST_CORNERS = 1500  # once its curves are chords
_MOST_WINDING = 5  # times as long as the way round its box
_ROUGHNESS = 1 / 4000  # of its size: how far a chord may lie from its curve
_SIMPLIFY = "simplify it (in Inkscape, Path > Simplify)"
_SHAPES = ("path", "polygon", "polyline", "rect", "circle", "ellipse", "line")
_NOT_SHAPES = ("text", "image", "use", "svg")
_DEEPEST = 100
_CHORDS = 24  # to each curve
_SPECK = 0.05  # square mm: a smaller island or hole is a slip of the pen
_THINNEST = 4  # mm

Paint = dict[str, str]


def read_outline(path: Path, size: Size) -> Outline:
    """As large as fits the size, in its own proportions."""
    mark_read(path)
    return _outline(read_bytes(path, MEGABYTE), Origin(str(path)), size)


@lru_cache(maxsize=64)
def _outline(data: bytes, origin: Origin, size: Size) -> Outline:
    root = parse_xml(decode(data), origin)
    if tag_of(root) != "svg":
        raise input_error("this is not an SVG drawing", "save the outline as plain SVG", origin_of(root))
    element, matrix, paint = _the_shape(root)
    origin, contours = origin_of(element), _contours(element, matrix)
    xs, ys = zip(*(point for contour in contours for point in contour), strict=True)
    left, top, across, down = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    scale = min(size[0] / across, size[1] / down) if across and down else 0
    scaled = ([((x - left) * scale, (y - top) * scale) for x, y in contour] for contour in contours)
    placed = [_simplified(contour, max(size) * _ROUGHNESS) for contour in scaled]
    if sum(map(len, placed)) > MOST_CORNERS or _length(placed) > _MOST_WINDING * 2 * (across + down) * scale:
        raise input_error("the outline is too intricate to cut", _SIMPLIFY, origin)
    rings = joined(placed, even_odd=paint.get("fill-rule") == "evenodd")
    rings = tuple(ring for ring in rings if abs(area(ring)) > _SPECK)
    pieces = sum(area(ring) > 0 for ring in rings)
    if not pieces:
        raise input_error("the outline encloses nothing", "draw a closed shape", origin)
    if pieces > 1:
        fix = "it must not cross itself, and all of it must be joined"
        raise input_error(f"the outline would be cut into {pieces} pieces", fix, origin)
    width, height = round(across * scale, 2), round(down * scale, 2)
    if min(width, height) < _THINNEST:
        cause = f"the outline comes to {width:g} x {height:g} mm, which is too thin to cut"
        raise input_error(cause, "give the part a larger size", origin)
    return Outline(width, height, "free", rings=rings)


def _simplified(points: list[Point], tolerance: float) -> list[Point]:
    """Without the points that lie on the line between their neighbours."""
    path, kept, first = [complex(*point) for point in points], [points[0]], 0
    for last in range(2, len(path)):
        chord = path[last] - path[first] or tolerance
        along = ((point - path[first]) / chord for point in path[first + 1 : last])
        if last - first > 2 * _CHORDS or any(
            abs(each - min(max(each.real, 0), 1)) * abs(chord) > tolerance for each in along
        ):
            first = last - 1
            kept.append(points[first])
    return [*kept, points[-1]]


def _length(contours: list[list[Point]]) -> float:
    return sum(dist(*pair) for contour in contours for pair in pairwise(contour))


def _the_shape(root: Element) -> tuple[Element, Transform, Paint]:
    shapes = list(_shapes(root, Identity, {}, 0))
    # Icons often carry an unpainted square, which only sets their bounds.
    painted = [each for each in shapes if {each[2].get("fill"), each[2].get("stroke", "none")} != {"none"}]
    shapes = painted or shapes
    if not shapes:
        raise input_error("there is no shape to cut along", "draw one closed shape", origin_of(root))
    if len(shapes) > 1:
        fix = "remove all but the outline, or join them into one (in Inkscape, Path > Union)"
        raise input_error(
            f"an outline is one shape, and here are {len(shapes)}", fix, origin_of(shapes[1][0])
        )
    return shapes[0]


def _shapes(
    element: Element, matrix: Transform, paint: Paint, depth: int
) -> Iterator[tuple[Element, Transform, Paint]]:
    tag, origin = tag_of(element), origin_of(element)
    styles = (each.partition(":")[::2] for each in element.get("style", "").split(";"))
    paint = paint | {key.strip(): value.strip() for key, value in (*element.items(), *styles)}
    if paint.get("display") == "none" or tag not in (*_SHAPES, *_NOT_SHAPES, "g", "a", "switch"):
        return
    if depth > _DEEPEST:
        raise input_error(f"its groups are nested more than {_DEEPEST} deep", "ungroup some", origin)
    if depth and tag in _NOT_SHAPES:
        raise input_error(f"a <{tag}> cannot be an outline", "remove it, or convert it to a path", origin)
    try:
        matrix = matrix.transform(read_transform(element.get("transform", "")))
    except ValueError:
        raise input_error("its 'transform' cannot be read", "save it as plain SVG", origin) from None
    if tag not in _SHAPES:
        for child in element:
            yield from _shapes(child, matrix, paint, depth + 1)
    elif paint.get("visibility") != "hidden":
        yield element, matrix, paint


class _Flattener(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.contours: list[list[Point]] = []
        self.unclosed: list[list[Point]] = []
        self.segments = 0

    def _moveTo(self, point: Point) -> None:
        self.contours.append([point])

    def _lineTo(self, point: Point) -> None:
        self.segments += 1
        self.contours[-1].append(point)

    def _curveToOne(self, *points: Point) -> None:
        self.segments += 1
        a, b, c, d = (complex(*point) for point in (self.contours[-1][-1], *points))
        for t in (step / _CHORDS for step in range(1, _CHORDS + 1) if self.segments <= MOST_SEGMENTS):
            point = (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
            self.contours[-1].append((point.real, point.imag))

    def _endPath(self) -> None:
        self.unclosed.append(self.contours[-1])


def _contours(element: Element, matrix: Transform) -> list[list[Point]]:
    tag, origin, pen = tag_of(element), origin_of(element), _Flattener()
    try:
        shape = Element(tag, element.attrib)
        trace("M0 0L1 1" if tag == "line" else shape_data(shape), pen)
        contours = [matrix.transformPoints(contour) for contour in pen.contours if len(contour) > 1]
        if not all(abs(figure) < 1e12 for contour in contours for point in contour for figure in point):
            raise ValueError("out of range")
    except (ValueError, ArithmeticError, TypeError, IndexError):
        raise input_error(f"this <{tag}> cannot be read", "save it as plain SVG", origin) from None
    if pen.segments > MOST_SEGMENTS:
        raise input_error(f"the outline passes the limit of {MOST_SEGMENTS:,} segments", _SIMPLIFY, origin)
    for contour in pen.unclosed:
        if dist(contour[0], contour[-1]) > 0.005 * max(dist(contour[0], point) for point in contour):
            raise input_error("the outline is not closed", "join its two ends", origin)
    if not contours:
        raise input_error("the outline encloses nothing", "draw a closed shape", origin)
    return contours
