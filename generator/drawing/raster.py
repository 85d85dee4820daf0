"""Pictures in pixels, rendered from the PDF so that they match the print."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL.Image import Image

from generator.drawing.cut_outs import CutOut, trimmed
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import Drawing, Page, Use

MM_PER_INCH = 25.4
_PICTURE_DPI = 90  # a little over a pixel for each point of the page
Pixels = tuple[int, int]


def pixels(drawing: Drawing, dpi: float) -> Pixels:
    across, down = (max(round(length * dpi / MM_PER_INCH), 1) for length in (drawing.width, drawing.height))
    return across, down


def to_images(drawings: Sequence[tuple[Drawing, Pixels]]) -> Iterator[Image]:
    """Each drawing at exactly its size in pixels, on white. A cut-out is clear outside its outline."""
    pdf = to_pdf((_page(*pair) for pair in drawings), dpi=_PICTURE_DPI)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number, (drawing, _) in enumerate(drawings):
            with closing(document[number]) as page:
                if isinstance(drawing, CutOut):
                    yield page.render(fill_color=(255, 255, 255, 0)).to_pil().convert("RGBA")
                else:
                    yield page.render().to_pil().convert("RGB")


def _page(drawing: Drawing, size: Pixels) -> Page:
    """A page with a point for each pixel. It is slightly smaller, since the renderer rounds up."""
    width, height = ((count - 0.001) * MM_PER_INCH / 72 for count in size)
    matrix = (width / drawing.width, 0, 0, height / drawing.height, 0, 0)
    shown = trimmed(drawing) if isinstance(drawing, CutOut) else drawing
    return Page(Drawing(width, height, (Use(shown, matrix),)))


def to_image(drawing: Drawing, dpi: float) -> Image:
    (image,) = to_images([(drawing, pixels(drawing, dpi))])
    return image


def png_bytes(image: Image, dpi: float) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()
