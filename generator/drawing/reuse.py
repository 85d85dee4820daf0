"""Which drawings a file should store once and refer to, and how large it needs its pictures."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from math import hypot

from generator.drawing.shapes import Bitmap, Drawing, Group, Raster, Shape, Use


class Reuse:
    """`again` has the drawings that are used more than once inside all that were added."""

    def __init__(self, drawings: Iterable[Drawing] = ()) -> None:
        self.again: set[Drawing] = set()
        self._seen: set[Drawing] = set()
        self.add(drawings)

    def add(self, drawings: Iterable[Drawing]) -> None:
        seen, waiting = self._seen, [drawing.shapes for drawing in drawings]
        while waiting:
            for shape in waiting.pop():
                if type(shape) is Group:
                    waiting.append(shape.shapes)
                elif type(shape) is Use:
                    if shape.drawing in seen:
                        self.again.add(shape.drawing)
                    else:
                        seen.add(shape.drawing)
                        waiting.append(shape.drawing.shapes)


def printed_lengths(drawings: Iterable[Drawing]) -> dict[Bitmap, float]:
    """Each bitmap's longer side in mm, where these drawings show it largest."""

    @cache
    def whole(drawing: Drawing) -> dict[Bitmap, float]:
        return among(drawing.shapes)

    def among(shapes: Iterable[Shape]) -> dict[Bitmap, float]:
        lengths: dict[Bitmap, float] = {}
        for shape in shapes:
            if type(shape) is Raster:
                lengths[shape.bitmap] = max(lengths.get(shape.bitmap, 0), 1)
            elif isinstance(shape, Group | Use):
                inner = among(shape.shapes) if isinstance(shape, Group) else whole(shape.drawing)
                for bitmap, length in inner.items():
                    scale = max(hypot(*shape.matrix[:2]), hypot(*shape.matrix[2:4]))
                    lengths[bitmap] = max(lengths.get(bitmap, 0), length * scale)
        return lengths

    return among(map(Use, drawings))
