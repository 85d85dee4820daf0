"""One face of one font file, as HarfBuzz reads it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Any

import uharfbuzz as hb

# Joiners, variation selectors and tags choose among glyphs, and need none of their own.
INVISIBLE = frozenset(
    map(
        chr, (0x34F, *range(0x180B, 0x1810), 0x200C, 0x200D, *range(0xFE00, 0xFE10), *range(0xE0020, 0xE01F0))
    )
)
_COLOUR_TABLES = frozenset({"COLR", "CBDT", "sbix", "SVG "})


@dataclass(frozen=True, eq=False)
class Typeface:
    path: Path
    family: str  # with `weight` and `italic`, what CSS calls it
    weight: int = 400
    italic: bool = False
    own: bool = False  # the user's
    axes: tuple[tuple[str, float], ...] = ()  # its place in a variable font

    @cached_property
    def file(self) -> Any:
        return hb.Face(unpacked(self.path.read_bytes()))

    @cached_property
    def font(self) -> Any:
        font = hb.Font(self.file)
        font.set_variations(dict(self.axes))
        return font

    @cached_property
    def units(self) -> int:
        """In an em."""
        return int(self.file.upem)

    @cached_property
    def name(self) -> str:
        """As a PDF lists it."""
        names = hb.OTNameIdPredefined
        if self.axes:
            family = self.file.get_name(names.TYPOGRAPHIC_FAMILY) or self.file.get_name(names.FONT_FAMILY)
            name = f"{family or self.path.stem}-{weight_name(self.weight, self.italic)}"
        else:
            name = self.file.get_name(names.POSTSCRIPT_NAME) or self.path.stem
        return re.sub(r"[^A-Za-z0-9-]", "", name)[:100] or "Font"

    @cached_property
    def cap_height(self) -> float:
        """In ems."""
        stated = self.font.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT) or 0
        return (
            min(stated / self.units, 0.75) if stated > 0 else 0.7
        )  # an old font gives its ascent, or nothing

    @cached_property
    def in_colour(self) -> bool:
        return not _COLOUR_TABLES.isdisjoint(self.file.table_tags)

    @cached_property
    def _of_emoji(self) -> bool:
        return bool(self.glyph("😀") and not self.glyph("a"))

    def glyph(self, character: str) -> int:
        """Its number before shaping, or 0."""
        return self.font.get_nominal_glyph(ord(character)) or 0

    def advance(self, glyph: int) -> int:
        """Before kerning."""
        return int(self.font.get_glyph_h_advance(glyph))

    def has(self, text: str) -> bool:
        if self._of_emoji and text.isascii():
            return False  # its digits and its wide space are only there to make emoji of
        return self._found.issuperset(text) or all(map(self._has, text))

    @cached_property
    def _found(self) -> set[str]:
        return set(INVISIBLE)

    def _has(self, character: str) -> bool:
        glyph = character >= " " and self.glyph(character)
        if glyph and (not self.in_colour or character.isspace() or self.outline(glyph)):
            self._found.add(character)
        return character in self._found

    def outline(self, glyph: int) -> str:
        """SVG path data in the font's units, with y up."""
        from fontTools.pens.svgPathPen import SVGPathPen  # late: a plain deck needs no outlines

        pen = SVGPathPen(None, ntos=lambda number: f"{round(number, 1):g}")
        self.font.draw_glyph_with_pen(glyph, pen)
        return str(pen.getCommands())


def weight_name(weight: int, italic: bool) -> str:
    """As in BoldItalic."""
    names = ("Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black")
    name = dict(zip(range(100, 1000, 100), names, strict=True)).get(weight, str(weight))
    return f"{name}Italic".removeprefix("Regular") if italic else name


def unpacked(data: bytes) -> bytes:
    """A WOFF or WOFF2 file as the plain font inside it."""
    if not data.startswith(b"wOF"):
        return data
    from fontTools.ttLib import TTFont

    font, plain = TTFont(BytesIO(data), recalcTimestamp=False, recalcBBoxes=False), BytesIO()
    font.flavor = None
    font.save(plain)
    return plain.getvalue()
