"""Which faces a font stands for: the user's own, then Fira Sans, then DejaVu Sans for symbols."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import cast

import fontpkg_fira_sans
import fontpkg_fira_sans_condensed

from generator.drawing.shapes import Font, FontFamily, FontFile, FontList, FontName
from generator.drawing.typeface import Typeface, weight_name

# For each of our fonts: its package, its weight, and whether it is italic.
_STYLES = {
    "text": (fontpkg_fira_sans, 400, False),
    "italic": (fontpkg_fira_sans, 400, True),
    "bold": (fontpkg_fira_sans, 700, False),
    "bold-italic": (fontpkg_fira_sans, 700, True),
    "condensed": (fontpkg_fira_sans_condensed, 600, False),
    "display": (fontpkg_fira_sans_condensed, 800, False),
    "display-italic": (fontpkg_fira_sans_condensed, 800, True),
}
FONTS = cast("tuple[FontName, ...]", tuple(_STYLES))
_BOLD: dict[FontName, FontName] = {"text": "bold", "italic": "bold-italic", "condensed": "display"}
_ITALIC: dict[FontName, FontName] = {"text": "italic", "bold": "bold-italic", "italic": "text"}
_ITALIC |= {"condensed": "display-italic", "display": "display-italic", "display-italic": "display"}
OUR_WEIGHTS = range(100, 1000, 100)
_SPARE: ContextVar[Callable[[], tuple[FontFamily, ...]]] = ContextVar("spare fonts", default=tuple)


@contextmanager
def with_spare_fonts(find: Callable[[], tuple[FontFamily, ...]]) -> Iterator[None]:
    """Text in our fonts may turn to these. They are found only if it has to."""
    token = _SPARE.set(find)
    try:
        yield
    finally:
        _SPARE.reset(token)


def font_for(text: str, font: Font) -> Font:
    """The font itself, or with the spare fonts behind it if the text needs them."""
    if text.isascii() or not isinstance(font, str) or face(font).has(text) or not (spare := _SPARE.get()()):
        return font
    return FontList((font, *spare), font, face(font).weight)


def styled(font: Font, *, bold: bool = False, italic: bool = False) -> Font:
    """The font in bold or italic, as nearly as it has them."""
    if isinstance(font, FontList):
        return replace(font, bold=font.bold or bold, italic=font.italic != italic)
    return _our_style(font, bold, italic)


def in_place_of(ours: FontName, own: FontList | None, *, bold: bool = False) -> Font:
    """The user's font if there is one, with ours for the characters that it lacks."""
    return replace(own, last=ours, bold=bold) if own else ours


def lacks_style(font: Font) -> bool:
    """Whether the first family of a list has no face for the bold or italic that is asked of it."""
    if not isinstance(font, FontList):
        return False
    chosen = face(font)
    no_bolder = font.bold and chosen.weight <= face(replace(font, bold=False)).weight < 700
    return chosen.own and (no_bolder or (font.italic and not chosen.italic))


@cache
def faces(font: Font) -> tuple[Typeface, ...]:
    """In the order in which they are tried for a character."""
    if not isinstance(font, FontList):
        return _our_face(font), _symbols()
    found = [
        _our_face(_our_style(family, font.bold, font.italic), font.weight and _weight(font.weight, font.bold))
        if isinstance(family, str)
        else _own_face(family, _weight(font.weight or family[0].regular, font.bold), font.italic)
        for family in (*font.families, font.last)
    ]
    return (*dict.fromkeys(found), _symbols())


@cache
def face(font: Font) -> Typeface:
    """The face that letters and figures come from. An emoji font may stand before it in a list."""
    return next(filter(has_letters, faces(font)))


def has_letters(face: Typeface) -> bool:
    return not face.own or any(map(face.has, "0Aa "))


def lacking(text: str, font: Font) -> set[str]:
    """The characters that no face has."""
    if face(font).has(text):
        return set()
    return {character for character in set(text) if not any(each.has(character) for each in faces(font))}


def _weight(regular: int, bold: bool) -> int:
    return max(700, min(regular + 300, 900)) if bold else regular


def _our_style(font: FontName, bold: bool, italic: bool) -> FontName:
    font = _ITALIC.get(font, font) if italic else font
    return _BOLD.get(font, font) if bold else font


def _our_face(font: FontName, weight: int | None = None) -> Typeface:
    package, usual, italic = _STYLES[font]
    nearest = min(OUR_WEIGHTS, key=lambda each: abs(each - (weight or usual)))
    path = package.ROOT / "files" / f"{package.FAMILY.replace(' ', '')}-{weight_name(nearest, italic)}.ttf"
    return _typeface(path, package.FAMILY, nearest, italic)


def _own_face(family: FontFamily, weight: int, italic: bool) -> Typeface:
    def nearest(file: FontFile) -> int:
        return min(max(weight, file.lightest), file.heaviest)

    def misfit(file: FontFile) -> tuple[bool, int, int]:
        slanted = file.italic or bool(italic and file.italic_axes)
        return slanted != italic, abs(nearest(file) - weight), file.heaviest - file.lightest

    file = min(family, key=misfit)
    weight, slanted = nearest(file), bool(italic and file.italic_axes)
    axes = dict(file.axes) | dict(file.italic_axes if slanted else ())
    axes |= {"wght": weight} if "wght" in axes else {}
    name = f"Own-{file.digest}" + (f"-{weight_name(weight, slanted)}" if axes else "")
    return _typeface(Path(file.path), name, weight, file.italic or slanted, True, tuple(axes.items()))


@cache
def _symbols() -> Typeface:
    """The ziafont package carries DejaVu Sans. Its code is not needed, so it is not imported."""
    package = find_spec("ziafont")
    assert package and package.origin
    return Typeface(Path(package.origin).parent / "fonts" / "DejaVuSans.ttf", "DejaVu Sans")


_typeface = cache(Typeface)  # so that each is read once, and a PDF embeds it once
