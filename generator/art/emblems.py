"""The badges of teams and liveries: twelve silhouettes that differ even when tiny."""

from __future__ import annotations

from functools import lru_cache

from generator.art.pen import GLYPH, Mark, glyph, oval, rosette
from generator.art.theme import INK, PAPER
from generator.drawing.shapes import Drawing, Rect, Style, at, centred
from generator.loading.pictures import check_sharpness, read_picture
from generator.model.icons import Emblem
from generator.model.pictures import PictureFile

_LARGEST = 14  # mm, as on the banner of a sheet
_ON_PLATE = 0.82  # the share of its plate that a cut-out fills
_PALE = 180  # of 255
CLOVER_LEAF = "M0 .3C-1-1-2.1-1.8-2.1-3.1C-2.1-4.5-.5-4.7 0-3.7C.5-4.7 2.1-4.5 2.1-3.1C2.1-1.8 1-1 0 .3Z"


def _marks(name: Emblem) -> tuple[Mark, ...]:
    marks: dict[Emblem, tuple[Mark, ...]] = {
        "star": (Mark(rosette(5, 5.45, 5, ((5.1, 0), (2.2, 36)))),),
        "bolt": (Mark("M4.2.2H8L5.9 3.7H8.6L2.8 9.9L4.2 5.6H1.6Z"),),
        "clover": (
            *(Mark(CLOVER_LEAF, matrix=at(5, 4.7, 1.02, angle)) for angle in (-105, 0, 105)),
            Mark("M5 4.8Q4.9 7.8 5.9 9.3", 1),
        ),
        "heart": (
            Mark("M5 9.4C3 7.5.4 5.8.4 3.3C.4.6 3.9 0 5 2.5C6.1 0 9.6.6 9.6 3.3C9.6 5.8 7 7.5 5 9.4Z"),
        ),
        "sun": (Mark(rosette(5, 5, 10, ((4.95, 0), (3.1, 18))) + oval(5, 5, 2.45) + oval(5, 5, 1.85)),),
        "crown": (Mark("M.3 2.2L3 4.4L5 .9L7 4.4L9.7 2.2L8.6 7.2H1.4ZM1.4 7.8H8.6V9.1H1.4Z"),),
        "flame": (
            Mark(
                "M4.6.1C7 1.4 6.9 3.3 6.8 4.3Q7.6 3.9 7.8 2.9C9.8 6 8.7 9 6.1 9.8C7.1 8.2 5.9 7.1 5 5.9"
                "C4 7.1 2.9 8.2 3.9 9.8C.9 8.8.6 5.8 2.3 3.5Q2.6 4.4 3.1 4.6C3.2 2.9 5.1 2.3 4.6.1Z"
            ),
        ),
        "diamond": (Mark("M5 .1Q6.7 3 9.1 5Q6.7 7 5 9.9Q3.3 7 .9 5Q3.3 3 5 .1Z"),),
        "moon": (Mark("M5.2.45A4.6 4.6 0 1 0 9.4 6.6A3.8 3.8 0 0 1 5.2.45Z"),),
        "anchor": (
            Mark(oval(5, 1.6, 0.95), 0.8),
            Mark("M5 2.8V9M3.1 4H6.9M1.6 6.6Q2.4 9 5 9Q7.6 9 8.4 6.6", 1.15),
            Mark("M.3 7.6L.9 4.9L3.2 6.5ZM9.7 7.6L9.1 4.9L6.8 6.5Z"),
        ),
        "wing": (
            Mark(
                "M9.8 1Q9.6 3 7.4 3.6L5 4.2L8.7 3.9Q8.2 5.6 6.4 5.8L4.6 6.1L7.2 6.3Q6.6 7.6 4.6 7.6"
                "Q4 9.2 2.3 9.1C-.2 8.8-.2 5.6 1.2 4C2.6 2.3 6 2.2 9.8 1Z"
            ),
        ),
        "shield": (
            Mark(
                "M5 .3Q7 1.4 9 1.3C9.2 5.6 8 8.2 5 9.8C2 8.2.8 5.6 1 1.3Q3 1.4 5 .3Z"
                "M5 3L7.6 5L7.1 6.3L5 4.7L2.9 6.3L2.4 5Z"
            ),
        ),
    }
    return marks[name]


@lru_cache(maxsize=1024)
def emblem(name: Emblem | PictureFile, colour: str = INK) -> Drawing:
    """A picture of the user's own keeps its colours, and stands whole in the square that ours fill."""
    if not isinstance(name, PictureFile):
        return glyph(name, _marks(name), colour)
    picture = read_picture(name)
    width = GLYPH * min(picture.width / picture.height, 1) * (_ON_PLATE if picture.transparent else 1)
    check_sharpness(picture, width * _LARGEST / GLYPH)
    plate = [_plate(picture)] if picture.transparent else []
    return Drawing(GLYPH, GLYPH, (*plate, centred(picture, GLYPH / 2, GLYPH / 2, width)))


def _plate(cut_out: Drawing) -> Rect:
    """A ground, since a cut-out may be the very colour of its team: white, unless it is too pale for that."""
    from generator.drawing.raster import to_images  # late: few games have such an emblem

    (on_white,) = to_images([(cut_out, (32, 32))])
    is_pale = min(on_white.convert("L").tobytes()) > _PALE
    return Rect(0, 0, GLYPH, GLYPH, Style(INK if is_pale else PAPER), GLYPH * 0.24)
