"""An SVG of flat, filled shapes as our own, so that it stays sharp at any size. Most icons are such."""

from __future__ import annotations

import re
from io import StringIO
from xml.etree.ElementTree import Element, tostring

import svgelements

from generator.drawing.shapes import Drawing, Group, Path, Rect, Style

_SIDE = 100  # mm
_WORDS = ("title", "desc", "metadata")
_TAGS = {"g", "defs", "path", "rect", "circle", "ellipse", "polygon", *_WORDS}
_GEOMETRY = {"d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "transform", "viewBox"}
_IDLE = {"id", "class", "version", "xmlns", "role", "clip-rule", "enable-background"}
_PLAIN = re.compile(
    r"fill:(#[0-9a-f]{3}|#[0-9a-f]{6}|black|white|none)|fill-rule:\w+|fill-opacity:[\d.]+|stroke:none"
)


def flat_shapes(svg: Element) -> Drawing | None:
    """None if it has anything more, such as a stroke, a gradient or text."""
    inner = list(svg.iter())[1:]
    if not (_is_plain(svg) and all(each.tag in _TAGS and _is_plain(each) for each in inner)):
        return None
    try:
        box = svg.get("viewBox") or f"0 0 {svg.get('width')} {svg.get('height')}"
        left, top, across, down = map(float, box.replace(",", " ").split())
        scale = _SIDE / max(across, down)
        group = Element("g", {key: value for key, value in svg.items() if key.startswith(("fill", "style"))})
        group.set("transform", f"scale({scale}) translate({-left} {-top})")
        group.extend(svg)
        parsed = svgelements.SVG.parse(StringIO(f"<svg>{tostring(group, 'unicode')}</svg>"), on_error="raise")
        paths = [_path(each) for each in parsed.elements() if isinstance(each, svgelements.Shape)]
    except (ValueError, ArithmeticError, TypeError, IndexError, AttributeError):
        return None  # the renderer is more forgiving, and says what is wrong
    size = across * scale, down * scale
    if min(size) < 0.1 or any(re.search("nan|inf", path.data) for path in paths):
        return None
    return Drawing(*size, (Group(tuple(paths), clip=Rect(0, 0, *size)),))


def _is_plain(element: Element) -> bool:
    settings = element.get("style", "").replace(" ", "").split(";")
    for key, value in element.items():
        if key in _GEOMETRY:
            if element.tag != "svg" and re.search("%|em|mm|cm|in|pt", value):
                return False
        elif key not in _IDLE and key != "style" and not key.startswith(("data-", "aria-")):
            settings.append(f"{key}:{value}")
    return all(_PLAIN.fullmatch(setting.lower()) for setting in settings if setting)


def _path(shape: svgelements.Shape) -> Path:
    path = abs(svgelements.Path(shape))
    path.approximate_arcs_with_cubics()
    steps = []
    for segment in path:
        verb = {"Move": "M", "Line": "L", "Close": "Z", "QuadraticBezier": "Q"}.get(
            type(segment).__name__, "C"
        )
        points = [] if verb == "Z" else [segment.end] if verb in "ML" else list(segment)[1:]
        steps.append(verb + " ".join(f"{point.x:.3f} {point.y:.3f}" for point in points))
    fill = shape.fill if shape.fill is not None and shape.fill.value is not None else None
    even_odd = shape.values.get("fill-rule") == "evenodd"
    style = Style(fill.hexrgb, opacity=fill.opacity, even_odd=even_odd) if fill else Style()
    return Path("".join(steps), style)
