"""The shapes, icons and pictures of a layout, each drawn to fill a box."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING, cast, get_args

from generator.art import motifs
from generator.drawing.box import Box
from generator.drawing.shapes import (
    Circle,
    Drawing,
    Group,
    Picture,
    Polyline,
    Rect,
    Shape,
    Use,
    at,
    centred,
)
from generator.layout.values import LayoutError, describe, number
from generator.loading.pictures import check_sharpness
from generator.model.icons import Emblem, Icon
from generator.model.names import fold, suggest
from generator.model.pictures import PictureFile

if TYPE_CHECKING:
    from generator.layout.appearance import Appearance

_MOST_SQUARES = 4000


def shape(name: str, box: Box, look: Appearance, low_ink: bool) -> Shape:
    if name == "rect":
        return Rect(*box, look.style, min(look.radius, box.width / 2, box.height / 2))
    if name == "circle":
        return Circle(*box.middle, min(box.width, box.height) / 2, look.style)
    if name == "line":
        ends = ((box.x, box.y), (box.x + box.width, box.y + box.height))
        return Polyline(ends, replace(look.style, fill=None, stroke=look.colour))
    if name == "streaks":
        return Use(motifs.speed_lines(box.width, box.height, look.colour), at(box.x, box.y))
    square = box.height / look.rows
    columns = ceil(box.width / square)
    columns += (columns + look.rows) % 2  # the same either way up, as a back may have to be
    if columns * look.rows > _MOST_SQUARES:
        raise LayoutError(f"this {name} is too fine to print", "make it taller, or give it fewer rows")
    if name == "kerb":
        motif = motifs.kerb(box.width, box.height, low_ink)
    else:
        motif = motifs.chequer(columns, look.rows, square, look.colour)
    return Group((centred(motif, *box.middle),), clip=Rect(*box))


def polygon(corners: str, box: Box, look: Appearance) -> Shape:
    figures = [number(figure) / 100 for figure in corners.replace(",", " ").split()]
    if len(figures) < 6 or len(figures) % 2:
        raise LayoutError("a polygon needs three corners or more", 'write them as "0,0 100,0 50,100"')
    pairs = zip(figures[::2], figures[1::2], strict=True)
    return Polyline(
        tuple((box.x + x * box.width, box.y + y * box.height) for x, y in pairs), look.style, True
    )


@lru_cache(maxsize=1024)
def icon(name: str, colour: str) -> Drawing:
    # Imported late: a deck with no icons never needs them.
    from generator.art import emblems, icons

    known = (*get_args(Icon), *get_args(Emblem))
    found = next((each for each in known if fold(each) == fold(name)), None)
    if found is None:
        raise LayoutError(f"unknown icon {describe(name)}", suggest(name, known))
    if found in get_args(Emblem):
        return emblems.emblem(cast(Emblem, found), colour)
    return icons.icon(cast(Icon, found), colour)


def own_emblem(file: PictureFile) -> Drawing:
    from generator.art.emblems import emblem

    return emblem(file)


def picture(drawing: object, box: Box, cover: bool) -> Shape:
    if not isinstance(drawing, Drawing):
        raise LayoutError(
            f"art: {describe(drawing)} is not a picture", "for a file use `image`, and for an icon `icon`"
        )
    widths = (box.width, box.height * drawing.width / drawing.height)
    width = max(widths) if cover else min(widths)
    if isinstance(drawing, Picture):
        check_sharpness(drawing, width)
    return centred(drawing, *box.middle, width)
