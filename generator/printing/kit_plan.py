"""What a kit is to be, and the stretches of pages that it is made of."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.art.branding import Branding
from generator.art.own_branding import own_branding
from generator.art.theme import RenderOptions
from generator.components.edition import WHOLE_KIT, Edition, check_players
from generator.drawing.shapes import Drawing, Rect
from generator.loading.fixed_words import FixedWords, words_of
from generator.model.game import Game
from generator.model.problems import input_error
from generator.printing.imposition import Printed
from generator.printing.options import Printer
from generator.rulebook.material import BookMaterial
from generator.rulebook.style import Book


@dataclass(frozen=True)
class KitSection:
    title: str
    stock: str
    printed: Printed
    detail: str = ""  # for the first page, such as the size of sleeve to buy
    has_map: bool = False  # as its first page
    about: str = ""  # a line on each thing in it


@dataclass(frozen=True, kw_only=True)
class KitPlan:
    game: Game
    printer: Printer
    look: RenderOptions
    edition: Edition = WHOLE_KIT
    board: str = ""  # the id of the one that it includes, in a game that has a choice of boards

    @cached_property
    def resolved_edition(self) -> Edition:
        """The edition, checked, with all that it leaves open filled in."""
        edition = self.edition
        if edition.rivals or edition.teams or edition.stand_ups:
            raise input_error(f"{self.game.title} has no cars", "leave out --rivals, --teams and --stand-ups")
        check_players(self.game, edition.players)
        return edition

    @cached_property
    def branding(self) -> Branding:
        return own_branding(self.game)

    def book_material(self, area: Rect) -> BookMaterial:
        return BookMaterial(self.book(area))

    def book(self, area: Rect) -> Book:
        return Book(self.game, self.branding, self.look, area, self.piece)

    def piece(self, piece_id: str) -> Drawing:
        """As it is printed, for a figure in a text."""
        raise NotImplementedError

    def last_steps(self) -> Sequence[str]:
        """The labels that end the first page's instructions."""
        return ["step-play"]

    def last_lean_steps(self) -> Sequence[str]:
        """The same for the quick start. Their blank `pages` stands for the board's."""
        return []

    @property
    def words(self) -> FixedWords:
        return words_of(self.game, "kit")

    @property
    def has_card_backs(self) -> bool:
        return False

    @property
    def has_quick_start(self) -> bool:
        """It stands in for both the first page and the rulebook."""
        return self.edition.lean and bool(self.game.quick_start)
