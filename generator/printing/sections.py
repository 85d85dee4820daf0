"""The stretches of pages that a kit is made of, each drawn when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.art.theme import Look
from generator.components.part import Part
from generator.components.parts import parts
from generator.components.tuck_boxes.pages import box_pages
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import Page
from generator.layout.text_errors import blaming
from generator.model.game import Game
from generator.model.trace import Verdict
from generator.printing.footer import footer
from generator.printing.imposition import TRUE_SIZE, Printed, has_backs, impose
from generator.printing.options import PAPERS, Printer
from generator.printing.tiles.pages import tile_pages
from generator.printing.tiles.pieces import general_set_pages, piece_pages
from generator.rulebook.pages import rulebook_pages

PLAIN_PAPER = "plain paper"
BOX_STOCK = "white card of 200 to 300 g/m²"
FOLDED_STOCK = "white card of 120 to 160 g/m²: folding doubles it"
TILE_STOCK = "heavy paper, or card"


@dataclass(frozen=True)
class Section:
    title: str
    stock: str
    printed: Printed
    detail: str = ""  # for the first page, such as the size of sleeve to buy
    has_map: bool = False  # as its first page


@dataclass(frozen=True, kw_only=True)
class Kit:
    game: Game
    printer: Printer
    look: Look
    verdicts: Callable[[], Mapping[str, Verdict]]  # only the rulebook needs the scenarios played
    circuit: str  # "" in a game that has none
    players: int | None = None

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return parts(self.game, self.look, self.players)

    @cached_property
    def rulebook(self) -> Section:
        pages = rulebook_pages(self.game, self.verdicts(), PAPERS[self.printer.paper], self.look)
        return Section("Rulebook", PLAIN_PAPER, Printed(_under("Rulebook", pages), self.printer.duplex))

    @cached_property
    def boxes(self) -> Section:
        pages = box_pages(self.game, self.parts, PAPERS[self.printer.paper], self.look)
        ruled = [_with_ruler(page, f"{self.game.title} · Tuck boxes") for page in pages]
        return Section("Tuck boxes", BOX_STOCK, Printed(_under("Tuck boxes", ruled)), "optional")

    @cached_property
    def track(self) -> Section:
        return self._tiled(self.circuit, tile_pages)

    def tiles(self, circuit: str) -> Section:
        return self.track if circuit == self.circuit else self._tiled(circuit, tile_pages)

    def loose_pieces(self, circuit: str) -> Section:
        return self._tiled(circuit, piece_pages)

    def general_set(self) -> Section:
        with blaming("the general set"):
            pages = general_set_pages(self.game, self.printer, self.look)
        return Section("General set", TILE_STOCK, Printed(pages))

    def together(self, chosen: Sequence[Part]) -> Section:
        printed = impose(chosen, self.printer, self.game.title)
        first = chosen[0].components[0].front
        detail = f"{first.width:g} × {first.height:g} mm" if chosen[0].kind == "cards" else ""
        stock = FOLDED_STOCK if printed.folded else chosen[0].stock
        return Section(", ".join(part.title for part in chosen), stock, printed, detail)

    def sections(self) -> list[Section]:
        """Everything needed to play. Parts that go on the same stock in the same way share their sheets."""
        groups: dict[object, list[Part]] = {}
        for part in self.parts:
            groups.setdefault(self._company(part), []).append(part)
        found = [
            *map(self.together, groups.values()),
            *([self.track] if self.circuit else []),
            self.boxes,
            self.rulebook,
        ]
        return [section for section in found if section.printed.pages]

    def pdf(self, title: str, pages: Sequence[Page]) -> bytes:
        with blaming(title):
            return to_pdf(pages, f"{self.game.title}: {title}")

    def _company(self, part: Part) -> object:
        if part.kind == "cards":
            return part.id
        # A one-sided counter loses nothing on a two-sided sheet, but would leave half a folded one empty.
        backed = part.kind == "counters" and self.printer.duplex
        return part.kind, part.stock, backed or has_backs(part, self.printer)

    def _tiled(self, circuit: str, cut_up: Callable[..., list[Page]]) -> Section:
        plan = self.game.plans[circuit]
        with blaming(f"the circuit '{circuit}'"):
            pages = cut_up(self.game, plan, self.game.circuits[circuit], self.printer, self.look)
        return Section(f"Circuit: {plan.name}", TILE_STOCK, Printed(pages), has_map=True)


def _with_ruler(page: Page, caption: str) -> Page:
    drawing = page.drawing
    strip = footer((drawing.width, drawing.height), caption, f"{TRUE_SIZE}, one-sided")
    return replace(page, drawing=replace(drawing, shapes=(*drawing.shapes, *strip)))


def _under(heading: str, pages: Sequence[Page]) -> list[Page]:
    """Pages with their bookmarks under one heading."""
    marks = [page.bookmark[1:] if page.bookmark[:1] == (heading,) else page.bookmark for page in pages]
    return [
        replace(page, bookmark=(heading, *mark)) if mark or page is pages[0] else page
        for page, mark in zip(pages, marks, strict=True)
    ]
