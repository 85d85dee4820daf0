"""Each part's cards, tokens or sheets, drawn from its spreadsheet."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from generator.components.context import PartContext
from generator.components.deck import Deck, deck_part
from generator.components.part import Part
from generator.components.stock import CARD_STOCK, COUNTER_STOCK, SHEET_STOCK
from generator.games.own.model import NamedFile, OwnGame, OwnPart
from generator.loading.paths import find_file
from generator.loading.sheets.columns import column_name
from generator.loading.spreadsheet import Spreadsheet
from generator.model.pictures import PictureFile

_STOCK = {"cards": CARD_STOCK, "tokens": COUNTER_STOCK, "sheets": SHEET_STOCK}


def deck_of(game: OwnGame, part: OwnPart) -> Deck:
    def found(named: NamedFile | PictureFile) -> Path:
        return find_file(named.file, named.origin, game.folder)

    return Deck(
        data=Spreadsheet(found(part.data), part.sheet, part.encoding, part.columns, flags=False),
        size=part.measures,
        layout=found(part.layout) if part.layout else None,
        kind="counters" if part.kind == "tokens" else part.kind,
        round=part.shape == "round",
        markup=part.markup,
        id=part.id,
        title=part.name,
        colour=part.colour or game.colour,
        back_image=found(part.back) if part.back else None,
        within=game.folder,
        also_used=("title", *map(column_name, part.publish)),
        game=game,
    )


def make_part(part: OwnPart, context: PartContext[OwnGame]) -> Part:
    made = deck_part(deck_of(context.game, part), context.look)
    components = (
        replace(component, name=piece.name, subject=piece.id)
        for component, piece in zip(made.components, context.game.pieces_of(part), strict=True)
    )
    return replace(made, stock=_STOCK[part.kind], components=tuple(components))
