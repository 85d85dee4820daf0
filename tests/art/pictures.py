"""Rendering, for tests that judge a drawing by its pixels."""

from PIL import ImageChops, ImageStat

from generator.drawing.raster import to_image
from generator.drawing.shapes import Drawing, Use, at


def grey(drawing, dpi=100):
    return to_image(drawing, dpi).convert("L")


def ink(image):
    """How dark it is on average, from 0 to 1."""
    return 1 - ImageStat.Stat(image).mean[0] / 255


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0] / 255


def overhang(drawing, dpi=254):
    """How far, in mm, the drawing reaches past its own frame."""
    margin = 4
    padded = Drawing(
        drawing.width + 2 * margin, drawing.height + 2 * margin, (Use(drawing, at(margin, margin)),)
    )
    image = grey(padded, dpi)
    left, top, right, bottom = image.point(lambda value: 255 * (value < 200)).getbbox()
    return margin - min(left, top, image.width - right, image.height - bottom) * 25.4 / dpi
