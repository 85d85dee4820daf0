"""What a kit's first page says about the kit: whom it is for, where things are, and how to make them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from generator.loading.fixed_words import players_of
from generator.printing.kit_plan import KitPlan, KitSection
from generator.printing.options import paper_name


@dataclass(frozen=True)
class PageRange:
    section: KitSection
    first: int
    last: int
    backs: PageRange | None = None  # where they are printed separately

    def __str__(self) -> str:
        own = f"{self.first}–{self.last}" if self.last > self.first else str(self.first)
        return f"{own} + {self.backs}" if self.backs else own


def page_ranges(kit: KitPlan, sections: Sequence[KitSection], first: int) -> list[PageRange]:
    """For a two-sided printer, each section is a whole number of sheets."""
    ranges, first_back = [], first + sum(section.printed.sheets for section in sections)
    for section in sections:
        pages, backs = section.printed.sheets * (2 if kit.printer.duplex else 1), None
        if section.printed.two_sided and not kit.printer.duplex:
            backs = PageRange(section, first_back, first_back + pages - 1)
            first_back += pages
        ranges.append(PageRange(section, first, first + pages - 1, backs))
        first += pages
    return ranges


def feeding_blanks(ranges: Sequence[PageRange]) -> dict[str, object]:
    """The blanks of the step that says how to feed sheets by hand, if any are to be."""
    backs = [each.backs for each in ranges if each.backs]
    return {"last": backs[0].first - 1, "first": backs[0].first} if backs else {}


def facts(kit: KitPlan, sheets: int) -> list[str]:
    game, players, rivals = kit.game, kit.resolved_edition.players, kit.resolved_edition.rivals
    return [
        players_of(game, players),
        *([kit.words("rivals", count=rivals)] if rivals else []),
        kit.words("sheets-of", count=sheets, paper=paper_name(kit.printer.paper)),
    ]
