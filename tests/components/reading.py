"""What a drawing says, and where."""

import io
from dataclasses import dataclass
from math import hypot

import resvg_py
from PIL import Image

from generator.drawing.raster import to_image
from generator.drawing.shapes import IDENTITY, Group, Text, Use
from generator.drawing.svg import to_svg
from generator.drawing.text import cap_height, width


@dataclass
class Written:
    text: str
    size: float
    left: float
    top: float
    right: float
    bottom: float


def _times(m, n):
    a, b, c, d, e, f = m
    return (
        a * n[0] + c * n[1],
        b * n[0] + d * n[1],
        a * n[2] + c * n[3],
        b * n[2] + d * n[3],
        a * n[4] + c * n[5] + e,
        b * n[4] + d * n[5] + f,
    )


def placed(shapes, matrix=IDENTITY):
    """Every shape at any depth, with the matrix that places it."""
    for shape in shapes:
        yield shape, matrix
        if isinstance(shape, Group | Use):
            inner = shape.shapes if isinstance(shape, Group) else shape.drawing.shapes
            yield from placed(inner, _times(matrix, shape.matrix))


def written(drawing):
    found = []
    for text, (a, b, c, d, e, f) in placed(drawing.shapes):
        if isinstance(text, Text):
            length = width(text.text, text.font, text.size, text.tracking)
            start = text.x - length * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
            corners = [
                (x, y)
                for x in (start, start + length)
                for y in (text.y, text.y - cap_height(text.font, text.size))
            ]
            xs, ys = zip(*((a * x + c * y + e, b * x + d * y + f) for x, y in corners), strict=True)
            found.append(Written(text.text, text.size * hypot(c, d), min(xs), min(ys), max(xs), max(ys)))
    return found


def words(drawing):
    return " ".join(" ".join(line.text for line in written(drawing)).split())


def pictures(drawing, among):
    """Where each of these drawings is used, as (x, y, drawing), from the left."""
    uses = [
        (*_times(matrix, shape.matrix)[4:], shape.drawing)
        for shape, matrix in placed(drawing.shapes)
        if isinstance(shape, Use) and shape.drawing in among
    ]
    return sorted(uses, key=lambda use: use[:2])


def renderings(drawing):
    """From the PDF, and from the SVG."""
    png = resvg_py.svg_to_bytes(to_svg(drawing), dpi=40, background="white", skip_system_fonts=True)
    return to_image(drawing, 40), Image.open(io.BytesIO(png)).convert("RGB")


def colours(image, *places):
    pixels = (image.convert("RGB").getpixel((image.width * x, image.height * y)) for x, y in places)
    return [tuple(255 * (level > 127) for level in pixel) for pixel in pixels]


def by_id(parts):
    return {part.id: part.components for part in parts}
