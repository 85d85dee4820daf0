"""Shapes that are already drawn, made fainter, outlined or given another colour."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from math import hypot

from generator.drawing.shapes import (
    Circle,
    Group,
    Path,
    Picture,
    Polyline,
    Raster,
    Rect,
    Shape,
    Style,
    Text,
    Use,
)

Leaf = Rect | Circle | Polyline | Path | Text | Raster
Change = Callable[[Leaf, float], Leaf]  # given a shape, and how much its groups enlarge it


def _changed(shapes: Iterable[Shape], change: Change, scale: float = 1) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group):
            inner = _changed(shape.shapes, change, scale * hypot(*shape.matrix[:2]))
            yield replace(shape, shapes=tuple(inner))
        elif isinstance(shape, Use):
            inner = _changed(shape.drawing.shapes, change, scale * hypot(*shape.matrix[:2]))
            yield replace(shape, drawing=replace(shape.drawing, shapes=tuple(inner)))
        else:
            yield change(shape, scale)


def faded(shapes: Iterable[Shape], opacity: float) -> list[Shape]:
    def fade(shape: Leaf, _: float) -> Leaf:
        if isinstance(shape, Text | Raster):
            return replace(shape, opacity=shape.opacity * opacity)
        return replace(shape, style=replace(shape.style, opacity=shape.style.opacity * opacity))

    return list(_changed(shapes, fade))


def text_outlines(shapes: Iterable[Shape], colour: str, width: float) -> list[Shape]:
    """To go under the letters, which then keep their whole weight, with so many millimetres round them."""
    from generator.drawing.outlines import outlined_text

    def stroke(shape: Leaf, scale: float) -> Leaf:
        assert isinstance(shape, Path)
        return replace(shape, style=Style(stroke=colour, width=2 * width / scale, rounded=True))

    return list(_changed((outlined_text(line) for line in shapes if isinstance(line, Text)), stroke))


@lru_cache(maxsize=1024)
def tinted(picture: Picture, colour: str) -> Picture | None:
    """A picture of one colour in this one. None if it has several."""
    from generator.drawing.samples import has_one_colour

    def tint(shape: Leaf, _: float) -> Leaf:
        if isinstance(shape, Raster):
            return replace(shape, bitmap=bitmap)
        assert isinstance(shape, Path)
        return replace(shape, style=replace(shape.style, fill=colour))

    if not has_one_colour(picture):
        return None
    bitmap = replace(picture.bitmap, tint=colour)
    return replace(picture, shapes=tuple(_changed(picture.shapes, tint)), bitmap=bitmap)
