"""The pictures and fonts that a layout names."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator.drawing.fonts import FONTS
from generator.drawing.shapes import Drawing, Font, FontFile
from generator.layout.format import Item, LayoutFile
from generator.loading.font_files import read_font
from generator.loading.paths import find_file
from generator.loading.pictures import read_icon, read_picture
from generator.model.names import fold, suggest
from generator.model.pictures import PictureFile
from generator.model.problems import InputError, Origin, Problem, input_error


@dataclass(frozen=True)
class OwnFiles:
    fonts: dict[str, Font]  # by each item's `font`, as typed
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
        try:
            files.icons[name] = read_icon(named, within)
        except InputError as error:
            problems += error.problems
    for item in all_items((*(layout.front or ()), *(layout.back or ()))):
        try:
            files.fonts[item.font] = files.fonts.get(item.font) or _font(item, layout, within)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
    return files


def all_items(items: tuple[Item, ...]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from all_items(item.items or ())


def _font(item: Item, layout: LayoutFile, within: Path | None) -> Font:
    def read(typed: str, origin: Origin) -> FontFile:
        return read_font(find_file(typed, origin, within), origin)

    for name, family in layout.fonts.items():
        if fold(name) == fold(item.font):
            styles = {"bold": family.bold, "italic": family.italic, "bold-italic": family.bold_italic}
            others = tuple((style, read(file, family.origin)) for style, file in styles.items() if file)
            return replace(read(family.file, family.origin), styles=others)
    if ours := next((font for font in FONTS if fold(font) == fold(item.font)), None):
        return ours
    if "." in item.font:
        return read(item.font, item.origin)
    cause = f"font: '{item.font[:60]}' is neither a font's name nor a .ttf file"
    raise input_error(cause, suggest(item.font, [*FONTS, *layout.fonts]), item.origin)
