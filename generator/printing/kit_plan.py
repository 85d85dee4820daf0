"""What a kit is to be, and the stretches of pages that it is made of."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.art.theme import RenderOptions
from generator.components.edition import Edition, resolve_edition
from generator.components.parts import WHOLE_KIT
from generator.loading.fixed_words import FixedWords, words_of
from generator.model.game import Game
from generator.printing.imposition import Printed
from generator.printing.options import Printer
from generator.racing.model.trace import Verdict
from generator.rulebook.quick_start import quick_start_sections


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
    verdicts: Callable[[], Mapping[str, Verdict]]  # only the rulebook needs the scenarios played
    circuit: str  # "" for a kit without one
    edition: Edition = WHOLE_KIT

    @cached_property
    def resolved_edition(self) -> Edition:
        return resolve_edition(self.game, self.edition)

    @property
    def words(self) -> FixedWords:
        return words_of(self.game, "kit")

    @property
    def has_quick_start(self) -> bool:
        """It stands in for both the first page and the rulebook."""
        return self.edition.lean and bool(quick_start_sections(self.game))
