"""The visible lines of an SVG drawing, with its transforms applied."""

from __future__ import annotations

import io
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element, tostring

import svgelements

from generator.loading.safe_xml import origin_of, tag_of
from generator.model.names import fold
from generator.model.problems import InputError, Origin, input_error
from generator.model.words import counted
from generator.notes import note
from generator.racing.loading.outlines.svg_tidying import tidy
from generator.racing.track.importing.bands import middle_line
from generator.racing.track.importing.curves import length
from generator.racing.track.importing.outline import Way

_CURVE_POINTS = 12
_MOST_CURVES = 1_500  # are followed closely, those of the longest lines first; the rest are taken as straight
_MOST_BANDS = 30
# What svgelements raises on a drawing that it cannot follow.
_FAILURES = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


def svg_ways(root: Element, origin: Origin) -> tuple[str, list[Way]]:
    title = _title(root)
    tidy(root, origin)
    try:
        drawing = svgelements.SVG.parse(io.BytesIO(tostring(root)), parse_display_none=True, on_error="raise")
        shapes = _visible(drawing, origin)
        boxes = [line for line, _ in _flattened([s for s in shapes if isinstance(s, svgelements.Rect)])]
        drawn = _flattened([shape for shape in shapes if not isinstance(shape, svgelements.Rect)])
    except _FAILURES as error:
        raise _unreadable(root, error, origin) from None
    # A rounded rectangle is an oval when it is nearly alone, and otherwise a background.
    if max((length(line) for line, _ in drawn), default=0) < max(map(length, boxes), default=0) / 4:
        return title, [Way(box) for box in boxes]
    detailed = max((line for line, _ in drawn), key=len, default=[])
    inside = [(line, filled) for line, filled in drawn if not _is_frame(line, detailed)]
    if frames := len(boxes) + len(drawn) - len(inside):
        note(f"left out {counted(frames, 'rectangle')}, as background", "", origin)
    middles = [
        middle_line(line) if filled and at < _MOST_BANDS else None for at, (line, filled) in enumerate(inside)
    ]
    if bands := sum(map(bool, middles)):
        note(f"took the line down the middle of {counted(bands, 'filled band')} for the road", "", origin)
    return title, [Way(middle or line) for middle, (line, _) in zip(middles, inside, strict=True)]


def _title(root: Element) -> str:
    """Unless it is an artboard's, which a drawing program also gives to the group that holds the art."""
    title = next((child.text or "" for child in root if tag_of(child) == "title"), "")
    groups = {fold(element.get("id", "")) for element in root.iter() if tag_of(element) == "g"}
    return "" if fold(title) in groups else title


def _unreadable(root: Element, error: Exception, origin: Origin) -> InputError:
    """The file is blamed only if one of its lines is shown to be at fault."""
    for element in root.iter():
        for key, read in (("d", svgelements.Path), ("transform", svgelements.Matrix)):
            try:
                read(element.get(key, ""))
            except _FAILURES:
                cause = f"the '{key}' of this <{tag_of(element)}> cannot be read"
                return input_error(cause, "mend it, or save the drawing as plain SVG", origin_of(element))
    cause = f"svgelements {svgelements.SVGELEMENTS_VERSION} failed on it ({type(error).__name__}: {error})"
    return input_error(cause[:200], "if other programs show the drawing, save it as plain SVG", origin)


def _visible(drawing: Any, origin: Origin) -> list[Any]:
    every = list(_shapes(drawing, shown=True))
    shown = [shape for shape, is_shown in every if is_shown]
    painted = [s for s in shown if _paints(s.values, "fill") or _paints(s.values, "stroke")]
    if shown and not painted:
        note("no shape has a fill or a stroke, so they were all read", "", origin)
    if every and not shown:
        raise input_error("every shape in the drawing is hidden", "show the circuit's layer", origin)
    if hidden := len(every) - len(painted or shown):
        note(f"left out {counted(hidden, 'shape')} that cannot be seen", "", origin)
    return painted or shown


def _shapes(node: Any, *, shown: bool) -> Iterator[tuple[Any, bool]]:
    """Nothing undoes a group's `display` or `opacity`, but a shape's own `visibility` overrules its."""
    values = node.values
    shown = shown and _value(values, "display") != "none" and not _is_zero(values, "opacity")
    if isinstance(node, svgelements.Shape):
        yield node, shown and _value(values, "visibility") not in ("hidden", "collapse")
    elif isinstance(node, list):
        for child in node:
            yield from _shapes(child, shown=shown)


def _value(values: Mapping[str, object], key: str) -> str:
    return str(values.get(key, "")).strip().lower()


def _is_zero(values: Mapping[str, object], key: str) -> bool:
    return set(_value(values, key).rstrip("%pxtcm")) in ({"0"}, {"0", "."})


def _paints(values: Mapping[str, object], paint: str) -> bool:
    clear = _is_zero(values, f"{paint}-opacity") or _is_zero(values, f"{paint}-width")
    return not clear and _value(values, paint) not in ("none", "transparent")


def _subpaths(segments: list[Any]) -> list[list[Any]]:
    subpaths: list[list[Any]] = []
    for segment in segments:
        if isinstance(segment, svgelements.Move) or not subpaths:
            subpaths.append([])
        subpaths[-1].append(segment)
    return subpaths


def _flattened(shapes: list[Any]) -> list[tuple[list[complex], bool]]:
    """Each line, longest first, and whether it is filled."""
    subpaths = [(part, _paints(s.values, "fill")) for s in shapes for part in _subpaths(s.segments())]
    lines = []
    spare = _MOST_CURVES
    for subpath, filled in sorted(subpaths, key=lambda pair: -length([complex(s.end) for s in pair[0]])):
        spare -= sum(isinstance(segment, svgelements.Curve) for segment in subpath)
        line = []
        for segment in subpath:
            if spare >= 0 and isinstance(segment, svgelements.Curve):
                line += [complex(segment.point(step / _CURVE_POINTS)) for step in range(1, _CURVE_POINTS)]
            line.append(complex(segment.end))
        lines.append((line, filled))
    return lines


def _is_frame(line: list[complex], drawing: list[complex]) -> bool:
    """A background or a border: an upright rectangle with the drawing inside it."""
    xs, ys = {round(point.real, 3) for point in line}, {round(point.imag, 3) for point in line}
    if len(xs) != 2 or len(ys) != 2 or len(drawing) <= len(line):
        return False
    return min(xs) <= drawing[0].real <= max(xs) and min(ys) <= drawing[0].imag <= max(ys)
