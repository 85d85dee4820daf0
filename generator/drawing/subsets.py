"""Fonts cut down to what a file uses."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any

import uharfbuzz as hb

from generator.drawing.shaping import Glyph
from generator.drawing.typeface import Typeface

_SHAPING_TABLES = ("GSUB", "GPOS", "GDEF", "kern", "MATH")
_COLOUR_TABLES = ("COLR", "CPAL", "CBDT", "CBLC", "sbix", "SVG ")


def subset(
    face: Typeface, *, characters: str = "", glyphs: Iterable[int] = ()
) -> tuple[bytes, dict[int, int]]:
    """A font file of plain outlines that is not variable, and each glyph's new number."""
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.glyph_set.update(set(glyphs))
    wanted.flags = hb.SubsetFlags.NO_HINTING
    for table in (*_COLOUR_TABLES, *_SHAPING_TABLES):
        wanted.drop_table_tag_set.add(int.from_bytes(table.encode()))
    wanted.pin_all_axes_to_default(face.file)
    for axis, value in face.axes:
        wanted.pin_axis_location(face.file, axis, value)
    plan = hb.SubsetPlan(face.file, wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def redrawn(face: Typeface, drawings: Sequence[tuple[tuple[Glyph, ...], int]]) -> bytes:
    """A TrueType font whose glyphs, from number 1, are these groups of the face's, each with its advance."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines: dict[str, Any] = {}
    advances: dict[str, int] = {}
    for number, (glyphs, advance) in enumerate([((), 0), *drawings]):
        name, pen = f"g{number}" if number else ".notdef", TTGlyphPen(None)
        for glyph, x, y in glyphs:
            quadratic = Cu2QuPen(pen, face.units / 2000)  # PostScript's curves are cubic
            face.font.draw_glyph_with_pen(glyph, TransformPen(quadratic, (1, 0, 0, 1, x, y)))
        outlines[name], advances[name] = pen.glyph(), max(advance, 0)
    builder = FontBuilder(face.units)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics({name: (advances[name], each.xMin) for name, each in outlines.items()})
    builder.setupHorizontalHeader(ascent=face.units, descent=0)
    builder.setupNameTable({"familyName": face.name, "styleName": "Regular", "psName": face.name})
    builder.setupPost(keepGlyphNames=False)
    builder.font.recalcTimestamp = False
    file = BytesIO()
    builder.save(file)
    return file.getvalue()
