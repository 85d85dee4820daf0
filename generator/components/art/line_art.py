"""The low-ink version of an illustration, made from the full one so that the two tell the same story."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import hypot

from generator.components.art.colours import contrast, on_white
from generator.components.art.pen import solid, stroke
from generator.components.look import INK, PAPER, STEEL
from generator.drawing.shapes import Drawing, Group, Path, Rect, Shape, Text

LINE = 0.15


def _pencil(colour: str) -> str:
    return STEEL if contrast(colour, PAPER) < 1.45 else on_white(colour)


def _traced(shapes: Iterable[Shape], line: float) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group):
            inner = _traced(shape.shapes, line / hypot(*shape.matrix[:2]))
            yield replace(shape, shapes=tuple(inner))
        elif isinstance(shape, Text):
            yield replace(shape, fill=INK)
        elif isinstance(shape, Path) and shape.style.opacity == 1:
            fill, edge = shape.style.fill, shape.style.stroke
            if fill:  # Filling over a double line leaves only the outer edge of figures that overlap.
                yield stroke(shape.data, _pencil(fill), round(2 * line, 3))
                yield solid(shape.data, PAPER)
            elif edge:
                width = round(min(shape.style.width, 1.6 * line), 3)
                yield Path(shape.data, replace(shape.style, stroke=_pencil(edge), width=width))


def illustration(width: float, height: float, shapes: Iterable[Shape], title: str, low_ink: bool) -> Drawing:
    """A picture clipped to its frame. In low ink its paths become outlines, and its rectangles are left out."""
    drawn = _traced(shapes, LINE * max(1, width / 100)) if low_ink else shapes
    return Drawing(width, height, (Group(tuple(drawn), clip=Rect(0, 0, width, height)),), title)
