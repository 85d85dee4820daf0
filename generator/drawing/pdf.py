"""The PDF back end. reportlab makes the file; the operators are written here, which is much quicker."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from io import BytesIO
from typing import Any

from generator.drawing.language import LANGUAGE
from generator.drawing.pdf_paths import Outline, colour, outline, paint, shading, transform
from generator.drawing.reuse import printed_lengths, reused
from generator.drawing.shapes import (
    IDENTITY,
    PT,
    Bitmap,
    Drawing,
    Gradient,
    Group,
    Page,
    Raster,
    Shape,
    Text,
    Use,
)
from generator.drawing.text import SHARE, width
from generator.late_imports import postponing

with postponing("PIL.Image"):
    from reportlab import rl_config
    from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFObject, PDFResourceDictionary, PDFStream
    from reportlab.pdfgen.canvas import Canvas

    from generator.drawing.pdf_text import PdfFonts

rl_config.useA85 = 0  # Encoding streams as ASCII costs time and a quarter more bytes.

_COMPRESSION = 3  # zlib's usual 6 takes over twice as long, to save a seventh
_UNCLIPPED = 8000  # mm: a form is clipped to its box, and a drawing's bleed must not be
_UPRIGHT = f"{PT:.7f} 0 0 {-PT:.7f}"  # undoes the page's millimetres and its downward y


def to_pdf(pages: Iterable[Page], title: str = "", *, dpi: float | None = None) -> bytes:
    """Pages at true size, with fonts embedded. The same pages give the same bytes.

    `dpi` is that of the pictures, in a file that will only be rendered.
    """
    pages = list(pages)
    file = BytesIO()
    canvas = _Canvas(
        file,
        invariant=1,
        pageCompression=1,
        lang=LANGUAGE.get(),
        pdfVersion=(1, 7),  # transparency needs 1.4, PrintScaling 1.6, and today's colour profiles 1.7
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Pitboard")
    canvas.setViewerPreference("PrintScaling", "None")
    writer = _PdfWriter(canvas, [page.drawing for page in pages], dpi)
    for page in pages:
        writer.add_page(page)
    writer.finish()
    return file.getvalue()


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own chooses Helvetica, which would not be embedded


class _Written(PDFObject):
    def __init__(self, text: str) -> None:
        self._text = text

    def format(self, document: object) -> bytes:
        return self._text.encode("ascii")


class _PdfWriter:
    def __init__(self, canvas: Canvas, drawings: list[Drawing], dpi: float | None) -> None:
        self._canvas = canvas
        self._document: Any = canvas._doc  # type: ignore[attr-defined]
        self._drawings, self._shared, self._dpi = drawings, reused(drawings), dpi
        self._forms: dict[Drawing, str] = {}
        self._bitmaps: dict[Bitmap, str] = {}
        self._fonts = PdfFonts()
        self._unwritten: list[Drawing] = []
        self._bookmark: tuple[str, ...] = ()
        self._operators: list[str] = []
        self._opacities: dict[str, Any] = {}
        self._gradients: dict[Gradient, str] = {}
        self._shadings: dict[str, str] = {}  # those that this page or form uses

    def add_page(self, page: Page) -> None:
        canvas, drawing, trim = self._canvas, page.drawing, page.trim
        size = (drawing.width / PT, drawing.height / PT)
        canvas.setPageSize(size)
        canvas.setBleedBox((0, 0, *size) if trim else None)
        box = trim and (
            trim.x,
            drawing.height - trim.y - trim.height,
            trim.x + trim.width,
            drawing.height - trim.y,
        )
        canvas.setTrimBox(box and tuple(length / PT for length in box))
        self._mark(page.bookmark)
        # 4 is SVG's mitre limit.
        self._operators.append(f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {size[1]:.4f} cm 4 M")
        self._draw(drawing.shapes)
        self._flush()
        canvas.showPage()
        written = self._document.Pages.pages[-1]
        written.ExtGState = self._used_opacities()
        written._shadingUsed, self._shadings = self._shadings, {}
        # Compressed now, so that no page waits in memory as text.
        content, written.stream = zlib.compress(written.stream.encode(), _COMPRESSION), None
        written.Contents = PDFStream(PDFDictionary({"Filter": "/FlateDecode"}), content)

    def finish(self) -> None:
        while self._unwritten:
            self._add_form(self._unwritten.pop())
        if self._bookmark:
            self._canvas.showOutline()
        self._fonts.add_to(self._document)
        self._canvas.save()

    def _add_form(self, drawing: Drawing) -> None:
        name = self._forms[drawing]
        self._canvas.beginForm(name, -_UNCLIPPED, -_UNCLIPPED, _UNCLIPPED, _UNCLIPPED)
        self._draw(drawing.shapes)
        self._flush()
        # Left to itself, reportlab gives a form no graphics states, and so no opacity.
        resources: Any = PDFResourceDictionary()
        resources.basicFonts()
        resources.ExtGState = self._used_opacities() or {}
        resources.setShading(self._shadings)
        self._shadings = {}
        self._canvas.endForm(Resources=resources)
        resources.XObject = self._document.idToObject[self._document.getXObjectName(name)].XObjects or {}

    def _used_opacities(self) -> PDFDictionary | None:
        used, self._opacities = self._opacities, {}
        return PDFDictionary(used) if used else None

    def _mark(self, bookmark: tuple[str, ...]) -> None:
        """Add the levels of a page's bookmark that the one before it does not share."""
        for level, title in enumerate(bookmark):
            if bookmark[: level + 1] != self._bookmark[: level + 1]:
                key = f"{self._canvas.getPageNumber()}.{level}"
                self._canvas.bookmarkPage(key)
                self._canvas.addOutlineEntry(title, key, level, closed=True)
        self._bookmark = bookmark or self._bookmark

    def _flush(self) -> None:
        self._canvas.addLiteral("\n".join(self._operators))
        self._operators.clear()

    def _draw(self, shapes: Iterable[Shape]) -> None:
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

    def _paint(self, shape: Outline) -> None:
        if shape.style.gradient:
            self._shade(shape, shape.style.gradient)
            shape = replace(shape, style=replace(shape.style, fill=None, gradient=None))
        before, painter = paint(shape.style)
        if path := outline(shape):
            self._operators.append(f"q {before}{self._opacity(shape.style.opacity)}{path} {painter} Q")

    def _shade(self, shape: Outline, gradient: Gradient) -> None:
        if gradient not in self._gradients:
            self._gradients[gradient] = self._document.addShading(_Written(shading(gradient)))
        name = self._gradients[gradient]
        self._shadings[name] = name
        if path := outline(shape):
            self._operators.append(f"q {self._opacity(shape.style.opacity)}{path} W n /{name} sh Q")

    def _opacity(self, opacity: float) -> str:
        if opacity >= 1:
            return ""
        name = f"A{opacity * 1000:.0f}"
        self._opacities[name] = PDFDictionary({"ca": round(opacity, 3), "CA": round(opacity, 3)})
        return f"/{name} gs "

    @cached_property
    def _lengths(self) -> dict[Bitmap, float]:
        return printed_lengths(self._drawings)

    def _raster(self, raster: Raster) -> None:
        if raster.bitmap not in self._bitmaps:
            from generator.drawing.bitmaps import pdf_image  # late: most files have no picture

            name = self._bitmaps[raster.bitmap] = f"image{len(self._bitmaps)}"
            image = pdf_image(raster.bitmap, self._lengths[raster.bitmap], self._document, self._dpi)
            self._document.Reference(image, self._document.getXObjectName(name))
        self._operators.append(f"q {self._opacity(raster.opacity)}1 0 0 -1 0 1 cm")
        self._flush()
        self._canvas.doForm(self._bitmaps[raster.bitmap])
        self._operators.append("Q")

    def _group(self, group: Group) -> None:
        self._operators.append("q" if group.matrix == IDENTITY else f"q {transform(group.matrix)}")
        if group.clip:
            rule = "W*" if group.clip.style.even_odd else "W"
            self._operators.append(f"{outline(group.clip) or '0 0 0 0 re'} {rule} n")
        self._draw(group.shapes)
        self._operators.append("Q")

    def _use(self, use: Use) -> None:
        drawing = use.drawing
        self._operators.append("q" if use.matrix == IDENTITY else f"q {transform(use.matrix)}")
        if drawing in self._shared:
            if drawing not in self._forms:
                self._forms[drawing] = f"{len(self._forms):x}"
                self._unwritten.append(drawing)
            self._flush()
            self._canvas.doForm(self._forms[drawing])
        else:
            self._draw(drawing.shapes)
        self._operators.append("Q")

    def _text(self, line: Text) -> None:
        x = line.x
        if line.anchor != "start":
            x -= width(line.text, line.font, line.size, line.tracking) * SHARE[line.anchor]
        shown = f"BT {colour(line.fill)} rg {_UPRIGHT} {x:.3f} {line.y:.3f} Tm {self._fonts.shown(line)}ET"
        self._operators.append(shown if line.opacity >= 1 else f"q {self._opacity(line.opacity)}{shown} Q")
