"""Reading printed tiles back from a real PDF, and putting them together as a player would."""

import io
import re
from dataclasses import dataclass
from math import dist

import pdfplumber

from generator.drawing.pdf import to_pdf
from generator.racing.board.palette import FULL

MM = 25.4 / 72
SPACE_EDGE = [channel / 255 for channel in bytes.fromhex(FULL.faint[1:])]


@dataclass
class Sheet:
    size: tuple
    text: str  # in the order drawn, without blanks
    marks: list  # the middles of the alignment marks
    outlines: list  # of spaces

    @property
    def joins(self):
        return [int(number) for number in re.findall(r"joinstile(\d+?)(?=Tile|50mm)", self.text)]

    def shows(self, point):
        """Whether a point is where a home printer reaches, and above the footer."""
        return 5 <= point[0] <= self.size[0] - 5 and 5 <= point[1] <= self.size[1] - 9.5


def read(pages):
    with pdfplumber.open(io.BytesIO(to_pdf(pages))) as pdf:
        return [_sheet(page) for page in pdf.pages]


def _sheet(page):
    def is_mark(curve):
        return (
            curve["fill"]
            and curve["stroke"]
            and all(abs(curve[k] * MM - 3.6) < 0.01 for k in ("width", "height"))
        )

    def is_space(shape):
        return shape["fill"] and shape["stroke"] and dist(shape["stroking_color"], SPACE_EDGE) < 0.01

    return Sheet(
        size=(page.width * MM, page.height * MM),
        text="".join(char["text"] for char in page.chars).replace(" ", ""),
        marks=[
            ((c["x0"] + c["x1"]) / 2 * MM, (c["top"] + c["bottom"]) / 2 * MM)
            for c in page.curves
            if is_mark(c)
        ],
        outlines=[
            [(x * MM, y * MM) for x, y in shape["pts"]]
            for shape in page.curves + page.rects
            if is_space(shape)
        ],
    )


def marks_toward(sheet, number):
    """Each seam's two marks are drawn just before the label that names the neighbour."""
    place = 2 * sheet.joins.index(number)
    return sheet.marks[place : place + 2]


def assemble(tiles):
    """Where each tile's top left corner lies once its marks are laid on its neighbours'."""
    corners, waiting = {1: (0, 0)}, [1]
    while waiting:
        number = waiting.pop()
        for other in set(tiles[number - 1].joins) - set(corners):
            here, there = marks_toward(tiles[number - 1], other)[0], marks_toward(tiles[other - 1], number)[0]
            corners[other] = shifted(corners[number], here, there)
            waiting.append(other)
    return [corners[number] for number in range(1, len(tiles) + 1)]


def shifted(point, plus, minus=(0, 0)):
    return point[0] + plus[0] - minus[0], point[1] + plus[1] - minus[1]
