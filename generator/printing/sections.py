"""A kit's sections, each drawn when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any, Self, TypeVar

from generator.components.as_cut import as_cut
from generator.components.edition import WHOLE_KIT, Edition
from generator.components.folding import folded
from generator.components.own_parts import in_type_of, own_parts
from generator.components.part import Component, Part
from generator.components.per_player import for_players
from generator.components.tuck_boxes.pages import box_pages
from generator.drawing.errors import TextError
from generator.drawing.language import in_language
from generator.drawing.pdf import to_pdf
from generator.drawing.pdf_streams import Streams
from generator.drawing.shapes import Drawing, Page
from generator.gathering import gathered, gathering
from generator.layout.drawn_once import drawn_so_far
from generator.layout.label_fitting import with_long_labels
from generator.layout.text_errors import located_errors
from generator.loading.fixed_words import FixedWords, words_of
from generator.model.problems import Problem
from generator.model.wording import joined
from generator.printing.board import Board
from generator.printing.cutter import cuts_beside, write_cut_lines
from generator.printing.footer import footer
from generator.printing.imposition import Printed, has_backs, impose, in_feeding_order
from generator.printing.kit_plan import KitPlan, KitSection
from generator.printing.large_sheets import is_tiled
from generator.printing.options import Paper, full_page
from generator.printing.quick_start import quick_start_pages, quick_start_rules
from generator.printing.settings import LEAN
from generator.rulebook.pages import rulebook_pages

T = TypeVar("T")
_LONGEST_TITLES = 110  # characters


@dataclass(frozen=True, kw_only=True)
class Kit(KitPlan):
    """That of a game of content alone. A kind of game that adds to it overrides its methods."""

    _drawn: dict[object, Any] = field(default_factory=drawn_so_far, repr=False, compare=False)
    _streams: Streams = field(default_factory=Streams, repr=False, compare=False)

    def like(
        self, *, paper: Paper | None = None, board: str | None = None, edition: Edition | None = None
    ) -> Self:
        """Another kit of this game. Whatever the two have in common is drawn once."""
        printer = replace(self.printer, paper=paper or self.printer.paper)
        kit = replace(
            self,
            printer=printer,
            board=self.board if board is None else board,
            edition=edition or self.edition,
        )
        if not (edition and edition.lean):
            return kit
        look = replace(self.look, low_ink=LEAN.look.low_ink, card_size=LEAN.look.card_size)
        return replace(kit, printer=replace(printer, backs=LEAN.printer.backs, bleed=LEAN.bleed), look=look)

    @property
    def parts(self) -> tuple[Part, ...]:
        return self._once(("parts", self.edition), lambda: self._as_wanted(self.make_parts()))

    @property
    def has_card_backs(self) -> bool:
        return any(card.back for part in self.parts if part.kind.is_deck for card in part.components)

    def piece(self, piece_id: str) -> Drawing:
        return self._once(("piece", piece_id, self.look), lambda: self._piece(piece_id))

    def _piece(self, piece_id: str) -> Drawing:
        for part in (*self.parts, *self.like(edition=WHOLE_KIT).parts):
            for each in (each for each in part.components if each.subject == piece_id):
                return as_cut(each.front, each.name)
        raise TextError(f"the kit has no piece '{piece_id}' to show", "remove that figure")

    def make_parts(self) -> tuple[Part, ...]:
        _ = self.resolved_edition
        return own_parts(self.game, self.look, self.branding)

    @property
    def boards(self) -> Mapping[str, str]:
        """The names, by id, of the boards that any kit of the game goes with."""
        return {}

    def faults(self) -> list[Problem]:
        """Why its board could not be played on."""
        return []

    def board_sources(self) -> Mapping[str, object]:
        """What each of them is made from."""
        return {}

    def board_section(self, board: str) -> KitSection:
        raise KeyError(board)

    def board_files(self, board: str) -> list[KitSection]:
        """All that differs by board, to go with a kit that has none."""
        return [self.board_section(board)]

    def whole_board(self, bleed: float = 0) -> Board | None:
        """The kit's own, in one piece."""
        return None

    def more_files(self, *, every: bool) -> dict[str, Callable[[], KitSection]]:
        """How to draw each further PDF, by its path. `every` adds those that only --only writes."""
        return {}

    def file_names(self) -> dict[str, str]:
        """Other names that --only knows those paths by."""
        return {}

    def more_svgs(self) -> Iterator[tuple[str, Drawing]]:
        yield from ()

    def is_for_each_player(self, part: Part, piece: Component) -> bool:
        """With no seats to go by, the count shows that a sheet is a player's mat."""
        return part.kind.is_sheet and piece.copies == self.game.most_players

    @property
    def rulebook(self) -> KitSection:
        return self._rulebook(has_cover=True)

    def _rulebook(self, *, has_cover: bool) -> KitSection:
        paper = self.full_page("the rulebook")
        draw = partial(rulebook_pages, self.book_material, paper, has_cover=has_cover)
        pages = self._once(("rulebook", paper, has_cover), draw)
        title = words_of(self.game, "book")["rulebook"]
        return KitSection(
            title,
            self.words["stock-plain"],
            Printed(_under(title, pages), self.printer.duplex),
            about=self._about("rulebook"),
        )

    @property
    def boxes(self) -> KitSection:
        paper = self.full_page("tuck boxes")
        pages = self._once(
            ("boxes", paper, self.parts),
            lambda: box_pages(self.game, self.branding, self.parts, paper, self.look),
        )
        title = self.words["boxes"]
        with in_type_of(self.game):
            ruled = [_with_ruler(self.words, page, f"{self.game.titled} · {title}") for page in pages]
        return KitSection(
            title,
            self.words["stock-boxes"],
            Printed(_under(title, ruled)),
            self.words["optional"],
            about=self._about("boxes"),
        )

    def together(self, chosen: Sequence[Part]) -> KitSection:
        printer = self.printer
        cards = [part.components[0].front for part in chosen if part.kind.is_deck]
        if self._folds_singly:
            chosen = [
                folded(part) if part.kind.folds_singly or part.kind.is_deck else part for part in chosen
            ]
            printer = replace(printer, backs="none")
        printed = impose(chosen, printer, self.game.titled, self.words, level=True, lean=self.edition.lean)
        sizes = dict.fromkeys(f"{card.width:g} × {card.height:g} mm" for card in cards)
        detail = ", ".join(sizes) if len(sizes) <= 2 else ""
        stock = self.words["stock-folded" if printed.folded else chosen[0].stock]
        return KitSection(
            self._titles(chosen),
            stock,
            printed,
            detail,
            has_map=is_tiled(chosen[0], printer) and not self.edition.lean,
            about=" ".join(filter(None, map(self.about, chosen))),
        )

    def sections(self) -> list[KitSection]:
        """Everything needed to play."""
        self.full_page("a whole kit, with its first page and rules")
        with gathering() as problems:
            with gathered(problems):
                _ = self.parts
            # The kit's first page is cover enough for a lean one.
            book = [] if self.has_quick_start else [self._rulebook(has_cover=not self.edition.lean)]
        found = self.on_sheets(self.parts)
        found += [self.board_section(self.board)] if self.board else []
        if self.has_quick_start:
            return [self._quick_start(found), *found]
        found += book if self.edition.lean else [self.boxes, *book]
        return [section for section in found if section.printed.pages]

    def on_sheets(self, parts: Sequence[Part]) -> list[KitSection]:
        """Parts that go on the same stock in the same way share their sheets."""
        groups: dict[object, list[Part]] = {}
        for part in parts:
            groups.setdefault(self._sheet_group(part), []).append(part)
        return [
            self._once(("together", self.printer, *group), partial(self.together, group))
            for group in groups.values()
        ]

    def about(self, part: Part) -> str:
        """A line on what the part is for."""
        return self._about(part.id)

    def pdf(self, title: str, pages: Sequence[Page]) -> bytes:
        with located_errors(title), in_language(self.game.language):
            fed = in_feeding_order(pages, self.printer)
            return to_pdf(fed, f"{self.game.title}: {title}", streams=self._streams)

    def write_pdf(self, path: Path, title: str, pages: Sequence[Page]) -> None:
        """With any cut lines in a folder beside it."""
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.pdf(title, pages))
        write_cut_lines(in_feeding_order(pages, self.printer), cuts_beside(path))

    def full_page(self, what: str) -> tuple[float, float]:
        return full_page(self.printer.paper, what, "print just pieces with `print --only`")

    def _once(self, key: object, draw: Callable[[], T]) -> T:
        key = (key, id(self.game), self.look)
        if key not in self._drawn:
            with in_type_of(self.game):
                self._drawn[key] = with_long_labels(draw), self.game  # whose id must stay its own
        result: T = self._drawn[key][0]()
        return result

    def _quick_start(self, rest: Sequence[KitSection]) -> KitSection:
        with located_errors("the quick start"):
            rules = self._once(("quick start", self.printer.paper), partial(quick_start_rules, self))
            printed = Printed(quick_start_pages(self, rules, rest), self.printer.duplex)
        return KitSection(
            self.words["quick-start"], self.words["stock-plain"], printed, about=self._about("quick-start")
        )

    def _as_wanted(self, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        parts = tuple(for_players(part, self.edition.players) for part in parts)

        def keeps_backs(deck: Part) -> bool:
            return self.edition.card_backs and (deck.has_telling_backs or not self.edition.lean)

        return tuple(_fronts(part) if part.kind.is_deck and not keeps_backs(part) else part for part in parts)

    def _titles(self, parts: Sequence[Part]) -> str:
        """As many as a line of the first page holds."""
        titles = [part.title for part in parts]
        shown = max(
            sum(length <= _LONGEST_TITLES for length in accumulate(len(each) + 2 for each in titles)), 1
        )
        first = joined(*titles[:shown], by=", ")
        return (
            first if shown == len(titles) else self.words("and-more", parts=first, count=len(titles) - shown)
        )

    def _about(self, key: str) -> str:
        return self.words.get(f"{key}-about")

    def _sheet_group(self, part: Part) -> object:
        if is_tiled(part, self.printer):
            return part.id
        if (part.kind.is_sheet or part.kind.is_assembled) and not self.edition.lean:
            return part.stock, has_backs(part, self.printer)
        return None

    @property
    def _folds_singly(self) -> bool:
        """Among cards that have no backs, each counter folds by itself, and the sheet stays flat."""
        if self.edition.lean:
            return not self.printer.two_sided
        return self.printer.backs == "fold" and not self.edition.card_backs


def _fronts(part: Part) -> Part:
    return replace(part, components=tuple(replace(card, back=None) for card in part.components))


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
