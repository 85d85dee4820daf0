"""The faces of Fira Sans and users' own fonts, each read when it is first needed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

import fontpkg_fira_sans
import fontpkg_fira_sans_condensed

from generator.drawing.errors import missing_glyph, needs_shaping
from generator.drawing.shapes import Font, FontFile, FontName

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

# For each font: its package, the style in its file's name, and its CSS weight.
_STYLES = {
    "text": (fontpkg_fira_sans, "Regular", 400),
    "italic": (fontpkg_fira_sans, "Italic", 400),
    "bold": (fontpkg_fira_sans, "Bold", 700),
    "bold-italic": (fontpkg_fira_sans, "BoldItalic", 700),
    "condensed": (fontpkg_fira_sans_condensed, "SemiBold", 600),
    "display": (fontpkg_fira_sans_condensed, "ExtraBold", 800),
    "display-italic": (fontpkg_fira_sans_condensed, "ExtraBoldItalic", 800),
}
FONTS = cast("tuple[FontName, ...]", tuple(_STYLES))


@dataclass(frozen=True)
class Typeface:
    path: Path
    family: str
    weight: int
    italic: bool
    own: bool = False

    @cached_property
    def truetype(self) -> TTFont:
        from reportlab.pdfbase.ttfonts import TTFont

        return TTFont(self.family if self.own else self.path.stem, str(self.path), asciiReadable=True)

    @cached_property
    def cap_height(self) -> float:
        """In ems."""
        stated = float(self.truetype.face.capHeight) / 1000
        return min(stated, 0.75) if stated > 0 else 0.7  # an old font gives its ascent, or nothing

    @cached_property
    def _advances(self) -> dict[str, float]:
        widths = self.truetype.face.charWidths
        advances = {chr(code): width / 1000 for code, width in widths.items() if code >= ord(" ")}
        return {key: width for key, width in advances.items() if not (self.own and needs_shaping(key))}

    def lacking(self, text: str) -> set[str]:
        return set(text).difference(self._advances)

    def ems(self, text: str) -> float:
        """The width of a line. There is no kerning, so every back end agrees on it."""
        try:
            return sum(map(self._advances.__getitem__, text))
        except KeyError as unknown:
            raise missing_glyph(unknown.args[0], text, self.path.name if self.own else "") from None


@cache
def face(font: Font) -> Typeface:
    if isinstance(font, FontFile):
        return Typeface(Path(font.path), f"Own-{font.digest}", 400, italic=False, own=True)
    package, style, weight = _STYLES[font]
    path = package.ROOT / "files" / f"{package.FAMILY.replace(' ', '')}-{style}.ttf"
    return Typeface(path, package.FAMILY, weight, style.endswith("Italic"))
