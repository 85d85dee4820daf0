"""The shapes, icons and pictures of a layout, each drawn to fill a box."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from math import ceil, hypot
from typing import TYPE_CHECKING, cast, get_args

from generator.art import motifs
from generator.art.pen import moved
from generator.art.pen import polygon as closed_path
from generator.drawing.box import Box
from generator.drawing.cut_outs import HEX, Outline
from generator.drawing.shapes import (
    Circle,
    Drawing,
    Gradient,
    Group,
    Path,
    Picture,
    Polyline,
    Rect,
    Shape,
    Style,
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
        return Rect(*box, _style(look, box), min(look.radius, box.width / 2, box.height / 2))
    if name == "circle":
        side = min(box.width, box.height)
        return Circle(*box.middle, side / 2, _style(look, box.centre(side, side), has_corners=False))
    if name == "hex":
        short, long = sorted((box.width, box.height))
        side = min(short, long / HEX)
        box = box.centre(*(side, side * HEX)[:: -1 if box.width > box.height else 1])
        return outline(Outline(box.width, box.height, "hexagon", look.radius), box, look)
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


def outline(edge: Outline, box: Box, look: Appearance) -> Shape:
    """Stretched to the box."""
    matrix = (box.width / edge.width, 0, 0, box.height / edge.height, box.x, box.y)
    rings = (moved(ring, matrix) for ring in edge.polygons(-look.inset))
    if not (data := "".join(map(closed_path, rings))):
        raise LayoutError(f"an inset of {look.inset:g} mm leaves nothing of it", "give a smaller one")
    return Path(data, _style(look, box.inset(look.inset), has_corners=edge.form == "rectangle"))


def _style(look: Appearance, box: Box, *, has_corners: bool = True) -> Style:
    """With its gradient, if it has one, laid from edge to edge of the box."""
    if not look.gradient:
        return look.style
    (x, y), ways = box.middle, look.direction.split("-")
    across = (("right" in ways) - ("left" in ways)) * box.width / 2
    down = (("down" in ways) - ("up" in ways)) * box.height / 2
    gradient = Gradient(look.gradient, (x - across, y - down), (x + across, y + down))
    if look.direction == "outward":
        reach = (hypot if has_corners else max)(box.width, box.height) / 2
        gradient = Gradient(look.gradient, (x, y), (x + reach, y), radial=True)
    return replace(look.style, fill=look.gradient[0], gradient=gradient)


def polygon(corners: str, box: Box, look: Appearance) -> Shape:
    figures = [number(figure) / 100 for figure in corners.replace(",", " ").split()]
    if len(figures) < 6 or len(figures) % 2:
        raise LayoutError("a polygon needs three corners or more", 'write them as "0,0 100,0 50,100"')
    pairs = zip(figures[::2], figures[1::2], strict=True)
    return Polyline(
        tuple((box.x + x * box.width, box.y + y * box.height) for x, y in pairs), _style(look, box), True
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
