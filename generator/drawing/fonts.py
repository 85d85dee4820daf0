"""The six faces of Fira Sans, each read when it is first needed. All have the same characters."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

import fontpkg_fira_sans
import fontpkg_fira_sans_condensed

from generator.drawing.errors import missing_glyph
from generator.drawing.shapes import Font

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

# For each font: its package, the style in its file's name, and its CSS weight.
_STYLES = {
    "text": (fontpkg_fira_sans, "Regular", 400),
    "italic": (fontpkg_fira_sans, "Italic", 400),
    "bold": (fontpkg_fira_sans, "Bold", 700),
    "condensed": (fontpkg_fira_sans_condensed, "SemiBold", 600),
    "display": (fontpkg_fira_sans_condensed, "ExtraBold", 800),
    "display-italic": (fontpkg_fira_sans_condensed, "ExtraBoldItalic", 800),
}
FONTS = cast("tuple[Font, ...]", tuple(_STYLES))


@dataclass(frozen=True)
class Typeface:
    path: Path
    family: str
    weight: int
    italic: bool

    @cached_property
    def truetype(self) -> TTFont:
        from reportlab.pdfbase.ttfonts import TTFont

        return TTFont(self.path.stem, str(self.path), asciiReadable=True)

    @cached_property
    def cap_height(self) -> float:
        """In ems."""
        return float(self.truetype.face.capHeight) / 1000

    @cached_property
    def _advances(self) -> dict[str, float]:
        widths = self.truetype.face.charWidths
        return {chr(code): width / 1000 for code, width in widths.items() if code >= ord(" ")}

    def lacking(self, text: str) -> set[str]:
        return set(text).difference(self._advances)

    def ems(self, text: str) -> float:
        """The width of a line. There is no kerning, so every back end agrees on it."""
        try:
            return sum(map(self._advances.__getitem__, text))
        except KeyError as unknown:
            raise missing_glyph(unknown.args[0], text) from None


@cache
def face(font: Font) -> Typeface:
    package, style, weight = _STYLES[font]
    path = package.ROOT / "files" / f"{package.FAMILY.replace(' ', '')}-{style}.ttf"
    return Typeface(path, package.FAMILY, weight, style.endswith("Italic"))
