"""Text converted to paths, for pictures that need no fonts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from generator.drawing.shapes import PT, Drawing, Group, Matrix, Path, Shape, Style, Text, Use
from generator.drawing.shaping import Cluster, shaper
from generator.drawing.text import SHARE, width
from generator.drawing.typeface import Typeface


def outlined(drawing: Drawing) -> Drawing:
    """The same picture with no text in it. A drawing that has none is given back, so files still share it."""

    @cache
    def whole(each: Drawing) -> Drawing:
        shapes = tuple(map(part, each.shapes))
        return each if shapes == each.shapes else replace(each, shapes=shapes)

    def part(shape: Shape) -> Shape:
        if isinstance(shape, Use):
            return replace(shape, drawing=whole(shape.drawing))
        if isinstance(shape, Group):
            return replace(shape, shapes=tuple(map(part, shape.shapes)))
        return outlined_text(shape) if isinstance(shape, Text) else shape

    return whole(drawing)


def outlined_text(line: Text) -> Group:
    style = Style(line.fill, opacity=line.opacity)
    return Group(tuple(Group((Path(data, style),), matrix) for data, matrix in glyph_paths(line)))


def placed_clusters(line: Text) -> Iterator[tuple[Cluster, float]]:
    """From left to right, each with the x at which it starts."""
    x, em = line.x, line.size * PT
    if line.anchor != "start":
        x -= width(line.text, line.font, line.size, line.tracking) * SHARE[line.anchor]
    for word in shaper(line.font, line.tracking).line(line.text):
        for cluster in word.clusters:
            yield cluster, x
            x += cluster.ems * em + line.tracking * cluster.tracked


def glyph_paths(line: Text) -> Iterator[tuple[str, Matrix]]:
    """Each glyph's path data, and what puts it in its place."""
    for cluster, x in placed_clusters(line):
        scale = line.size * PT / cluster.face.units
        for glyph, right, up in cluster.glyphs:
            if data := _outline(cluster.face, glyph):
                yield data, (scale, 0, 0, -scale, x + right * scale, line.y - up * scale)


_outline = cache(Typeface.outline)
