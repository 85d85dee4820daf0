"""A designer's folder: its YAML files, and the spreadsheets that its parts name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import cast

from generator.games.own.model import OwnGame, OwnPart, Piece
from generator.games.own.parts.pieces import deck_of
from generator.layout.emphasis import emphasised
from generator.loading.definition import read_definition
from generator.loading.documents import document
from generator.loading.examples import with_examples
from generator.loading.game_files import gathered, joined, yaml_files
from generator.loading.game_folders import KEEP_OUT
from generator.loading.known_ids import KnownIds
from generator.loading.label_files import with_fixed_words
from generator.loading.misplaced_files import SPREADSHEETS, visible_files
from generator.loading.nodes import Pairs
from generator.loading.paths import find_file
from generator.loading.pictures import check_pictures
from generator.loading.records import Reader
from generator.loading.sheets.columns import USES, column_name
from generator.loading.type_specs import spec_of
from generator.model.game import Label
from generator.model.markup import LONGEST_ID, PICTURE_PATH, TAG, spans
from generator.model.names import slug, suggest
from generator.model.pictures import PICTURE_SUFFIXES
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.rules import Question, Rule, TextSection
from generator.notes import note, tell


def read_game(game_id: str, folder: Path) -> OwnGame:
    spec, first = spec_of(OwnGame), Reader()
    layouts = [path for path in yaml_files(folder) if path.parent != folder or _is_layout(path)]
    problems = first.problems
    node = joined(spec, folder, problems, but=layouts)
    draft = None if problems else first.read(spec, node)
    if problems:
        raise InputError(problems)
    # The texts may link to the pieces, so those are read first.
    pieces = _pieces(replace(cast(OwnGame, draft), folder=folder.parent), problems)
    if problems:
        raise InputError(problems)
    read = read_definition(
        spec, node, {"card": {piece.id: piece.name for piece in pieces}}, links_by_name=True
    )
    tell(read.notes)
    if problems := [*read.problems, *_dead_links(pieces, read.scope)]:
        raise InputError(problems)
    game = replace(cast(OwnGame, read.game), id=game_id, folder=folder.parent, pieces=pieces)
    game = with_fixed_words(game, folder.parent)
    about = {f"kit-{part.id}-about": Label(text=TAG.sub("", part.text)) for part in game.parts}
    game = replace(game, fixed_words=game.fixed_words | about)
    check_pictures(game, folder.parent)
    _note_unused(
        game, [*layouts, *(path for path in visible_files(folder) if path.suffix.lower() in SPREADSHEETS)]
    )
    return _without_examples(game)


def _is_layout(path: Path) -> bool:
    with gathered([]):
        top = document(path)
        return isinstance(top, Pairs) and bool(top.get("front") or top.get("back")) and not top.get("parts")
    return False


def _pieces(game: OwnGame, problems: list[Problem]) -> tuple[Piece, ...]:
    pieces: dict[str, Piece] = {}
    for part in game.parts:
        with gathered(problems):
            for piece in _rows(game, part):
                ids = (f"{piece.id}-{number}" if number > 1 else piece.id for number in count(1))
                free = next(each for each in ids if each not in pieces)
                pieces[free] = replace(piece, id=free)
    return tuple(pieces.values())


def _rows(game: OwnGame, part: OwnPart) -> Iterator[Piece]:
    table = deck_of(game, part).table
    columns = table.columns
    for heading in part.publish:
        if column_name(heading) not in columns.places:
            fix = suggest(heading, filter(None, columns.headings))
            raise input_error(f"publish: {part.data.file} has no column '{heading}'", fix, part.origin)
    # An unused column may hold private notes, so it reaches neither the site nor the rulebook.
    public = {key: place for key, place in columns.places.items() if place in columns.uses.values()}
    shown_otherwise = {columns.places.get(use) for use in USES if use != "value"}
    others = {place: key for key, place in public.items() if place not in shown_otherwise}
    for row in table.cards:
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
            part=part.id,
            name=name,
            text=_words(cells["body"], part.markup),
            value=_words(cells["value"], part.markup),
            copies=row.count,
            facts=tuple(facts.items()),
            origin=row.origin,
        )


def _words(cell: str, markup: bool) -> str:
    """A cell for the rulebook and the site, without what only a card can show."""
    text = "".join(words for words, _ in emphasised(cell, "text")) if markup else cell
    return re.sub(rf"\[({PICTURE_PATH})\]", lambda found: Path(found[1].replace("\\", "/")).stem, text)


def _dead_links(pieces: tuple[Piece, ...], scope: KnownIds) -> Iterator[Problem]:
    for piece in pieces:
        for cell in (piece.name, piece.text, *(cell for _, cell in piece.facts)):
            for link in (span for span in spans(cell, ()) if span.kind == "link"):
                if link.value not in scope.ids(link.target):
                    cause = f"[{link.target}:{link.value}] links to nothing"
                    yield Problem(piece.origin, cause, suggest(link.value, scope.ids(link.target)))


def _note_unused(game: OwnGame, files: list[Path]) -> None:
    """It is no error: a designer may well keep other spreadsheets beside those of the parts."""
    given = (each for part in game.parts for each in (part.data, part.layout) if each)
    named = {find_file(each.file, each.origin).resolve() for each in given}
    for path in files:
        if path.resolve() not in named:
            key = "data" if path.suffix.lower() in SPREADSHEETS else "layout"
            fix = f"give it as a part's '{key}'; {KEEP_OUT}"
            note("no part names this file, so it is not used", fix, Origin(str(path)))
    marked = [rule for rule in game.rules.values() if rule.authority != "published"]
    if marked and not game.published_as:
        fix = "give 'published-as' if this is an edition of a published game"
        note("a rule's authority is not shown", fix, marked[0].origin)


def _without_examples(game: OwnGame) -> OwnGame:
    texts: list[Rule | Question | TextSection] = [*game.rules.values(), *game.faq]
    texts += [*game.lessons, *game.quick_reference]
    for text in texts:
        if text.example:
            note(
                "'example' names a scenario, and this game has no referee to play one",
                "remove it",
                text.origin,
            )
    return replace(cast(OwnGame, with_examples(game, ())), set_aside=())
