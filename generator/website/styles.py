"""The kit's colours and fonts, as the site's style sheets use them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from string import printable

from generator.art import theme
from generator.art.colours import contrast, mix
from generator.art.fonts import Fonts
from generator.drawing.fonts import face, faces, lacks_style, styled
from generator.drawing.shapes import Font, FontList
from generator.drawing.typeface import Typeface
from generator.drawing.webfonts import font_face, web_font

_COLOURS = ("ink", "paper", "cream", "asphalt", "steel", "mist", "red", "yellow", "green", "blue", "grass")
_FACES: tuple[Font, ...] = ("text", "italic", "bold", "condensed", "display", "display-italic")
_TEXT_STYLES = [(bold, italic) for bold in (False, True) for italic in (False, True)]
_SHEET = "styles/kit.css"
# What scripts write, and what players type, such as drivers' names, need not stand on any page.
_ALWAYS = printable + "\xa0·×–—‘’“”•←→−…" + "".join(map(chr, range(ord("À"), ord("ž") + 1)))


def kit_styles(characters: Iterable[str], themes: Iterable[Fonts] = ()) -> dict[str, bytes]:
    """A style sheet, and its fonts cut down to these characters."""
    used, files = "".join(sorted({*_ALWAYS, *characters})), _font_files(themes)
    return {
        _SHEET: _sheet(files),
        **{path: _cut_down(each, used) for path, each in files.items()},
    }


def own_fonts(fonts: Fonts) -> str:
    """CSS that puts a game's fonts before Pitboard's."""
    css = ""
    for name, own, ours in (
        ("font", fonts.text, "Fira Sans"),
        ("display", fonts.heading, "Fira Sans Condensed"),
    ):
        if own:
            families = [*(f"{each.family}-{name}" for each in faces(own) if each.own), ours]
            css += f"--pb-{name}: {''.join(f'{each!r}, ' for each in families)}system-ui, sans-serif; "
    return css + ("--pb-lean: normal; --pb-capitals: none;" if fonts.heading else "")


def own_colours(accent: str) -> str:
    """CSS that puts a game's colour in place of Pitboard's red, dark or light enough to read."""
    dark = light = accent
    while contrast(dark, theme.PAPER) < 5.5:
        dark = mix(dark, theme.INK, 0.08)
    while contrast(light, theme.INK) < 8:
        light = mix(light, theme.PAPER, 0.08)
    return f"--pb-red: {dark}; --pb-accent: var(--light, {dark}) var(--dark, {light});"


def style_file(path: str, themes: Iterable[Fonts] = ()) -> bytes | None:
    """One of those files, at once. A browser reads a font whole too."""
    files = _font_files(themes)
    if path not in files:
        return _sheet(files) if path == _SHEET else None
    return files[path].path.read_bytes()


def _cut_down(font: Typeface, characters: str) -> bytes:
    """A subset cannot join letters, so a game's font for a script that does is kept whole."""
    joins = font.own and any("\u0590" <= each < "\u1e00" and font.has(each) for each in characters)
    return font.path.read_bytes() if joins else web_font(font, characters)


def _font_files(themes: Iterable[Fonts]) -> dict[str, Typeface]:
    files = {f"styles/{font}.woff2": face(font) for font in _FACES}
    for each in (each for fonts in themes for each in _theme_faces(fonts)):
        files[f"styles/{each.family.lower()}-{each.weight}{'i' * each.italic}.woff2"] = each
    return files


@cache
def _theme_faces(fonts: Fonts) -> list[Typeface]:
    """A family's styles share the name of its regular one. A heading font stands for bold, whatever it is."""
    found = []
    for role, own, styles in (
        ("font", fonts.text, _TEXT_STYLES),
        ("display", fonts.heading, [(True, False)]),
    ):
        for family in (
            FontList((each,)) for each in (own.families if own else ()) if not isinstance(each, str)
        ):
            for bold, italic in styles:
                style = styled(family, bold=bold, italic=italic)
                if role == "display" or not lacks_style(style):
                    name = f"{faces(family)[0].family}-{role}"
                    found.append(
                        replace(faces(style)[0], family=name, weight=700 if bold else 400, italic=italic)
                    )
    return found


def _sheet(files: dict[str, Typeface]) -> bytes:
    colours = "".join(f"--pb-{name}:{getattr(theme, name.upper())};" for name in _COLOURS)
    rules = [font_face(each, path.removeprefix("styles/")) for path, each in files.items()]
    return "\n".join([f":root{{{colours}}}", *rules, ""]).encode()
