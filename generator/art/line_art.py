"""The low-ink version of an illustration, made from the full one so that the two tell the same story."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import hypot

from generator.art.colours import contrast, on_white
from generator.art.pen import stroke
from generator.art.theme import INK, PAPER, STEEL
from generator.drawing.shapes import Drawing, Group, Path, Rect, Shape, Style

LINE = 0.15


def _pencil(colour: str) -> str:
    return STEEL if contrast(colour, PAPER) < 1.45 else on_white(colour)


def _outline(path: Path, line: float) -> tuple[Path, ...]:
    """White laid over a wider line leaves only the outer edge of figures that overlap."""
    style = path.style
    if style.fill:
        blank = Style(fill=PAPER, even_odd=style.even_odd)
        return stroke(path.data, _pencil(style.fill), round(2 * line, 3)), Path(path.data, blank)
    edge = replace(style, stroke=_pencil(style.stroke or INK))
    if not style.rounded and not style.dash:  # numerals
        return (Path(path.data, edge),)
    if style.width > 5 * line and not style.dash:
        return Path(path.data, edge), stroke(path.data, PAPER, round(style.width - 2 * line, 3))
    return (Path(path.data, replace(edge, width=round(min(style.width, 3 * line), 3))),)


def _traced(shapes: Iterable[Shape], line: float) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group):
            inner = _traced(shape.shapes, line / hypot(*shape.matrix[:2]))
            yield replace(shape, shapes=tuple(inner))
        elif isinstance(shape, Path) and shape.style.opacity == 1:
            yield from _outline(shape, line)


def illustration(width: float, height: float, shapes: Iterable[Shape], title: str, low_ink: bool) -> Drawing:
    """A picture clipped to its frame. Low ink outlines its paths and leaves out its rectangles."""
    drawn = _traced(shapes, LINE * max(1, min(width, height) / 80)) if low_ink else shapes
    return Drawing(width, height, (Group(tuple(drawn), clip=Rect(0, 0, width, height)),), title)
