"""Comparing a drawing's SVG with its PDF."""

from io import BytesIO

import resvg_py
from PIL import Image, ImageChops, ImageFilter

from generator.drawing.fonts import FONTS, face
from generator.drawing.raster import to_images
from generator.drawing.svg import to_svg


def from_svg(svg, width):
    fonts = [str(face(font).path) for font in FONTS]
    png = resvg_py.svg_to_bytes(
        svg_string=svg, width=width, dpi=254, background="#ffffff", font_files=fonts, skip_system_fonts=True
    )
    return Image.open(BytesIO(bytes(png))).convert("RGB")


def unlike(first, second):
    """The share of pixels that differ plainly, once differences in smoothing are blurred away."""
    blurred = [image.filter(ImageFilter.GaussianBlur(2)) for image in (first, second)]
    counts = ImageChops.difference(*blurred).convert("L").histogram()
    return sum(counts[56:]) / sum(counts)


def both_ways(drawing, width=900):
    svg = from_svg(to_svg(drawing), width)
    (pdf,) = to_images([(drawing, svg.size)])
    return svg, pdf
