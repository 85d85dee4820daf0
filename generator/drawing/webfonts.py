"""The fonts as a browser wants them: cut down, as WOFF2."""

from __future__ import annotations

from functools import lru_cache
from io import BytesIO

from generator.drawing.subsets import subset
from generator.drawing.typeface import Typeface


@lru_cache(maxsize=256)
def web_font(face: Typeface, characters: str) -> bytes:
    """A subset with these characters. Kerning would double it, and a drawing places each letter itself."""
    from fontTools.ttLib import TTFont

    plain, _ = subset(face, characters=characters)
    packed, file = TTFont(BytesIO(plain), recalcTimestamp=False, recalcBBoxes=False), BytesIO()
    packed.flavor = "woff2"
    packed.save(file)
    return file.getvalue()


def font_face(face: Typeface, url: str) -> str:
    """The CSS rule that loads a font from this address."""
    return (
        f"@font-face{{font-family:'{face.family}';font-weight:{face.weight};"
        f"font-style:{'italic' if face.italic else 'normal'};src:url({url}) format('woff2')}}"
    )
