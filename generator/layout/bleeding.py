"""A finished face, set at true size, with its edges extended for the bleed."""

from __future__ import annotations

from collections.abc import Iterator
from math import log

from generator.drawing.box import Box
from generator.drawing.shapes import Group, Picture, Raster, Rect, Shape, Style
from generator.layout.figures import picture

_SAME_SHAPE = 0.015  # how far proportions may differ: 63 x 88 mm passes for 2.5 x 3.5 inches
_TOO_CLOSE = 0.006  # closer proportions cannot be told apart, as a square's with bleed and without
_USUAL_DPI = (150, 300, 600, 1200)
_OVERLAP = 0.1  # mm: the extensions start under the picture, so that no hairline shows


def is_finished(shown: Picture, cut: Box, bled: Box) -> bool:
    """Whether it has the shape of the piece as it is cut, and so holds no bleed of its own."""
    to_cut, to_bled = (abs(log(shown.width / shown.height * box.height / box.width)) for box in (cut, bled))
    if to_cut > _SAME_SHAPE:
        return False
    if abs(to_cut - to_bled) > _TOO_CLOSE:
        return to_cut < to_bled
    off_cut, off_bled = (
        min(abs(shown.pixels * 25.4 / box.width / dpi - 1) for dpi in _USUAL_DPI) for box in (cut, bled)
    )
    return not off_bled < min(off_cut, 0.01)


def is_whole_face(shown: Picture, cut: Box, bled: Box) -> bool:
    """Whether it may be all of a side. A cut-out is not, unless it was plainly made in the piece's shape."""
    if not shown.transparent:
        return True
    from generator.drawing.samples import is_filled

    is_square = abs(log(cut.width / cut.height)) < 0.1  # as most icons are, by chance
    if is_finished(shown, cut, bled) and not is_square:
        return True
    return (is_finished(shown, cut, bled) or is_finished(shown, bled, cut)) and is_filled(shown)


def covering(shown: Picture, cut: Box, bled: Box) -> Shape:
    """The picture over all of a piece and its bleed."""
    if not is_finished(shown, cut, bled):
        return Group((picture(shown, bled, cover=True),), clip=Rect(*bled))
    face = Group((picture(shown, cut, cover=True),), clip=Rect(*cut))
    return Group((*_extensions(shown, cut, bled), face))


def _extensions(shown: Picture, cut: Box, bled: Box) -> Iterator[Shape]:
    from generator.drawing.samples import outermost

    columns = _spans(bled.x, cut.x, cut.right, bled.right)
    rows = _spans(bled.y, cut.y, cut.bottom, bled.bottom)
    for (column, row), edge in outermost(shown).items():
        (x, width), (y, height) = columns[column], rows[row]
        if min(width, height) > 1.01 * _OVERLAP:
            yield (
                Rect(x, y, width, height, edge)
                if isinstance(edge, Style)
                else Group((Raster(edge),), (width, 0, 0, height, x, y))
            )


def _spans(outer: float, start: float, end: float, far: float) -> list[tuple[float, float]]:
    return [(outer, start - outer + _OVERLAP), (start, end - start), (end - _OVERLAP, far - end + _OVERLAP)]
