"""The SVG back end: files that stand alone, and pictures to put inside a web page."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Container, Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from math import dist
from string import printable
from typing import Any
from xml.etree.ElementTree import tostring

from svgwrite import base, container, gradients, image, masking, path, shapes, text

from generator.drawing.bitmaps import data_address
from generator.drawing.cut_outs import CutOut, trimmed
from generator.drawing.fonts import FONTS, face
from generator.drawing.outlines import glyph_paths, placed_clusters
from generator.drawing.reuse import Reuse, printed_lengths
from generator.drawing.shapes import (
    IDENTITY,
    PT,
    Bitmap,
    Circle,
    Drawing,
    Gradient,
    Group,
    Matrix,
    Path,
    Polyline,
    Raster,
    Rect,
    Shape,
    Style,
    Text,
    Use,
)
from generator.drawing.text import clean, width
from generator.drawing.typeface import Typeface
from generator.drawing.webfonts import font_face, web_font

Element = Any  # svgwrite has no types
Attributes = dict[str, str]

_UNCHECKED = container.Group(debug=False)  # a factory for elements that skip svgwrite's slow checks
_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
# Each letter is given its place, so the viewer must not shape the text again.
_AS_MEASURED = "font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision"
# Most files need no other characters, and so share one subset of each font, which is made once.
_COMMON = frozenset(printable.strip() + " \xa0·×–—‘’“”•→−")
_BLOCK = 128  # code points


def to_svg(drawing: Drawing, *, for_screen: bool = False) -> str:
    """A file at true size, which carries the fonts and pictures that it uses."""
    if isinstance(drawing, CutOut):
        drawing = trimmed(drawing, edged=not for_screen)
    writer = _SvgWriter("d", Reuse([drawing]).again, for_screen=for_screen)
    size = {"width": f"{_number(drawing.width)}mm", "height": f"{_number(drawing.height)}mm"}
    root = writer.root(drawing, _NAMESPACES | size)
    if writer.characters:
        rules = (_embedded(font, _blocks(used)) for font, used in writer.characters.items())
        root.defs.add(container.Style("".join(rules), factory=_UNCHECKED))
    root.defs.elements += writer.definitions
    if drawing.title:
        root.elements.insert(0, base.Title(clean(drawing.title)))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{_markup(root)}\n'


def inline_svg(drawing: Drawing, prefix: str) -> str:
    """A picture for a page that has the fonts. Its ids start with `prefix`, and CSS gives it its size."""
    writer = _SvgWriter(prefix, Reuse([drawing]).again)
    root = writer.root(drawing, _described(drawing))
    root.defs.elements += writer.definitions
    return _markup(root)


class SharedDefs:
    """Many pictures on one web page, which hold each drawing that they use once between them."""

    def __init__(self, prefix: str) -> None:
        self._writer = _SvgWriter(prefix, None)

    def svg(self, drawing: Drawing) -> str:
        return _markup(self._writer.root(drawing, _described(drawing)))

    def markup(self) -> str:
        """What the pictures made so far refer to. It takes no room, wherever on the page it stands."""
        hidden = {"width": "0", "height": "0", "aria-hidden": "true", "style": "position:absolute"}
        root = _with(container.SVG(factory=_UNCHECKED), hidden)
        root.defs.elements += self._writer.definitions
        return _markup(root)


class _SvgWriter:
    def __init__(self, prefix: str, shared: Container[Drawing] | None, *, for_screen: bool = True) -> None:
        """`shared` is the drawings to define once and refer to; None stands for all."""
        self._prefix = prefix
        self._shared = shared
        self._for_screen = for_screen
        self._ids: dict[object, str] = {}
        self._root = Drawing(0, 0, ())
        self._lengths: dict[Bitmap, float] = {}
        self.definitions: list[Element] = []
        self.characters: dict[Typeface, set[str]] = {}

    def root(self, drawing: Drawing, attributes: Attributes) -> Element:
        self._root = drawing
        box = f"0 0 {_number(drawing.width)} {_number(drawing.height)}"
        common = {"viewBox": box, "font-family": _family(face("text")), "style": _AS_MEASURED}
        return self._filled(container.SVG(factory=_UNCHECKED), attributes | common, drawing.shapes)

    def _filled(self, parent: Element, attributes: Attributes, children: Iterable[Shape]) -> Element:
        parent.elements += self._elements(children)
        return _with(parent, attributes)

    def _elements(self, children: Iterable[Shape]) -> Iterator[Element]:
        for shape in children:
            if isinstance(shape, Raster):
                yield self._raster(shape)
            elif isinstance(shape, Text):
                yield self._text(shape)
            elif isinstance(shape, Use):
                yield self._use(shape)
            elif isinstance(shape, Group):
                yield self._group(shape)
            else:
                gradient = shape.style.gradient
                yield _with(
                    _outline(shape), _paint(shape.style) | (self._blend(gradient) if gradient else {})
                )

    def _blend(self, gradient: Gradient) -> Attributes:
        if gradient not in self._ids:
            start, end = ([_number(value) for value in point] for point in (gradient.start, gradient.end))
            reach = _number(dist(gradient.start, gradient.end))
            kind = gradients.RadialGradient if gradient.radial else gradients.LinearGradient
            element = kind(start, reach if gradient.radial else end, factory=_UNCHECKED)
            for step, colour in enumerate(gradient.colours):
                element.add_stop_color(_number(step / (len(gradient.colours) - 1), 4), colour)
            self._define(gradient, _with(element, {"gradientUnits": "userSpaceOnUse"}))
        return {"fill": f"url(#{self._ids[gradient]})"}

    def _define(self, key: object, element: Element) -> None:
        self._ids[key] = element.attribs["id"] = f"{self._prefix}-{len(self._ids)}"
        self.definitions.append(element)

    def _use(self, use: Use) -> Element:
        drawing = use.drawing
        if self._shared is not None and drawing not in self._shared:
            return self._filled(container.Group(factory=_UNCHECKED), _transform(use.matrix), drawing.shapes)
        if drawing not in self._ids:
            self._define(drawing, self._filled(container.Group(factory=_UNCHECKED), {}, drawing.shapes))
        return _with(container.Use(f"#{self._ids[drawing]}", factory=_UNCHECKED), _transform(use.matrix))

    def _raster(self, raster: Raster) -> Element:
        if raster.bitmap not in self._ids:
            if raster.bitmap not in self._lengths:
                self._lengths = printed_lengths([self._root])
            address = data_address(raster.bitmap, self._lengths[raster.bitmap], small=self._for_screen)
            element = image.Image(address, size=(1, 1), factory=_UNCHECKED)
            self._define(raster.bitmap, _with(element, {"preserveAspectRatio": "none"}))
        faded = {"opacity": _number(raster.opacity)} if raster.opacity < 1 else {}
        return _with(container.Use(f"#{self._ids[raster.bitmap]}", factory=_UNCHECKED), faded)

    def _group(self, group: Group) -> Element:
        attributes = _transform(group.matrix) | {f"data-{name}": clean(value) for name, value in group.data}
        if clip := group.clip:
            if clip not in self._ids:
                element = masking.ClipPath(factory=_UNCHECKED)
                element.add(_with(_outline(clip), {"clip-rule": "evenodd"} if clip.style.even_odd else {}))
                self._define(clip, element)
            attributes["clip-path"] = f"url(#{self._ids[clip]})"
        return self._filled(container.Group(factory=_UNCHECKED), attributes, group.shapes)

    def _text(self, line: Text) -> Element:
        chosen, placed = face(line.font), list(placed_clusters(line))
        paint = {"fill": line.fill} | ({"fill-opacity": _number(line.opacity)} if line.opacity < 1 else {})
        places = [x for cluster, x in placed if cluster.face is chosen and cluster.as_typed]
        if chosen not in _usual_faces() or len(places) != len(line.text):
            return self._outlined(line, paint, placed[0][1] if placed else line.x)
        self.characters.setdefault(chosen, set()).update(line.text)
        return _with(_letters(line, places or [line.x]), _font(chosen) | paint)

    def _outlined(self, line: Text, paint: Attributes, left: float) -> Element:
        """Shaped glyphs as paths, which every viewer draws alike, under unseen text to search and copy."""
        group = _with(container.Group(factory=_UNCHECKED), paint)
        for data, matrix in glyph_paths(line):
            if data not in self._ids:
                self._define(data, path.Path(data, factory=_UNCHECKED))
            group.add(_with(container.Use(f"#{self._ids[data]}", factory=_UNCHECKED), _transform(matrix, 7)))
        length = _number(width(line.text, line.font, line.size, line.tracking))
        unseen = {"fill-opacity": "0", "textLength": length, "lengthAdjust": "spacingAndGlyphs"}
        group.add(_with(_letters(line, [left]), unseen))
        return group


def _markup(element: Element) -> str:
    return tostring(element.get_xml(), "unicode")  # svgwrite's own goes by way of bytes, which is slower


def _letters(line: Text, places: list[float]) -> Element:
    x = " ".join([f"{round(place, 2):g}" for place in places])
    attributes = {"x": x, "y": _number(line.y), "font-size": _number(line.size * PT)}
    if "  " in f" {line.text} ":
        attributes["xml:space"] = "preserve"
    return _with(text.Text(line.text, factory=_UNCHECKED), attributes)


def _with(element: Element, attributes: Attributes) -> Element:
    element.attribs.update(attributes)
    return element


def _described(drawing: Drawing) -> Attributes:
    return {"role": "img", "aria-label": clean(drawing.title)} if drawing.title else {"aria-hidden": "true"}


@lru_cache(maxsize=4096)
def _number(value: float, places: int = 3) -> str:
    digits = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if digits == "-0" else digits


def _outline(shape: Rect | Circle | Polyline | Path) -> Element:
    if isinstance(shape, Rect):
        corner, size = (_number(shape.x), _number(shape.y)), (_number(shape.width), _number(shape.height))
        radius = min(shape.radius, shape.width / 2, shape.height / 2)
        return shapes.Rect(corner, size, rx=_number(radius) if radius > 0 else None, factory=_UNCHECKED)
    if isinstance(shape, Circle):
        return shapes.Circle((_number(shape.x), _number(shape.y)), _number(shape.radius), factory=_UNCHECKED)
    if isinstance(shape, Path):
        return path.Path(shape.data, factory=_UNCHECKED)
    points = "%.2f %.2f " * len(shape.points) % tuple(chain(*shape.points))
    points = points.replace("0 ", " ").replace(".0 ", " ").replace("-0 ", "0 ").rstrip()
    return path.Path(points and f"M{points}{'Z' if shape.closed else ''}", factory=_UNCHECKED)


@lru_cache(maxsize=1024)
def _paint(style: Style) -> Attributes:
    attributes = {"fill": style.fill or "none"}
    if style.even_odd:
        attributes["fill-rule"] = "evenodd"
    if style.stroke:
        attributes |= {"stroke": style.stroke, "stroke-width": _number(style.width)}
        if style.rounded:
            attributes |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
        if style.dash:
            attributes["stroke-dasharray"] = " ".join(map(_number, style.dash))
    if style.opacity < 1:
        painted = [name for name in ("fill", "stroke") if getattr(style, name)]
        attributes |= {f"{name}-opacity": _number(style.opacity) for name in painted}
    return attributes


def _transform(matrix: Matrix, places: int = 5) -> Attributes:
    if matrix == IDENTITY:
        return {}
    move = f"{_number(matrix[4])} {_number(matrix[5])}"
    if matrix[:4] == IDENTITY[:4]:
        return {"transform": f"translate({move})"}
    return {"transform": f"matrix({' '.join([_number(value, places) for value in matrix[:4]])} {move})"}


@cache
def _usual_faces() -> frozenset[Typeface]:
    """Those that a page of the site has, or can stand in for."""
    return frozenset(map(face, FONTS))


def _family(chosen: Typeface) -> str:
    return f"'{chosen.family}',sans-serif"


@cache
def _font(chosen: Typeface) -> Attributes:
    """How a face differs from the root's."""
    plain = face("text")
    attributes = {"font-style": "italic"} if chosen.italic else {}
    if chosen.family != plain.family:
        attributes["font-family"] = _family(chosen)
    if chosen.weight != plain.weight:
        attributes["font-weight"] = str(chosen.weight)
    return attributes


def _blocks(characters: set[str]) -> frozenset[int]:
    """Rare characters come by the block, so that a deck in another alphabet still shares its subsets."""
    return frozenset(ord(character) // _BLOCK for character in characters - _COMMON)


@lru_cache(maxsize=256)
def _embedded(font: Typeface, blocks: frozenset[int]) -> str:
    rare = {chr(block * _BLOCK + place) for block in blocks for place in range(_BLOCK)}
    data = b64encode(web_font(font, "".join(sorted(_COMMON | rare)))).decode("ascii")
    return font_face(font, f"data:font/woff2;base64,{data}")
