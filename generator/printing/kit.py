"""A game's print kit: a PDF for each kind of component, and kit.pdf with everything needed to play."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from generator.components.own_parts import in_type_of
from generator.drawing.shapes import Drawing, Page
from generator.layout.label_fitting import gathering_long_labels
from generator.layout.text_errors import located_errors
from generator.printing.cover import cover
from generator.printing.imposition import Printed, in_feeding_order
from generator.printing.instructions import page_ranges
from generator.printing.kit_plan import KitSection
from generator.printing.sections import Kit

KIT = "kit.pdf"


@gathering_long_labels()
def write_kit(kit: Kit, folder: Path) -> None:
    kit.write_pdf(folder / KIT, kit.words["whole"], kit_pages(kit))
    drawers = files(kit, every=False)
    for name, draw in drawers.items():
        section = draw()
        if section.printed.pages:
            kit.write_pdf(folder / f"{name}.pdf", section.title, section.printed.pages)


@gathering_long_labels()
def rehearse_kit(kit: Kit) -> None:
    """Draws all that `write_kit` would write, and raises what it would."""
    kit_pages(kit)
    for draw in kit.more_files(every=False).values():
        draw()


def files(kit: Kit, *, every: bool) -> dict[str, Callable[[], KitSection]]:
    """How to draw each PDF besides kit.pdf, by its path without the ending. `every` has even those that
    this edition does without."""
    return {
        **{part.id: partial(kit.together, [part]) for part in kit.parts},
        **({"quick-start": lambda: kit.sections()[0]} if kit.has_quick_start else {}),
        "rulebook": lambda: kit.rulebook,
        **({"boxes": lambda: kit.boxes} if every or not kit.edition.lean else {}),
        **kit.more_files(every=every),
    }


@gathering_long_labels()
def kit_pages(kit: Kit) -> list[Page]:
    """The first page and every section. For a two-sided printer, each section starts a sheet."""
    sections = kit.sections()
    if not kit.has_quick_start:
        with located_errors("the kit's first page"), in_type_of(kit.game):
            first = cover(kit, page_ranges(kit, sections, 3 if kit.printer.duplex else 2))
        sections.insert(0, KitSection("", "", Printed([Page(first, (kit.words["what-to-print"],))])))
    return pages_of(kit, sections)


def pages_of(kit: Kit, sections: Sequence[KitSection]) -> list[Page]:
    """As they lie in one file."""
    pages = (padded(each) if kit.printer.duplex else each.printed.pages for each in sections)
    return in_feeding_order([page for each in pages for page in each], kit.printer)


def sheet_count(kit: Kit) -> int:
    """The paper that kit.pdf takes, its first page included."""
    return sum(section.printed.sheets for section in kit.sections()) + (not kit.has_quick_start)


def padded(section: KitSection) -> list[Page]:
    """A section as whole sheets, with a blank page wherever nothing should be printed behind."""
    step = 2 if section.printed.two_sided else 1
    pages = section.printed.pages
    sheets = [pages[start : start + step] for start in range(0, len(pages), step)]
    return [
        page
        for front, *back in sheets
        for page in (front, *(back or [Page(Drawing(front.drawing.width, front.drawing.height, ()))]))
    ]
