"""Exporting a spreadsheet's cards, as a game of one part and no rules."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from generator.art.theme import RenderOptions
from generator.components.deck import Deck, deck_part
from generator.components.part import Part
from generator.loading.fixed_words import FixedWords
from generator.model.game import Game
from generator.model.names import slug
from generator.output import Output
from generator.printing.exports.writing import write_export
from generator.printing.imposition import Printed
from generator.printing.kit_plan import KitSection
from generator.printing.options import Printer
from generator.printing.sections import Kit

_SEATS = 4  # at a virtual table


@dataclass(frozen=True, kw_only=True)
class _DeckKit(Kit):
    part: Part

    def make_parts(self) -> tuple[Part, ...]:
        return (self.part,)

    @property
    def rulebook(self) -> KitSection:
        return KitSection("", "", Printed([]))


def deck_kit(deck: Deck, printer: Printer, look: RenderOptions, words: FixedWords, language: str) -> Kit:
    part = deck_part(deck, look)
    game = Game(
        id=slug(part.title) or part.id,
        title=part.title,
        fewest_players=1,
        most_players=_SEATS,
        language=language,
        fixed_words=dict(words.own),
    )
    return _DeckKit(game=game, printer=printer, look=look, part=part)


def export_deck(kit: Kit, target: str, out: Path, url: str | None, dpi: int | None, *, whole: bool) -> str:
    """Write it straight into `out`, and say what to do with it."""
    with Output(out) as output:
        return write_export(kit, target, output.folder("", whole=whole), url or out.absolute().as_uri(), dpi)
