"""A user's TrueType font."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path

from generator.drawing.fonts import face
from generator.drawing.shapes import FontFile
from generator.loading.text import MEGABYTE, read_bytes
from generator.model.problems import NOWHERE, Origin, input_error

MOST_BYTES = 50 * MEGABYTE


def read_font(path: Path, named_at: Origin = NOWHERE) -> FontFile:
    data = read_bytes(path, MOST_BYTES)
    font, fix = FontFile(str(path), sha256(data).hexdigest()[:12]), "use a TrueType file, ending in .ttf"
    if data.startswith(b"OTTO"):
        raise input_error(f"the font {path} has PostScript outlines, which cannot be embedded", fix, named_at)
    try:
        face(font).truetype.face.makeSubset([ord(" ")])
    except Exception as error:  # reportlab meets a damaged font with errors of many kinds
        forbidden = "does not allow" in str(error)
        cause = "does not allow embedding" if forbidden else "is not a TrueType font, or is damaged"
        raise input_error(f"the font {path} {cause}", "use another" if forbidden else fix, named_at) from None
    return font
