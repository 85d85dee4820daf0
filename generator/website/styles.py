"""The kit's colours and fonts, as the site's style sheets use them."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from string import printable

from generator.art import theme
from generator.art.colours import contrast, mix
from generator.drawing.fonts import face
from generator.drawing.shapes import Font
from generator.drawing.webfonts import font_face, web_font

_COLOURS = ("ink", "paper", "cream", "asphalt", "steel", "mist", "red", "yellow", "green", "blue", "grass")
_FACES: tuple[Font, ...] = ("text", "bold", "condensed", "display", "display-italic")
_FONTS = {f"styles/{font}.woff2": font for font in _FACES}
_SHEET = "styles/kit.css"
# What scripts write, and what players type into the search, need not stand on any page.
_ALWAYS = printable + "\xa0·×–—‘’“”•←→−…"


def kit_styles(characters: Iterable[str]) -> dict[str, bytes]:
    """A style sheet, and its fonts cut down to these characters."""
    used = "".join(sorted({*_ALWAYS, *characters}))
    return {
        _SHEET: _sheet(),
        **{path: web_font(face(font), used) for path, font in _FONTS.items()},
    }


def own_colours(accent: str) -> str:
    """CSS that puts a game's colour in place of Pitboard's red, dark or light enough to read."""
    dark = light = accent
    while contrast(dark, theme.PAPER) < 5.5:
        dark = mix(dark, theme.INK, 0.08)
    while contrast(light, theme.INK) < 8:
        light = mix(light, theme.PAPER, 0.08)
    return f"--pb-red: {dark}; --pb-accent: var(--light, {dark}) var(--dark, {light});"


def style_file(path: str) -> bytes | None:
    """One of those files, at once. A browser reads a font whole too."""
    if path in _FONTS:
        return Path(face(_FONTS[path]).path).read_bytes()
    return _sheet() if path == _SHEET else None


def _sheet() -> bytes:
    colours = "".join(f"--pb-{name}:{getattr(theme, name.upper())};" for name in _COLOURS)
    faces = [font_face(face(font), f"{font}.woff2") for font in _FONTS.values()]
    return "\n".join([f":root{{{colours}}}", *faces, ""]).encode()
