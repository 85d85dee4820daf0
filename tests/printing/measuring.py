"""Reading a real PDF back, in millimetres."""

from dataclasses import dataclass
from io import BytesIO
from math import hypot

import pdfplumber
import pypdfium2
from pypdfium2 import raw

from generator.art.theme import BLEED
from generator.components.part import Component, Part
from generator.components.part_kinds import CARDS
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import PT, Drawing, Rect, Style, Text
from generator.printing.imposition import impose
from generator.printing.options import Printer

POKER = (63.5, 88.9)


@dataclass(frozen=True)
class Piece:
    """One side of a test piece, as it lies on a page."""

    name: str
    x: float
    y: float
    width: float
    height: float
    up: tuple[int, int]  # which way its top points


def side(name, size):
    """Blue with its bleed, outlined in green at the cut, and named."""
    width, height = size
    art = Rect(-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED, Style("#0000ff"))
    cut = Rect(0, 0, width, height, Style(stroke="#00ff00", width=0.01))
    return Drawing(width, height, (art, cut, Text(2, height / 2, name, size=5, fill="#0000fe")))


def part(count, size=POKER, kind=CARDS, name="", *, backs=True, copies=1):
    components = tuple(
        Component(
            id=f"{name}{number}",
            name=f"{name}{number}",
            front=side(f"F{name}{number}", size),
            back=side(f"B{name}{number}", size) if backs else None,
            copies=copies,
        )
        for number in range(count)
    )
    return Part(id=f"test{name}", title=f"Test {kind}", kind=kind, stock="Card", components=components)


def printed(*parts, **options):
    return to_pdf(impose(parts, Printer(**options)).pages)


def pages(data):
    return pdfplumber.open(BytesIO(data)).pages


def pieces(page):
    found = []
    letters = [letter for letter in page.chars if letter["non_stroking_color"][2] > 0.9]
    for cut in page.rects:
        if cut["stroke"] and cut["stroking_color"] == (0, 1, 0):
            own = [
                c
                for c in letters
                if cut["x0"] < c["x0"] < cut["x1"] and cut["top"] < c["top"] < cut["bottom"]
            ]
            up = (round(own[0]["matrix"][2]), -round(own[0]["matrix"][3]))
            box = (cut[key] * PT for key in ("x0", "top", "width", "height"))
            found.append(Piece("".join(letter["text"] for letter in own), *box, up))
    return found


def size_of(page):
    return float(page.width) * PT, float(page.height) * PT


def cut_marks(page):
    """Black hairlines as (left, top, right, bottom)."""
    marks = [line for line in page.lines if max(line["stroking_color"]) < 0.2]
    return [tuple(mark[key] * PT for key in ("x0", "top", "x1", "bottom")) for mark in marks]


def picture(data, page=0):
    """Ten pixels to the millimetre."""
    return pypdfium2.PdfDocument(data)[page].render(scale=10 * PT).to_pil().convert("RGB")


def texts(source):
    document = pypdfium2.PdfDocument(source)
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def type_sizes(source):
    """Each letter's size in points, as it is printed."""
    for page in pypdfium2.PdfDocument(source):
        text, matrix = page.get_textpage(), raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if not chr(raw.FPDFText_GetUnicode(text, index)).isspace():
                raw.FPDFText_GetMatrix(text, index, matrix)
                yield raw.FPDFText_GetFontSize(text, index) * hypot(matrix.c, matrix.d)
