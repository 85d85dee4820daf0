"""Each part's cards, tokens or sheets, drawn from its spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate
from pathlib import Path

from generator.art.branding import Branding
from generator.art.own_branding import USUAL_COLOUR
from generator.art.theme import CARD_SIZES, RenderOptions
from generator.components import per_player
from generator.components.deck import Deck, deck_part
from generator.components.part import Part
from generator.components.part_kinds import PART_KINDS
from generator.components.part_outlines import part_outline
from generator.components.telling_backs import back_design, with_telling_backs
from generator.drawing.fonts import with_spare_fonts
from generator.drawing.language import in_language
from generator.drawing.shapes import Font, FontFamily, FontList
from generator.gathering import gathered, gathering
from generator.layout.own_files import layout_fonts
from generator.loading.font_files import read_fonts
from generator.loading.paths import find_file, find_folder
from generator.loading.sheets.columns import column_name
from generator.loading.sheets.source import header_line
from generator.loading.spreadsheet import Spreadsheet
from generator.model.game import Game
from generator.model.parts import NamedFile, PartSource
from generator.model.pictures import PictureFile
from generator.model.problems import InputError, input_error
from generator.model.sizes import parse_size


def deck_of(game: Game, part: PartSource) -> Deck:
    kind, within = PART_KINDS[part.kind], Path(game.folder)
    outline = part_outline(part, kind, parse_size(part.size or kind.usual_size), within)

    def found(named: NamedFile | PictureFile) -> Path:
        return find_file(named.file, named.origin, within)

    data = Spreadsheet(
        found(part.data),
        part.sheet,
        part.encoding,
        part.columns,
        header_line(part.header, part.origin),
        find_folder(part.pictures.file, part.pictures.origin, within) if part.pictures else None,
        flags=False,
        asks=not part.guess,
    )
    deck = Deck(
        data=data,
        size=(outline.width, outline.height),
        layout=found(part.layout) if part.layout else None,
        kind=kind,
        outline=None if outline.is_plain else outline,
        markup=part.markup,
        id=part.id,
        title=part.name,
        colour=part.colour or game.colour or USUAL_COLOUR,
        back_image=found(part.back) if part.back else None,
        within=within,
        also_used=(
            "title",
            *["id"] * (part.known_by == "id"),
            *[per_player.COLUMN] * part.per_player,
            *map(column_name, part.publish),
        ),
        game=game,
    )
    if not (fonts := part.font if isinstance(part.font, tuple) else (part.font,)):
        return deck
    if deck.has_own("front"):
        cause = "'font' is for the default design, and the layout replaces it"
        raise input_error(cause, "name the font there", fonts[0].origin)
    return replace(deck, font=read_fonts([each.file for each in fonts], fonts[0].origin, within))


def solids(game: Game, part: PartSource) -> int:
    """How many dice a part of dice has."""
    return part.copies or (game.most_players if part.per_player else 1)


def piece_count(game: Game, part: PartSource) -> int:
    """In a kit for the most players."""
    return (
        solids(game, part)
        if PART_KINDS[part.kind].faces
        else sum(each.copies for each in game.pieces_of(part))
    )


def check_rows(part: PartSource, deck: Deck) -> None:
    """That they make a whole die, if they are its faces."""
    faces, rows = deck.kind.faces, deck.table.cards
    if not faces:
        if part.copies:
            fix = "give each row's number in a column 'count'"
            raise input_error(f"'copies' is for dice, and these are {deck.kind.id}", fix, part.origin)
        return
    if part.back or deck.has_own("back"):
        raise input_error("a die's faces have no backs", "remove 'back'", part.origin)
    totals = list(accumulate(row.count for row in rows))
    if totals[-1] != faces:
        row = next((row for row, total in zip(rows, totals, strict=True) if total > faces), rows[-1])
        fix = "give each a row, or a 'count' to one that repeats; for more dice, give the part 'copies'"
        raise input_error(f"a die has {faces} faces, and '{part.name}' has {totals[-1]}", fix, row.origin)


def players_of_rows(game: Game, part: PartSource, deck: Deck) -> Sequence[int | None]:
    most, rows = game.most_players, deck.table.cards
    if part.per_player and not deck.kind.faces:
        return per_player.owners(rows, most)
    if part.per_player and solids(game, part) % most:
        cause = f"per-player: {most} players cannot share {part.copies} dice"
        raise input_error(cause, f"give 'copies' for all {most}", part.origin)
    return [None] * len(rows)


@contextmanager
def in_type_of(game: Game) -> Iterator[None]:
    """Its language, and its parts' fonts for what ours lack, since the booklet names the pieces too."""
    with in_language(game.language), with_spare_fonts(cache(partial(_font_families, game))):
        yield


def _font_families(game: Game) -> tuple[FontFamily, ...]:
    fonts: list[Font | None] = []
    for part in game.parts:
        with suppress(InputError):  # which is told when the part is drawn
            deck = deck_of(game, part)
            fonts += [deck.font, *(layout_fonts(deck.layout_file, deck.within) if deck.layout_file else ())]
    families = [family for font in fonts if isinstance(font, FontList) for family in font.families]
    return tuple(dict.fromkeys(family for family in families if not isinstance(family, str)))


def own_parts(game: Game, look: RenderOptions, branding: Branding) -> tuple[Part, ...]:
    made: list[Part] = []
    with gathering() as problems:
        for part in game.parts:
            with gathered(problems), in_type_of(game):
                is_resized = look.resizes_own_cards and _is_poker_deck(part)
                sized = replace(part, size=look.card_size) if is_resized else part
                made.append(make_part(game, sized, look, branding))
    return tuple(with_telling_backs([part for part in made if part.components]))


def takes_card_size(game: Game) -> bool:
    """A game with seats draws cards of its own, at any size."""
    return bool(game.seats) or any(map(_is_poker_deck, game.parts))


def _is_poker_deck(part: PartSource) -> bool:
    kind = PART_KINDS[part.kind]
    return kind.is_deck and parse_size(part.size or kind.usual_size) in (
        CARD_SIZES["poker"],
        CARD_SIZES["63x88"],
    )


def make_part(game: Game, part: PartSource, look: RenderOptions, branding: Branding) -> Part:
    deck = replace(deck_of(game, part), icons=branding.icons, slanted=branding.fonts.slanted)
    made, players = deck_part(deck, look), players_of_rows(game, part, deck)
    components = tuple(
        replace(component, name=piece.name, subject=piece.id, player=player, known_as=piece.key)
        for component, piece, player in zip(made.components, game.pieces_of(part), players, strict=True)
    )
    return replace(
        made,
        components=components,
        layouts=(deck.layout,) if deck.layout else (),
        has_default_design=not deck.has_own("front") or (deck.kind.is_deck and not deck.has_own("back")),
        back_design=back_design(deck),
        faces=tuple(each for each in components for _ in range(each.copies)) if deck.kind.faces else (),
        copies=solids(game, part) if deck.kind.faces else 1,
        shared_by=game.most_players if part.per_player else 0,
        colour=None if look.low_ink else deck.colour,
    )
