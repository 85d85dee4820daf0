"""The kit's colours and fonts, as the site's style sheets use them."""

from __future__ import annotations

from collections.abc import Iterable
from string import printable

from generator.art import theme
from generator.drawing.shapes import Font
from generator.drawing.webfonts import font_face, web_font

_COLOURS = ("ink", "paper", "cream", "asphalt", "steel", "mist", "red", "yellow", "green", "blue", "grass")
_FONTS: tuple[Font, ...] = ("text", "bold", "condensed", "display", "display-italic")
# What scripts write, and what players type into the search, need not stand on any page.
_ALWAYS = printable + "\xa0·×–—‘’“”•←→−…"


def kit_styles(pages: Iterable[str]) -> dict[str, str | bytes]:
    """A style sheet, and its fonts cut down to the characters on these pages."""
    used = set(_ALWAYS).union(*(page for page in pages if not page.isascii()))
    characters = "".join(sorted(used))
    colours = "".join(f"--pb-{name}:{getattr(theme, name.upper())};" for name in _COLOURS)
    faces = [font_face(font, f"{font}.woff2") for font in _FONTS]
    files: dict[str, str | bytes] = {f"styles/{font}.woff2": web_font(font, characters) for font in _FONTS}
    return files | {"styles/kit.css": "\n".join([f":root{{{colours}}}", *faces, ""])}
