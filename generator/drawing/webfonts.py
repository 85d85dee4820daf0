"""The fonts as a browser wants them: cut down, as WOFF2."""

from __future__ import annotations

import logging
from functools import lru_cache
from io import BytesIO

from generator.drawing.fonts import face
from generator.drawing.shapes import Font

# Latin with its extensions, Greek, Cyrillic, punctuation, the euro, arrows and mathematical signs.
_EUROPEAN = ((0x20, 0x17F), (0x218, 0x21B), (0x384, 0x3CE), (0x400, 0x491), (0x2010, 0x22FF))


@lru_cache(maxsize=256)
def web_font(font: Font, characters: str | None = None) -> bytes:
    """A subset with these characters and no kerning, as drawings need; or else one for running text."""
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    options = Options(hinting=False, layout_features=["kern"], glyph_names=False)
    if characters is None:
        codes = [code for first, last in _EUROPEAN for code in range(first, last + 1)]
    else:
        codes = [ord(character) for character in characters]
    logging.getLogger("fontTools.subset").setLevel(logging.ERROR)  # it warns of each table that it drops
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=codes)
    file = BytesIO()
    with TTFont(
        face(font).path, fontNumber=0, lazy=True, recalcTimestamp=False, recalcBBoxes=False
    ) as source:
        if characters is not None:
            for table in {"GSUB", "GPOS", "GDEF"}.intersection(source.keys()):
                del source[table]  # here, since the subsetter would read each before dropping it
        subsetter.subset(source)
        source.flavor = "woff2"
        source.save(file)
    return file.getvalue()


def font_face(font: Font, url: str) -> str:
    """The CSS rule that loads a font from this address."""
    chosen = face(font)
    return (
        f"@font-face{{font-family:'{chosen.family}';font-weight:{chosen.weight};"
        f"font-style:{'italic' if chosen.italic else 'normal'};src:url({url}) format('woff2')}}"
    )
