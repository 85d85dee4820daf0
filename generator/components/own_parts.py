"""Each part's cards, tokens or sheets, drawn from its spreadsheet."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from generator.art.branding import Branding
from generator.art.own_branding import USUAL_COLOUR
from generator.art.theme import RenderOptions
from generator.components.deck import Deck, deck_part
from generator.components.part import Part
from generator.components.part_kinds import PART_KINDS
from generator.drawing.language import in_language
from generator.gathering import gathered, gathering
from generator.loading.paths import find_file
from generator.loading.sheets.columns import column_name
from generator.loading.spreadsheet import Spreadsheet
from generator.model.game import Game
from generator.model.parts import NamedFile, PartSource
from generator.model.pictures import PictureFile
from generator.model.problems import input_error
from generator.model.sizes import parse_size


def deck_of(game: Game, part: PartSource) -> Deck:
    kind, within = PART_KINDS[part.kind], Path(game.folder)
    width, height = parse_size(part.size or kind.usual_size)
    if part.shape == "round" and width != height:
        raise input_error(f"round {kind.id} need a size", "give one number, their diameter", part.origin)

    def found(named: NamedFile | PictureFile) -> Path:
        return find_file(named.file, named.origin, within)

    return Deck(
        data=Spreadsheet(found(part.data), part.sheet, part.encoding, part.columns, flags=False),
        size=(width, height),
        layout=found(part.layout) if part.layout else None,
        kind=kind,
        round=part.shape == "round",
        markup=part.markup,
        id=part.id,
        title=part.name,
        colour=part.colour or game.colour or USUAL_COLOUR,
        back_image=found(part.back) if part.back else None,
        within=within,
        also_used=("title", *map(column_name, part.publish)),
        game=game,
    )


def own_parts(game: Game, look: RenderOptions, branding: Branding) -> tuple[Part, ...]:
    made: list[Part] = []
    with gathering() as problems:
        for part in game.parts:
            with gathered(problems), in_language(game.language):
                made.append(make_part(game, part, look, branding))
    return tuple(part for part in made if part.components)


def make_part(game: Game, part: PartSource, look: RenderOptions, branding: Branding) -> Part:
    made = deck_part(replace(deck_of(game, part), icons=branding.icons), look)
    components = (
        replace(component, name=piece.name, subject=piece.id)
        for component, piece in zip(made.components, game.pieces_of(part), strict=True)
    )
    return replace(made, components=tuple(components))
