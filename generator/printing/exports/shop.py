"""One-up PDFs, which a print shop lays out on its own stock."""

from __future__ import annotations

from collections.abc import Iterator

from generator.art.theme import BLEED
from generator.components.part import Part
from generator.drawing.shapes import Drawing, Page, Rect, Use, at
from generator.model.problems import refuse

USUAL_BLEED = 3.0


def one_up_pages(part: Part, bleed: float | None) -> Iterator[Page]:
    """A page for each side of each copy. If any piece has a back then all do, so that pages stay in pairs."""
    bleed = USUAL_BLEED if bleed is None else bleed
    if bleed > BLEED:
        raise refuse(f"--bleed {bleed:g} is more than the art has", f"give {BLEED:g} mm or less")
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
