"""A sheet that is larger than the paper. It is tiled as any board is, and never scaled."""

from __future__ import annotations

from collections.abc import Iterator

from generator.art.theme import INK
from generator.components.part import Part
from generator.drawing.bounds import Bounds
from generator.drawing.cut_outs import outline_of, trimmed
from generator.drawing.outlines import outlined
from generator.drawing.shapes import Drawing, Group, Page, Rect, Style, Use
from generator.loading.fixed_words import FixedWords
from generator.printing.marks import OUTER_BLEED, cut_line
from generator.printing.options import Printer, full_page
from generator.printing.placement import Batch, capacity, frames
from generator.printing.tile_grid import fewest_tiles
from generator.printing.tile_pages import TiledBoard, tile_sizes, tiled_pages

_LONGEST_NAME = 40


def is_tiled(part: Part, printer: Printer) -> bool:
    if not part.kind.is_sheet:
        return False
    sheet = part.components[0].front
    return not capacity(Batch((sheet.width, sheet.height), 1), frames(printer.size, folded=False))


def large_sheet_pages(part: Part, printer: Printer, words: FixedWords, *, lean: bool) -> Iterator[Page]:
    """A back is tiled as a sheet of its own. One map serves all the copies of a side."""
    paper = full_page(printer.paper, f"{part.title}, whole or as tiles")
    for sheet in part.components:
        name = sheet.name[:_LONGEST_NAME]
        for title, side in ((name, sheet.front), (words("large-sheet-back", name=name), sheet.back)):
            if side:
                board = _board(title, side, paper, part.colour or INK)
                pages = tiled_pages(words, board, paper, lean=lean)
                yield from pages + pages[-len(board.tiles) :] * (sheet.copies - 1)


def _board(name: str, side: Drawing, paper: tuple[float, float], colour: str) -> TiledBoard:
    outline, whole = outline_of(side), [Bounds(left=0, top=0, right=side.width, bottom=side.height)]
    art = (Group((Use(side),), clip=outline.shape(grown=OUTER_BLEED)), Use(cut_line(outline, OUTER_BLEED)))
    return TiledBoard(
        name,
        lambda width, height: Drawing(
            width, height, (Rect(0, height / 4, width, height / 2, Style(colour)),)
        ),
        fewest_tiles(whole, tile_sizes(paper)),
        whole,
        trimmed(outlined(side), edged=True).shapes,
        lambda _: art,
    )
