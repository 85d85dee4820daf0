"""A sheet that is larger than the paper, as tiles to trim and tape together. It is never scaled."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import ceil

from generator.components.part import Part
from generator.drawing.shapes import Drawing, Use, at
from generator.loading.fixed_words import FixedWords
from generator.printing.options import PAPERS, Printer
from generator.printing.placement import MARK_ROOM, frames


def tile_grid(part: Part, printer: Printer) -> tuple[int, int]:
    """The columns and rows of the fewest tiles. Only sheets are tiled."""
    if not part.kind.is_sheet:
        return 1, 1
    sheet = part.components[0].front
    areas = (frame.area for frame in frames(PAPERS[printer.paper], folded=False))
    rooms = ((area.width - 2 * MARK_ROOM, area.height - 2 * MARK_ROOM) for area in areas)
    grids = ((ceil(sheet.width / across), ceil(sheet.height / down)) for across, down in rooms)
    return min(grids, key=lambda grid: grid[0] * grid[1])


def tiled(part: Part, printer: Printer, words: FixedWords) -> Iterator[Part]:
    """A part for each tile, whose title is its caption and says where it goes. Or the part, if that fits."""
    columns, rows = tile_grid(part, printer)
    if columns * rows == 1:
        yield part
        return
    for sheet in part.components:
        short = sheet.name[:30]
        sides = {short: sheet.front} | (
            {words("large-sheet-back", name=short): sheet.back} if sheet.back else {}
        )
        for (name, side), row, column in product(sides.items(), range(rows), range(columns)):
            width, height = side.width / columns, side.height / rows
            tile = Drawing(width, height, (Use(side, at(-column * width, -row * height)),))
            title = words(
                "large-sheet", name=name, row=row + 1, rows=rows, column=column + 1, columns=columns
            )
            yield replace(part, title=title, components=(replace(sheet, front=tile, back=None),))
