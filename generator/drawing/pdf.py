"""The PDF back end. reportlab makes the file, of the streams that `pdf_streams` writes."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from io import BytesIO
from typing import Any

from generator.drawing.language import LANGUAGE
from generator.drawing.pdf_paths import shading
from generator.drawing.reuse import printed_lengths
from generator.drawing.shapes import PT, Bitmap, Drawing, Gradient, Page
from generator.late_imports import postponing

with postponing("PIL.Image"):
    from reportlab import rl_config
    from reportlab.pdfbase.pdfdoc import BasicFonts, PDFObject
    from reportlab.pdfgen.canvas import Canvas

    from generator.drawing.pdf_objects import Written, deflated, reference
    from generator.drawing.pdf_streams import Resource, Stream, Streams
    from generator.drawing.pdf_text import Pen

rl_config.useA85 = 0  # Encoding streams as ASCII costs time and a quarter more bytes.

_UNCLIPPED = "[-8000 -8000 8000 8000]"  # mm: a form is clipped to its box, and a drawing's bleed must not be


def to_pdf(
    pages: Iterable[Page], title: str = "", *, dpi: float | None = None, streams: Streams | None = None
) -> bytes:
    """Pages at true size, with fonts embedded. The same pages give the same bytes.

    `dpi` is that of the pictures, in a file that will only be rendered. `streams` saves work
    among files that have pages or drawings in common; their bytes then depend on their order.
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
    _PdfFile(canvas, streams or Streams(), pages, dpi).save()
    return file.getvalue()


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own chooses Helvetica, which would not be embedded


class _PdfFile:
    def __init__(self, canvas: Canvas, streams: Streams, pages: list[Page], dpi: float | None) -> None:
        self._canvas, self._streams, self._pages, self._dpi = canvas, streams, pages, dpi
        self._document: Any = canvas._doc  # type: ignore[attr-defined]
        self._font_list = self._document.idToObject[BasicFonts]
        self._references: dict[Resource, str] = {}
        self._pens: set[Pen] = set()
        self._bookmark: tuple[str, ...] = ()

    def save(self) -> None:
        streams = self._streams.pages([page.drawing for page in self._pages])
        for page, stream in zip(self._pages, streams, strict=True):
            self._add_page(page, stream)
        if self._bookmark:
            self._canvas.showOutline()
        self._font_list.dict |= self._streams.fonts.embed(self._pens, self._document)
        self._canvas.save()

    def _add_page(self, page: Page, stream: Stream) -> None:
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
        canvas.showPage()
        written = self._document.Pages.pages[-1]
        written.Resources = Written(self._resources(stream))
        written.Contents = self._document.Reference(deflated(stream.content))

    def _mark(self, bookmark: tuple[str, ...]) -> None:
        """Add the levels of a page's bookmark that the one before it does not share."""
        for level, title in enumerate(bookmark):
            if bookmark[: level + 1] != self._bookmark[: level + 1]:
                key = f"{self._canvas.getPageNumber()}.{level}"
                self._canvas.bookmarkPage(key)
                self._canvas.addOutlineEntry(title, key, level, closed=True)
        self._bookmark = bookmark or self._bookmark

    def _resources(self, stream: Stream) -> str:
        """As a dictionary. What it names is added to the file."""
        self._pens |= stream.pens
        kinds: dict[str, list[str]] = {}
        for resource, name in stream.names.items():
            if resource not in self._references:
                self._references[resource] = reference(self._object(resource), self._document)
            kinds.setdefault(_kind(resource), []).append(f"{name} {self._references[resource]}")
        lists = "".join([f"/{kind}<<{''.join(entries)}>>" for kind, entries in kinds.items()])
        return f"<</Font {reference(self._font_list, self._document)}{lists}>>"

    def _object(self, resource: Resource) -> PDFObject:
        if isinstance(resource, Drawing):
            form = self._streams.form(resource)
            entries = f"/Type /XObject /Subtype /Form /BBox {_UNCLIPPED} /Resources {self._resources(form)}"
            return deflated(form.content, entries)
        if isinstance(resource, Bitmap):
            from generator.drawing.bitmaps import pdf_image  # late: most files have no picture

            return pdf_image(resource, self._lengths[resource], self._document, self._dpi)
        return Written(
            shading(resource) if isinstance(resource, Gradient) else f"<</ca {resource}/CA {resource}>>"
        )

    @cached_property
    def _lengths(self) -> dict[Bitmap, float]:
        return printed_lengths(page.drawing for page in self._pages)


def _kind(resource: Resource) -> str:
    return (
        "ExtGState"
        if isinstance(resource, float)
        else "Shading"
        if isinstance(resource, Gradient)
        else "XObject"
    )
