"""One-up PDFs, which a print shop lays out on its own stock."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from generator.art.theme import BLEED
from generator.components.part import Part
from generator.drawing.cut_outs import CUT_LINE
from generator.drawing.shapes import Drawing, Page, Rect, Use, at
from generator.model.problems import input_error
from generator.printing.flats import flat_parts
from generator.printing.sections import Kit

USUAL_BLEED = 3.0
_FOLDED = 4  # pages on each sheet of a stitched booklet


def shop_files(kit: Kit) -> Iterator[tuple[str, str, list[Page]]]:
    """Each PDF's name, title and pages."""
    bleed = USUAL_BLEED if kit.printer.bleed is None else kit.printer.bleed
    if bleed > BLEED:
        raise input_error(f"--bleed {bleed:g} is more than the art has", f"give {BLEED:g} mm or less")
    for part in (flat for each in kit.parts for flat in flat_parts(each, kit.words)):
        yield part.id, part.title, list(_one_up(part, bleed))
        if not (outline := part.components[0].outline).is_plain:
            line = Drawing(outline.width, outline.height, (outline.shape(CUT_LINE),))
            yield f"{part.id}-cut-line", part.title, [_page(line, bleed, ())]
    if board := kit.whole_board(BLEED):
        yield "board", kit.words["board"], [_page(board.picture, bleed, (board.picture.title,))]
    if book := [_page(page.drawing, bleed, page.bookmark) for page in kit.rulebook.printed.pages]:
        blank = replace(book[0], drawing=replace(book[0].drawing, shapes=()), bookmark=())
        yield "rulebook", kit.rulebook.title, book + [blank] * (-len(book) % _FOLDED)


def _one_up(part: Part, bleed: float) -> Iterator[Page]:
    """A page for each side of each copy. If any piece has a back then all do, so that pages stay in pairs."""
    two_sided = any(component.back for component in part.components)
    for component in part.components:
        front = component.front
        for _ in range(component.copies):
            yield _page(front, bleed, (component.name,))
            if two_sided:
                yield _page(component.back or Drawing(front.width, front.height, ()), bleed, ())


def _page(side: Drawing, bleed: float, bookmark: tuple[str, ...]) -> Page:
    drawing = Drawing(side.width + 2 * bleed, side.height + 2 * bleed, (Use(side, at(bleed, bleed)),))
    return Page(drawing, bookmark, Rect(bleed, bleed, side.width, side.height))
