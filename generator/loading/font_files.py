"""A user's fonts: TrueType, OpenType or WOFF, variable or not."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from generator.drawing.fonts import FONTS, OUR_WEIGHTS, faces, has_letters
from generator.drawing.shapes import FontFamily, FontFile, FontList, FontName
from generator.drawing.typeface import unpacked
from generator.loading.paths import find_file
from generator.loading.text import MEGABYTE, read_bytes
from generator.model.names import fold
from generator.model.problems import NOWHERE, InputError, Origin, input_error
from generator.notes import note

MOST_BYTES = 50 * MEGABYTE
MOST_FONTS = 20  # in one list
_FORMATS = "use a .ttf, .otf, .ttc, .woff or .woff2 file"
_SAMPLE = 200  # characters that show whether a colour font has outlines too


def read_fonts(
    names: Iterable[str | FontFamily], origin: Origin = NOWHERE, within: Path | None = None
) -> FontList:
    """Fonts in order, each a path from `origin` or a name of ours. A family's files are its styles."""
    families: dict[object, FontFamily | FontName] = {}
    for number, name in enumerate(names):
        if number >= MOST_FONTS:
            raise input_error(f"more than {MOST_FONTS} fonts are listed", "list fewer", origin)
        if not isinstance(name, str):
            families[name] = name
        elif ours := our_font(name):
            families[ours] = ours
        else:
            file = read_font(name, origin, within)
            others = families.get((file.family,), ())
            assert isinstance(others, tuple)
            if any(_style(other) == _style(file) for other in others):
                families[file] = (
                    file,
                )  # the same face cut into files, as for the web: each has other letters
            else:
                families[file.family,] = (*others, file)
    return FontList(tuple(families.values()))


def our_font(name: str) -> FontName | None:
    return next((font for font in FONTS if fold(font) == fold(name)), None)


def in_style(file: FontFile, *, bold: bool, italic: bool) -> FontFile:
    """A file that the user gives for this style, whatever it says of itself."""
    if file.lightest == file.heaviest:
        file = replace(file, lightest=700 if bold else 400, heaviest=700 if bold else 400)
    elif bold:
        file = replace(file, lightest=min(max(file.lightest, 700), file.heaviest))
    axes = dict(file.axes) | dict(file.italic_axes if italic else ())
    return replace(file, italic=italic, axes=tuple(axes.items()))


def check_weight(fonts: FontList, weight: int, origin: Origin) -> None:
    """The font that letters come from must have it. The others come as near as they can."""
    family = next((each for each in fonts.families if has_letters(faces(FontList((each,)))[0])), fonts.last)
    if isinstance(family, str):
        name, spans = str(family), [(each, each) for each in OUR_WEIGHTS]
    else:
        name, spans = Path(family[0].path).name, sorted({_style(file)[:2] for file in family})
    if not any(lightest <= weight <= heaviest for lightest, heaviest in spans):
        has = ", ".join(f"{low}" if low == high else f"{low} to {high}" for low, high in spans)
        raise input_error(f"weight: the font {name} has no weight {weight}", f"it has {has}", origin)


def read_font(typed: str, origin: Origin = NOWHERE, within: Path | None = None) -> FontFile:
    path = find_file(typed, origin, within) if origin.file else Path(typed)
    data = read_bytes(path, MOST_BYTES)
    try:
        file = _described(path, data, origin)
    except InputError:
        raise
    except Exception:  # fontTools meets a damaged font with errors of many kinds
        raise input_error(f"{path} is not a font, or is damaged", _FORMATS, origin) from None
    _check_outlines(file, origin)
    return file


def _style(file: FontFile) -> tuple[int, int, bool]:
    return file.lightest, file.heaviest, file.italic


def _described(path: Path, data: bytes, origin: Origin) -> FontFile:
    import logging

    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # it remarks on flaws that do no harm
    if data.startswith(b"wOF") and int.from_bytes(data[16:20]) > 2 * MOST_BYTES:
        raise input_error(f"the font {path} unpacks to more than {2 * MOST_BYTES // MEGABYTE} MB", "", origin)
    font = TTFont(BytesIO(unpacked(data)), fontNumber=0, lazy=True)
    for tag in ("head", "hhea", "hmtx", "maxp", "cmap", *font.reader.keys()):
        font.reader[tag]  # HarfBuzz would take a table that is missing or cut short for an empty one
    style = font.get("OS/2")
    if style and (style.fsType & 0xF == 2 or style.fsType & 0x300):
        raise input_error(f"the font {path} does not allow embedding", "use another", origin)
    axes = {axis.axisTag: axis for axis in font["fvar"].axes} if "fvar" in font else {}
    if "wght" in axes and axes["wght"].maxValue < 100:
        del axes["wght"]  # an old font's own scale, on which its default is the regular weight
    weight = style.usWeightClass if style else 400
    lightest, heaviest = (
        (axes["wght"].minValue, axes["wght"].maxValue) if "wght" in axes else (weight, weight)
    )
    usual = {"wght": 400, "wdth": 100, "ital": 0, "slnt": 0}
    italic_axes = _italic_axes(axes)
    return FontFile(
        path=str(path),
        digest=sha256(data).hexdigest()[:12],
        family=("name" in font and font["name"].getBestFamilyName()) or str(path),
        lightest=round(lightest),
        heaviest=round(heaviest),
        italic=bool(font["head"].macStyle & 2) and not italic_axes,
        axes=tuple((tag, _within(axis, usual.get(tag, axis.defaultValue))) for tag, axis in axes.items()),
        italic_axes=italic_axes,
    )


def _italic_axes(axes: dict[str, Any]) -> tuple[tuple[str, float], ...]:
    """Where a variable font is italic, if it is upright elsewhere."""
    for tag, italic in (("ital", 1), ("slnt", -12)):
        if tag in axes and _within(axes[tag], 0) == 0 != _within(axes[tag], italic):
            return ((tag, _within(axes[tag], italic)),)
    return ()


def _within(axis: Any, value: float) -> float:
    return float(min(max(value, axis.minValue), axis.maxValue))


def _check_outlines(file: FontFile, origin: Origin) -> None:
    face = faces(FontList(((file,),)))[0]
    codes = [code for code in face.file.unicodes if chr(code).isprintable() and code > ord(" ")]
    sample = codes[:: len(codes) // _SAMPLE + 1]
    drawn = sum(bool(face.outline(face.glyph(chr(code)))) for code in sample)
    if face.in_colour and drawn * 2 <= len(sample):
        fix = "use a font of one colour, such as Noto Emoji, or give pictures under a layout's `icons`"
        raise input_error(f"{file.path} is a colour font, which cannot be printed", fix, origin)
    if not drawn:
        raise input_error(f"the font {file.path} has no outlines, or is damaged", _FORMATS, origin)
    if face.in_colour:
        cause = f"{file.path} is a colour font, and is printed from its outlines in one colour"
        note(cause, "for colour, give pictures under a layout's `icons`", origin)
