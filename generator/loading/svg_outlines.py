"""The lines of an SVG drawing, with its transforms applied."""

from __future__ import annotations

import io
import re
from typing import Any
from xml.etree.ElementTree import Element, tostring

import svgelements

from generator.model.problems import Origin, refuse
from generator.track.importing.curves import length

MOST_ELEMENTS = 5_000
MOST_NUMBERS = 100_000
MOST_DEPTH = 60
_CURVE_POINTS = 12
_MOST_CURVES = 1_500  # are followed closely, those of the longest lines first; the rest are taken as straight
_SHAPES = ("path", "polygon", "polyline", "circle", "ellipse", "rect", "line")
_GROUPS = ("svg", "g", "a", "switch", "defs", "symbol", "use", "style")
_KEPT = re.compile(rf"(\{{.*\}})?({'|'.join(_SHAPES + _GROUPS)})")
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+|[zZ]")  # a `z` costs as much to read as a number


def svg_lines(root: Element, origin: Origin) -> list[list[complex]]:
    _prune(root, origin)
    try:
        parsed = svgelements.SVG.parse(io.BytesIO(tostring(root)), on_error="raise")
        shapes = [element for element in parsed.elements() if isinstance(element, svgelements.Shape)]
        boxes = _flattened([shape for shape in shapes if isinstance(shape, svgelements.Rect)])
        lines = _flattened([shape for shape in shapes if not isinstance(shape, svgelements.Rect)])
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        cause = "a shape's path, size or transform cannot be read"
        raise refuse(cause, "save it as plain SVG", origin) from None
    # A rounded rectangle is an oval when it is nearly alone, and otherwise a background.
    if max(map(length, lines), default=0) < max(map(length, boxes), default=0) / 4:
        return boxes
    detailed = max(lines, key=len, default=[])
    return [line for line in lines if not _is_frame(line, detailed)]


def _prune(root: Element, origin: Origin) -> None:
    """Drop text, pictures and masks, and measure what is left as its `use` elements would multiply it."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}
    waiting, count, numbers = [(root, 0)], 0, 0
    while waiting:
        element, depth = waiting.pop()
        element[:] = [child for child in element if _KEPT.fullmatch(child.tag)]
        links = [to for key, to in element.items() if key.endswith("href") and element.tag.endswith("use")]
        waiting += [(child, depth + 1) for child in (*element, *(by_id[to] for to in links if to in by_id))]
        count += 1
        numbers += _NUMBER.subn("", element.get("d", "") + element.get("points", ""), MOST_NUMBERS + 1)[1]
        for found, most, what in (
            (count + len(waiting), MOST_ELEMENTS, "shapes"),
            (numbers, MOST_NUMBERS, "numbers in its paths"),
            (depth, MOST_DEPTH, "groups deep"),
        ):
            if found > most:
                cause = f"the drawing passes the limit of {most:,} {what}"
                raise refuse(cause, "keep only the circuit's path", origin)


def _subpaths(segments: list[Any]) -> list[list[Any]]:
    subpaths: list[list[Any]] = []
    for segment in segments:
        if isinstance(segment, svgelements.Move) or not subpaths:
            subpaths.append([])
        subpaths[-1].append(segment)
    return subpaths


def _flattened(shapes: list[Any]) -> list[list[complex]]:
    subpaths = [subpath for shape in shapes for subpath in _subpaths(shape.segments())]
    lines = []
    spare = _MOST_CURVES
    for subpath in sorted(subpaths, key=lambda segments: -length([complex(s.end) for s in segments])):
        spare -= sum(isinstance(segment, svgelements.Curve) for segment in subpath)
        line = []
        for segment in subpath:
            if spare >= 0 and isinstance(segment, svgelements.Curve):
                line += [complex(segment.point(step / _CURVE_POINTS)) for step in range(1, _CURVE_POINTS)]
            line.append(complex(segment.end))
        lines.append(line)
    return lines


def _is_frame(line: list[complex], drawing: list[complex]) -> bool:
    """A background or a border: an upright rectangle with the drawing inside it."""
    xs, ys = {round(point.real, 3) for point in line}, {round(point.imag, 3) for point in line}
    if len(xs) != 2 or len(ys) != 2 or len(drawing) <= len(line):
        return False
    return min(xs) <= drawing[0].real <= max(xs) and min(ys) <= drawing[0].imag <= max(ys)
