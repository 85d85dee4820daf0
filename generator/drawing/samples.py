"""What a look at a picture's pixels tells: its edges, whether it fills its rectangle, and its colours."""

from __future__ import annotations

from functools import lru_cache

from PIL import Image

from generator.drawing.pixels import decoded, png
from generator.drawing.shapes import Bitmap, Picture, Style

GLANCE = 256  # pixels along the longer side
_EDGE = 750  # pixels along the longer edge, at least
_ALIKE = 24  # of 255: how far the pixels of one colour may differ


def upright(picture: Picture, longest: int) -> Image.Image:
    """As it is printed, with about so many pixels along its longer side."""
    image, (a, b, c, d, _, _) = decoded(picture.bitmap, longest), picture.turn
    steps = {
        Image.Transpose.TRANSPOSE: not a,
        Image.Transpose.FLIP_LEFT_RIGHT: a + c < 0,
        Image.Transpose.FLIP_TOP_BOTTOM: b + d < 0,
    }
    for step in filter(steps.get, steps):
        image = image.transpose(step)
    return image


@lru_cache(maxsize=1024)
def is_filled(picture: Picture) -> bool:
    """Whether it is opaque all over, but for rounded corners."""
    if not picture.transparent:
        return True
    levels = upright(picture, GLANCE).getchannel("A").histogram()
    return sum(levels[128:]) > 0.95 * sum(levels)


@lru_cache(maxsize=1024)
def has_one_colour(picture: Picture) -> bool:
    """Whether it is a silhouette: one colour, on nothing."""
    if not picture.transparent:
        return False
    image = upright(picture, GLANCE)
    alpha = image.getchannel("A")
    faintest = max(alpha.tobytes()) // 4  # fainter pixels have lost their colour to rounding
    counts = image.histogram(alpha.point(lambda level: 255 * (level > faintest)))
    used = [[level for level in range(256) if counts[256 * channel + level]] for channel in range(3)]
    return all(levels and levels[-1] - levels[0] <= _ALIKE for levels in used)


@lru_cache(maxsize=1024)
def outermost(picture: Picture) -> dict[tuple[int, int], Bitmap | Style]:
    """Its outer rows, columns and corner pixels, by their place in a grid of three by three."""
    image = upright(picture, _EDGE)
    if picture.bitmap.kind == "svg" and min(image.size) > 2:  # its last pixels may be only half covered
        image = image.crop((1, 1, image.width - 1, image.height - 1))
    columns, rows = ([(0, 1), (0, side), (side - 1, side)] for side in image.size)
    return {
        (column, row): _strip(image.crop((left, top, right, bottom)))
        for column, (left, right) in enumerate(columns)
        for row, (top, bottom) in enumerate(rows)
        if (column, row) != (1, 1)
    }


def _strip(image: Image.Image) -> Bitmap | Style:
    """A plain border, as most are, needs no pixels."""
    pixels = image.convert("RGBA").tobytes()
    if pixels == pixels[:4] * (len(pixels) // 4):
        return Style(f"#{pixels[:3].hex()}", opacity=pixels[3] / 255)
    return Bitmap(png(image), "pixels", image.size, transparent=min(pixels[3::4]) < 255)
