"""What a kit's first page says about the kit: whom it is for, where things are, and how to make them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from generator.loading.fixed_words import players_of
from generator.printing.kit_plan import KitPlan, KitSection


@dataclass(frozen=True)
class PageRange:
    section: KitSection
    first: int
    last: int

    def __str__(self) -> str:
        return f"{self.first}–{self.last}" if self.last > self.first else str(self.first)


def page_ranges(kit: KitPlan, sections: Sequence[KitSection], first: int) -> list[PageRange]:
    """For a two-sided printer, each section is a whole number of sheets."""
    ranges = []
    for section in sections:
        pages = 2 * section.printed.sheets if kit.printer.duplex else len(section.printed.pages)
        ranges.append(PageRange(section, first, first + pages - 1))
        first += pages
    return ranges


def facts(kit: KitPlan, sheets: int) -> list[str]:
    game, players, rivals = kit.game, kit.resolved_edition.players, kit.resolved_edition.rivals
    return [
        players_of(game, players),
        *([kit.words("rivals", count=rivals)] if rivals else []),
        kit.words("sheets-of", count=sheets, paper=kit.printer.paper.title()),
    ]
