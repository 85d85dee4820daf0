"""What a kit's first page says about the kit: whom it is for, where things are, and how to make them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from generator.components.fixed_words import phrase, players_of
from generator.printing.kit_plan import KitPlan, Section
from generator.printing.lettering import Step


@dataclass(frozen=True)
class PageRange:
    section: Section
    first: int
    last: int

    def __str__(self) -> str:
        return f"{self.first}–{self.last}" if self.last > self.first else str(self.first)


def page_ranges(kit: KitPlan, sections: Sequence[Section], first: int) -> list[PageRange]:
    """For a two-sided printer, each section is a whole number of sheets."""
    ranges = []
    for section in sections:
        pages = 2 * section.printed.sheets if kit.printer.duplex else len(section.printed.pages)
        ranges.append(PageRange(section, first, first + pages - 1))
        first += pages
    return ranges


def facts(kit: KitPlan, sheets: int) -> list[str]:
    game, players, rivals = kit.game, kit.settled.players, kit.settled.rivals
    return [
        players_of(game, players),
        *([phrase(game, "one-rival" if rivals == 1 else "some-rivals", rivals=rivals)] if rivals else []),
        phrase(game, "sheets-of", sheets=sheets, paper=kit.printer.paper.title()),
    ]


def step(kit: KitPlan, key: str, **blanks: object) -> Step:
    """Fixed words, of which any before a colon open the step."""
    opening, colon, rest = phrase(kit.game, key, **blanks).partition(": ")
    return (f"{opening}:", rest) if colon else ("", opening)
