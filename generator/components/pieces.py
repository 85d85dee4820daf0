"""The rows of a game's spreadsheets, as the rulebook and the site tell of them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from generator.components.deck import check_cell_pictures
from generator.components.own_parts import check_rows, deck_of, players_of_rows
from generator.gathering import gathered, gathering
from generator.layout.emphasis import emphasised
from generator.loading.known_ids import KnownIds
from generator.loading.sheets.columns import USES, column_name
from generator.loading.spreadsheet import CardRow
from generator.model.game import Game
from generator.model.markup import LONGEST_ID, PICTURE_PATH, spans
from generator.model.names import slug, suggest
from generator.model.parts import PartSource, Piece
from generator.model.pictures import PICTURE_SUFFIXES
from generator.model.problems import Origin, Problem, input_error


def pieces_of(game: Game) -> tuple[Piece, ...]:
    with gathering() as problems:
        pieces: dict[str, Piece] = {}
        for part in game.parts:
            with gathered(problems):
                for piece in _rows(game, part):
                    ids = (f"{piece.id}-{number}" if number > 1 else piece.id for number in count(1))
                    free = next(each for each in ids if each not in pieces)
                    pieces[free] = replace(piece, id=free)
    return tuple(pieces.values())


def _rows(game: Game, part: PartSource) -> Iterator[Piece]:
    deck = deck_of(game, part)
    check_cell_pictures(deck)
    check_rows(part, deck)
    table, columns = deck.table, deck.table.columns
    for heading in part.publish:
        if column_name(heading) not in columns.places:
            fix = suggest(heading, filter(None, columns.headings))
            raise input_error(f"publish: {part.data.file} has no column '{heading}'", fix, part.origin)
    # An unused column may hold private notes, so it reaches neither the site nor the rulebook.
    public = {key: place for key, place in columns.places.items() if place in columns.uses.values()}
    shown_otherwise = {columns.places.get(use) for use in USES if use != "value"}
    others = {place: key for key, place in public.items() if place not in shown_otherwise}
    shown = {columns.places.get(name) for name in deck.shown}
    if "id" not in (*deck.shown, *map(column_name, part.publish)):
        others = {place: key for place, key in others.items() if key != "id"}
    keys = _keys(part, table.cards)
    printed = [key for place, key in sorted(others.items()) if place in shown]
    pictured = {
        key
        for key in printed
        if any(row.cells[key].lower().endswith(PICTURE_SUFFIXES) for row in table.cards)
    }
    for row, known_as in zip(table.cards, keys, strict=True):
        cells = {key: cell if key in public else "" for key, cell in row.cells.items()}
        name = _words(replace(row, cells=cells).name, part.markup).replace("\n", " ")
        name = name if cells["title"] or cells["body"] else f"{part.name}: {name}"
        facts = {
            columns.headings[place]: cells[key]
            for place, key in others.items()
            if cells[key] and not cells[key].lower().endswith(PICTURE_SUFFIXES)
        }
        yield Piece(
            id=slug(name)[:LONGEST_ID].strip("-") or part.id,
            key=known_as,
            headings=tuple(columns.headings[place] for place in others),
            part=part.id,
            name=name,
            text=_words(cells["body"], part.markup),
            value=_words(cells["value"], part.markup),
            copies=row.count,
            facts=tuple(facts.items()),
            cells={key.replace("_", "-"): str(_words(cells[key], part.markup)) for key in public}
            | {"name": name, "copies": str(row.count), "count": str(row.count)},
            printed=tuple(
                (columns.headings[public[key]], _words(cells[key], part.markup))
                for key in printed
                if key not in pictured
            ),
            origin=row.origin,
        )


def _keys(part: PartSource, rows: Sequence[CardRow]) -> list[str]:
    keys: dict[str, Origin] = {}
    for row in rows:
        given = slug(row.cells.get("id", "")) if part.known_by == "id" else ""
        words = row.cells["title"] or row.cells["body"] or row.cells["value"] or Path(row.cells["image"]).stem
        key = f"{part.id}-{(given or slug(words))[:LONGEST_ID]}".strip("-")
        if given and key in keys:
            fix = f"the first is on line {keys[key].line}"
            raise input_error(f"the id '{row.cells['id'][:60]}' is given twice", fix, row.origin)
        tries = (f"{key}-{number}" if number > 1 else key for number in count(1))
        keys[next(each for each in tries if each not in keys)] = row.origin
    return list(keys)


def check_shares(game: Game) -> None:
    """That the players can share each part that is theirs."""
    with gathering() as problems:
        for part in (part for part in game.parts if part.per_player):
            with gathered(problems):
                players_of_rows(game, part, deck_of(game, part))


def _words(cell: str, markup: bool) -> str:
    """A cell for the rulebook and the site, without what only a card can show."""
    text = "".join(words for words, _ in emphasised(cell, "text")) if markup else cell
    return re.sub(rf"\[({PICTURE_PATH})\]", lambda found: Path(found[1].replace("\\", "/")).stem, text)


def dead_links(pieces: tuple[Piece, ...], scope: KnownIds) -> Iterator[Problem]:
    for piece in pieces:
        for cell in (piece.name, piece.text, *(cell for _, cell in piece.facts)):
            for link in (span for span in spans(cell, ()) if span.kind == "link"):
                if link.value not in scope.ids(link.target):
                    cause = f"[{link.target}:{link.value}] links to nothing"
                    yield Problem(piece.origin, cause, suggest(link.value, scope.ids(link.target)))
