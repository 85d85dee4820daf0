"""A game's print kit: a PDF for each kind of component, and kit.pdf with everything needed to play."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from generator.art.theme import Look
from generator.drawing.shapes import Drawing, Page
from generator.layout.text_errors import blaming
from generator.model.game import Game
from generator.model.trace import Verdict
from generator.printing.cover import PageRange, cover
from generator.printing.footer import Size
from generator.printing.options import PAPERS, Printer
from generator.printing.sections import Kit, Section

KIT = "kit.pdf"


def usual_kit(game: Game, verdicts: Mapping[str, Verdict], printer: Printer, look: Look) -> Kit:
    """For the most players, on the game's own kit circuit."""
    return Kit(game=game, printer=printer, look=look, verdicts=lambda: verdicts, circuit=game.kit_circuit)


def write_kit(kit: Kit, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / KIT).write_bytes(kit.pdf("print-and-play kit", kit_pages(kit)))
    for name, draw in files(kit, pieces_of=[kit.circuit] if kit.circuit else []).items():
        section = draw()
        if section.printed.pages:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / f"{name}.pdf").write_bytes(kit.pdf(section.title, section.printed.pages))


def files(kit: Kit, pieces_of: Sequence[str]) -> dict[str, Callable[[], Section]]:
    """How to draw each PDF besides kit.pdf, by its path without the ending."""
    return {
        **{part.id: partial(kit.together, [part]) for part in kit.parts},
        "rulebook": lambda: kit.rulebook,
        "boxes": lambda: kit.boxes,
        **({"general-set": kit.general_set} if kit.circuit else {}),
        **{f"circuits/{circuit}-pieces": partial(kit.loose_pieces, circuit) for circuit in pieces_of},
        **{f"circuits/{circuit}": partial(kit.tiles, circuit) for circuit in kit.game.circuits},
    }


def kit_pages(kit: Kit) -> list[Page]:
    """The first page and every section. For a two-sided printer, each section starts a sheet."""
    duplex = kit.printer.duplex
    pages = [_blank(PAPERS[kit.printer.paper])] if duplex else []
    entries = []
    for section in kit.sections():
        own = padded(section) if duplex else section.printed.pages
        first = len(pages) + 2
        entries.append(PageRange(section, first, first + len(own) - 1))
        pages += own
    with blaming("the kit's first page"):
        return [Page(cover(kit, entries), ("What to print",)), *pages]


def padded(section: Section) -> list[Page]:
    """A section as whole sheets, with a blank page wherever nothing should be printed behind."""
    step = 2 if section.printed.two_sided else 1
    pages = section.printed.pages
    sheets = [pages[start : start + step] for start in range(0, len(pages), step)]
    return [
        page
        for front, *back in sheets
        for page in (front, *(back or [_blank((front.drawing.width, front.drawing.height))]))
    ]


def _blank(paper: Size) -> Page:
    return Page(Drawing(*paper, ()))
