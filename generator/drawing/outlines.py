"""Text converted to paths, for thumbnails that need no fonts."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from generator.drawing.fonts import face
from generator.drawing.shapes import PT, Drawing, Font, Group, Path, Shape, Style, Text, Use
from generator.drawing.text import SHARE, width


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
    x = line.x - width(line.text, line.font, line.size, line.tracking) * SHARE[line.anchor]
    scale = line.size * PT / _file(line.font)["head"].unitsPerEm
    letters = []
    for letter in line.text:
        path = Path(_glyph(line.font, letter), Style(line.fill, opacity=line.opacity))
        letters.append(Group((path,), (scale, 0, 0, -scale, x, line.y)))
        x += width(letter, line.font, line.size) + line.tracking
    return Group(tuple(letters))


@cache
def _file(font: Font) -> Any:
    return TTFont(face(font).path, fontNumber=0)


@cache
def _glyph(font: Font, letter: str) -> str:
    glyphs = _file(font).getGlyphSet()
    pen = SVGPathPen(glyphs)
    glyphs[_file(font).getBestCmap()[ord(letter)]].draw(pen)
    return str(pen.getCommands())
