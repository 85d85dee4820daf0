"""A kit's sections, each drawn when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar, cast

from generator.components.edition import Edition
from generator.components.folding import folded
from generator.components.part import Part
from generator.components.parts import circuit_parts, parts
from generator.components.tuck_boxes.pages import box_pages
from generator.drawing.language import in_language
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import Page
from generator.layout.label_fitting import with_long_labels
from generator.layout.text_errors import all_or_none, located_errors
from generator.loading.fixed_words import FixedWords, words_of
from generator.printing.footer import footer
from generator.printing.imposition import Printed, has_backs, impose
from generator.printing.kit_plan import KitPlan, KitSection
from generator.printing.options import PAPERS, Paper
from generator.printing.quick_start import quick_start_pages, quick_start_rules
from generator.printing.settings import LEAN
from generator.racing.tiles.pages import tile_pages
from generator.racing.tiles.pieces import general_set_pages, piece_pages
from generator.rulebook.pages import rulebook_pages

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Kit(KitPlan):
    _drawn: dict[object, object] = field(default_factory=dict, repr=False, compare=False)

    def like(
        self, *, paper: Paper | None = None, circuit: str | None = None, edition: Edition | None = None
    ) -> Kit:
        """Another kit of this game. Whatever the two have in common is drawn once."""
        printer = replace(self.printer, paper=paper or self.printer.paper)
        kit = replace(
            self,
            printer=printer,
            circuit=self.circuit if circuit is None else circuit,
            edition=edition or self.edition,
        )
        if not (edition and edition.lean):
            return kit
        look = replace(self.look, low_ink=LEAN.look.low_ink, card_size=LEAN.look.card_size)
        return replace(kit, printer=replace(printer, backs=LEAN.printer.backs, bleed=LEAN.bleed), look=look)

    @property
    def parts(self) -> tuple[Part, ...]:
        own = self._once(("parts", self.edition), lambda: parts(self.game, self.look, self.edition))
        return own + (self._circuit_parts(self.circuit) if self.circuit else ())

    @property
    def rulebook(self) -> KitSection:
        paper = PAPERS[self.printer.paper]
        pages = self._once(
            ("rulebook", paper), lambda: rulebook_pages(self.game, self.verdicts(), paper, self.look)
        )
        title = words_of(self.game, "book")["rulebook"]
        return KitSection(
            title,
            self.words["stock-plain"],
            Printed(_under(title, pages), self.printer.duplex),
            about=self._about("rulebook"),
        )

    @property
    def boxes(self) -> KitSection:
        paper = PAPERS[self.printer.paper]
        pages = self._once(
            ("boxes", paper, self.parts), lambda: box_pages(self.game, self.parts, paper, self.look)
        )
        title = self.words["boxes"]
        ruled = [_with_ruler(self.words, page, f"{self.game.title} · {title}") for page in pages]
        return KitSection(
            title,
            self.words["stock-boxes"],
            Printed(_under(title, ruled)),
            self.words["optional"],
            about=self._about("boxes"),
        )

    def tiles(self, circuit: str) -> KitSection:
        lean = self.edition.lean
        draw = partial(self._tiled, circuit, partial(tile_pages, lean=lean), has_map=not lean)
        return self._once(("tiles", circuit, self.printer, lean), draw)

    def circuit_sections(self, circuit: str) -> list[KitSection]:
        """All that differs by circuit, to go with a kit that has none."""
        return [self.tiles(circuit), *(self.together([part]) for part in self._circuit_parts(circuit))]

    def loose_pieces(self, circuit: str) -> KitSection:
        return self._tiled(circuit, piece_pages)

    def general_set(self) -> KitSection:
        with located_errors("the general set"), in_language(self.game.language):
            pages = general_set_pages(self.game, self.printer, self.look)
        return KitSection(self.words["general-set"], self.words["stock-tiles"], Printed(pages))

    def together(self, chosen: Sequence[Part]) -> KitSection:
        printer = self.printer
        if self._folds_singly:
            chosen = [folded(part) if part.kind == "counters" else part for part in chosen]
            printer = replace(printer, backs="none")
        printed = impose(chosen, printer, self.game.title, self.words, level=True)
        cards = (part.components[0].front for part in chosen if part.kind == "cards")
        detail = ", ".join(dict.fromkeys(f"{card.width:g} × {card.height:g} mm" for card in cards))
        stock = self.words["stock-folded" if printed.folded else chosen[0].stock]
        return KitSection(
            ", ".join(part.title for part in chosen),
            stock,
            printed,
            detail,
            about=" ".join(filter(None, map(self.about, chosen))),
        )

    def sections(self) -> list[KitSection]:
        """Everything needed to play. Parts that go on the same stock in the same way share their sheets."""
        all_or_none(lambda: self.parts, lambda: self.has_quick_start or self.rulebook)
        groups: dict[object, list[Part]] = {}
        for part in self.parts:
            groups.setdefault(self._sheet_group(part), []).append(part)
        found = [
            self._once(("together", self.printer, *group), partial(self.together, group))
            for group in groups.values()
        ]
        found += [self.tiles(self.circuit)] if self.circuit else []
        if self.has_quick_start:
            return [self._quick_start(found), *found]
        found += [self.rulebook] if self.edition.lean else [self.boxes, self.rulebook]
        return [section for section in found if section.printed.pages]

    def about(self, part: Part) -> str:
        """A line on what the part is for."""
        return self._about(part.id)

    def pdf(self, title: str, pages: Sequence[Page]) -> bytes:
        with located_errors(title), in_language(self.game.language):
            return to_pdf(pages, f"{self.game.title}: {title}")

    def _once(self, key: object, draw: Callable[[], T]) -> T:
        key = (key, id(self.game), self.look)
        if key not in self._drawn:
            with in_language(self.game.language):
                self._drawn[key] = with_long_labels(draw)
        return cast("Callable[[], T]", self._drawn[key])()

    def _quick_start(self, rest: Sequence[KitSection]) -> KitSection:
        with located_errors("the quick start"):
            rules = self._once(("quick start", self.printer.paper), partial(quick_start_rules, self))
            printed = Printed(quick_start_pages(self, rules, rest), self.printer.duplex)
        return KitSection(
            self.words["quick-start"], self.words["stock-plain"], printed, about=self._about("quick-start")
        )

    def _circuit_parts(self, circuit: str) -> tuple[Part, ...]:
        draw = partial(circuit_parts, self.game, self.look, self.edition, circuit)
        return self._once(("parts", self.edition, circuit), draw)

    def _about(self, key: str) -> str:
        return self.words.get(f"{key}-about")

    def _sheet_group(self, part: Part) -> object:
        if part.kind == "sheets" and not self.edition.lean:
            return part.stock, has_backs(part, self.printer)
        return None

    @property
    def _folds_singly(self) -> bool:
        """Among cards that have no backs, each counter folds by itself, and the sheet stays flat."""
        if self.edition.lean:
            return not self.printer.duplex
        return self.printer.backs == "fold" and not self.edition.card_backs

    def _tiled(self, circuit: str, cut_up: Callable[..., list[Page]], has_map: bool = True) -> KitSection:
        plan = self.game.plans[circuit]
        with located_errors(f"the circuit '{circuit}'"), in_language(self.game.language):
            pages = cut_up(self.game, plan, self.game.circuits[circuit], self.printer, self.look)
        return KitSection(
            self.words("circuit", name=plan.name),
            self.words["stock-tiles"],
            Printed(pages),
            has_map=has_map,
            about=self._about("circuit"),
        )


def _with_ruler(words: FixedWords, page: Page, caption: str) -> Page:
    drawing = page.drawing
    strip = footer(words, (drawing.width, drawing.height), caption, words["foot-one-side"])
    return replace(page, drawing=replace(drawing, shapes=(*drawing.shapes, *strip)))


def _under(heading: str, pages: Sequence[Page]) -> list[Page]:
    """Pages with their bookmarks under one heading."""
    marks = [page.bookmark[1:] if page.bookmark[:1] == (heading,) else page.bookmark for page in pages]
    return [
        replace(page, bookmark=(heading, *mark)) if mark or page is pages[0] else page
        for page, mark in zip(pages, marks, strict=True)
    ]
