"""The pictures and fonts that a layout names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.drawing.fonts import FONTS
from generator.drawing.shapes import Drawing, Font, FontFamily
from generator.gathering import gathered
from generator.layout.format import Fonts, Item, LayoutFile
from generator.layout.typesetter import icon_key
from generator.loading.font_files import check_weight, in_style, our_font, read_font, read_fonts
from generator.loading.paths import find_file
from generator.loading.pictures import read_icon, read_picture
from generator.model.names import fold, suggest
from generator.model.pictures import PictureFile
from generator.model.problems import InputError, Origin, Problem, input_error


@dataclass(frozen=True)
class OwnFiles:
    fonts: dict[tuple[Fonts, int | None], Font]  # by each item's `font`, as typed, and `weight`
    icons: dict[str, Drawing]
    within: Path | None  # the content folder, which no path may leave
    data: Origin | None  # the cards' spreadsheet

    def picture(self, typed: str, item: Origin, *, from_cell: bool) -> Drawing:
        """A path is from the file that holds it. One that both have a part in may be from either."""
        origins = [self.data, item] if from_cell else [item, self.data]
        errors = []
        for origin in filter(None, origins):
            try:
                find_file(typed, origin, self.within)
            except InputError as error:
                errors.append(error)
            else:
                return read_picture(PictureFile(file=typed, origin=origin))
        raise errors[0]


def own_files(layout: LayoutFile, within: Path | None, data: Origin | None) -> OwnFiles:
    files, problems = OwnFiles({}, {}, within, data), list[Problem]()
    for name, named in layout.icons.items():
        with gathered(problems):
            files.icons[_new_key(name, files.icons, named.origin)] = read_icon(named, within)
    for item in all_items((*(layout.front or ()), *(layout.back or ()))):
        with gathered(problems):
            if (item.font, item.weight) not in files.fonts:
                files.fonts[item.font, item.weight] = _font(item, layout, within)
    if problems:
        raise InputError(problems)
    return files


def layout_fonts(layout: LayoutFile, within: Path | None) -> list[Font]:
    items = all_items((*(layout.front or ()), *(layout.back or ())))
    return [_font(item, layout, within) for item in {item.font: item for item in items}.values()]


def all_items(items: tuple[Item, ...]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from all_items(item.items or ())


def _new_key(name: str, icons: dict[str, Drawing], origin: Origin) -> str:
    if (key := icon_key(name)) in icons:
        raise input_error(f"icons: '{name}' is given twice", "", origin)
    if not key:
        raise input_error(f"icons: '{name}' is neither a name nor a sign", "", origin)
    return key


def _font(item: Item, layout: LayoutFile, within: Path | None) -> Font:
    names = [each for name in _listed(item.font) for each in _named(name, layout, item.origin, within)]
    fonts = read_fonts(names, item.origin, within)
    ours = [family for family in fonts.families if isinstance(family, str)]
    if item.weight:
        check_weight(fonts, item.weight, item.origin)
    elif ours and len(fonts.families) == 1:
        return ours[0]
    return replace(fonts, weight=item.weight, last=ours[0] if ours else "text")


def _named(name: str, layout: LayoutFile, origin: Origin, within: Path | None) -> Sequence[str | FontFamily]:
    """What a name under `fonts` stands for. Any other stands for itself."""
    named = next((each for key, each in layout.fonts.items() if fold(key) == fold(name)), None)
    if not named:
        if "." in name or our_font(name):
            return [name]
        cause = f"font: '{name[:60]}' is neither a font's name nor a font file"
        raise input_error(cause, suggest(name, [*FONTS, *layout.fonts]), origin)
    first, *rest = read_fonts(_listed(named.file), named.origin, within).families
    styles = {(True, False): named.bold, (False, True): named.italic, (True, True): named.bold_italic}
    others = [
        in_style(read_font(file, named.origin, within), bold=bold, italic=italic)
        for (bold, italic), file in styles.items()
        if file
    ]
    if not others:
        return [first, *rest]
    if isinstance(first, str):
        raise input_error(f"fonts: '{first}' has its own bold and italic", "name a file first", named.origin)
    return [(in_style(first[0], bold=False, italic=False), *others, *first[1:]), *rest]


def _listed(fonts: Fonts) -> tuple[str, ...]:
    return (fonts,) if isinstance(fonts, str) else fonts
