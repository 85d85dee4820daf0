"""Drawings as a PDF's content streams. Writing the operators here is much quicker than through reportlab."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from generator.drawing.pdf_paths import Outline, colour, outline, paint, transform
from generator.drawing.pdf_text import PdfFonts, Pen
from generator.drawing.reuse import Reuse
from generator.drawing.shapes import IDENTITY, PT, Bitmap, Drawing, Gradient, Group, Raster, Shape, Text, Use
from generator.drawing.text import SHARE, width

_COMPRESSION = 3  # zlib's usual 6 takes over twice as long, to save a seventh
_UPRIGHT = f"{PT:.7f} 0 0 {-PT:.7f}"  # undoes the page's millimetres and its downward y

Resource = Drawing | Bitmap | Gradient | float  # a float is an opacity


@dataclass
class Stream:
    """A page's or a form's operators, which any file may hold along with what they name."""

    content: bytes = b""  # compressed
    names: dict[Resource, str] = field(default_factory=dict)
    pens: set[Pen] = field(default_factory=set)


class Streams:
    """Files that are made with the same one of these write each page and form once between them."""

    def __init__(self) -> None:
        self.fonts, self._reuse = PdfFonts(), Reuse()
        self._pages: dict[Drawing, Stream] = {}
        self._forms: dict[Drawing, Stream] = {}

    def pages(self, drawings: list[Drawing]) -> list[Stream]:
        new = [drawing for drawing in drawings if drawing not in self._pages]
        self._reuse.add(new)
        for drawing in dict.fromkeys(new):
            start = f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {drawing.height / PT:.4f} cm 4 M"  # SVG's mitre limit
            self._pages[drawing] = self._stream(drawing, start)
        return [self._pages[drawing] for drawing in drawings]

    def form(self, drawing: Drawing) -> Stream:
        if drawing not in self._forms:
            self._forms[drawing] = self._stream(drawing, "")
        return self._forms[drawing]

    def _stream(self, drawing: Drawing, start: str) -> Stream:
        writer = _StreamWriter(self.fonts, self._reuse.again, start)
        writer.draw(drawing.shapes)
        content = "\n".join(writer.operators).encode("ascii")
        return replace(writer.stream, content=zlib.compress(content, _COMPRESSION))


class _StreamWriter:
    def __init__(self, fonts: PdfFonts, forms: set[Drawing], start: str) -> None:
        self._fonts, self._forms = fonts, forms
        self.operators, self.stream = [start], Stream()

    def draw(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Text):
                self._text(shape)
            elif isinstance(shape, Use):
                self._use(shape)
            elif isinstance(shape, Group):
                self._group(shape)
            elif isinstance(shape, Raster):
                self._raster(shape)
            else:
                self._paint(shape)

    def _name(self, resource: Resource) -> str:
        names = self.stream.names
        return names.get(resource) or names.setdefault(resource, f"/R{len(names)}")

    def _opacity(self, opacity: float) -> str:
        return "" if opacity >= 1 else f"{self._name(round(float(opacity), 3))} gs "

    def _paint(self, shape: Outline) -> None:
        style, path = shape.style, outline(shape)
        if not path:
            return
        opacity = self._opacity(style.opacity)
        if style.gradient:
            self.operators.append(f"q {opacity}{path} W n {self._name(style.gradient)} sh Q")
            style = replace(style, fill=None, gradient=None)
        before, painter = paint(style)
        self.operators.append(f"q {before}{opacity}{path} {painter} Q")

    def _raster(self, raster: Raster) -> None:
        opacity, name = self._opacity(raster.opacity), self._name(raster.bitmap)
        self.operators.append(f"q {opacity}1 0 0 -1 0 1 cm {name} Do Q")

    def _group(self, group: Group) -> None:
        self.operators.append("q" if group.matrix == IDENTITY else f"q {transform(group.matrix)}")
        if group.clip:
            rule = "W*" if group.clip.style.even_odd else "W"
            self.operators.append(f"{outline(group.clip) or '0 0 0 0 re'} {rule} n")
        self.draw(group.shapes)
        self.operators.append("Q")

    def _use(self, use: Use) -> None:
        self.operators.append("q" if use.matrix == IDENTITY else f"q {transform(use.matrix)}")
        if use.drawing in self._forms:
            self.operators.append(f"{self._name(use.drawing)} Do")
        else:
            self.draw(use.drawing.shapes)
        self.operators.append("Q")

    def _text(self, line: Text) -> None:
        x, pen = line.x, self._fonts.pen(line.font, line.size, line.tracking)
        if line.anchor != "start":
            x -= width(line.text, line.font, line.size, line.tracking) * SHARE[line.anchor]
        self.stream.pens.add(pen)
        shown = f"BT {colour(line.fill)} rg {_UPRIGHT} {x:.3f} {line.y:.3f} Tm {pen.shown(line.text)}ET"
        self.operators.append(shown if line.opacity >= 1 else f"q {self._opacity(line.opacity)}{shown} Q")
