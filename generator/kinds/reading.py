"""A designer's folder: its YAML files, and the spreadsheets that its parts name."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from generator.art.fonts import theme_fonts
from generator.components.part_kinds import PART_KINDS
from generator.components.pieces import check_shares, dead_links, pieces_of
from generator.gathering import gathered
from generator.kinds.languages import with_fixed_words
from generator.loading.definition import read_definition
from generator.loading.documents import document
from generator.loading.game_files import KEEP_OUT, SPREADSHEETS, joined, visible_files, yaml_files
from generator.loading.known_ids import KnownIds
from generator.loading.markdown_files import with_markdown_files
from generator.loading.nodes import Items, Node, Pairs
from generator.loading.paths import find_file
from generator.loading.pictures import check_pictures
from generator.loading.records import Reader
from generator.loading.summaries import with_summaries
from generator.loading.type_specs import spec_of
from generator.loading.version_files import VERSIONS, read_versions
from generator.migrations.content import migrated
from generator.model.game import G, Game, with_texts
from generator.model.label import Label
from generator.model.markup import TAG
from generator.model.parts import Piece
from generator.model.problems import InputError, Origin, Problem
from generator.model.rules import Text
from generator.notes import note, tell


def read_game(game_id: str, folder: Path) -> Game:
    spec, problems = spec_of(Game), list[Problem]()
    node = migrated(spec, joined(spec, folder, problems, but=layout_files(folder)))
    if not problems and not node.get("parts"):
        problems.append(Problem(node.origin, "'parts' is missing", "list its cards, tokens or sheets"))
    node, places = with_markdown_files(node, folder.parent, problems)
    if problems:
        raise InputError(problems)
    pieces = read_pieces(node, folder)
    read = read_definition(
        spec, node, ids_of(pieces), links_by_name=True, pieces=pieces, places=places, within=folder.parent
    )
    tell(read.notes)
    if read.problems:
        raise InputError(read.problems)
    game = with_files(replace(read.game, id=game_id), folder, pieces, read.scope)
    _note_unused(game, [*layout_files(folder), *spreadsheets(folder)])
    return _without_examples(with_summaries(game))


def read_pieces(node: Node, folder: Path) -> tuple[Piece, ...]:
    """The texts may link to the pieces, so those are read first."""
    parts = node.get("parts") if isinstance(node, Pairs) else None
    if parts is None:
        return ()
    reader = Reader()
    reader.scope.declare("kind", PART_KINDS)
    sources = reader.read(spec_of(Game).fields["parts"].spec, parts)
    if reader.problems:
        raise InputError(reader.problems)
    bare = Game(title="", fewest_players=1, most_players=1, parts=sources, folder=str(folder.parent))
    return pieces_of(bare)


def ids_of(pieces: tuple[Piece, ...]) -> dict[str, dict[str, str]]:
    """What a game's parts and texts may name, by kind of thing and by id."""
    cards = {"card": {piece.id: piece.name for piece in pieces}} if pieces else {}
    return {"kind": {name: name for name in PART_KINDS}, **cards}


def with_files(game: G, folder: Path, pieces: tuple[Piece, ...], known: KnownIds) -> G:
    """The game with its pieces and its fixed words, and with its pictures checked."""
    if problems := list(dead_links(pieces, known)):
        raise InputError(problems)
    game = with_fixed_words(replace(game, folder=str(folder.parent), pieces=pieces), folder.parent)
    game = replace(game, versions=read_versions(folder))
    about = {f"kit-{part.id}-about": Label(text=TAG.sub("", part.text)) for part in game.parts}
    check_pictures(game, folder.parent)
    check_shares(game)
    theme_fonts(game)
    return replace(game, fixed_words=game.fixed_words | about)


def layout_files(folder: Path) -> list[Path]:
    """With the card lists that are in YAML: all that is not the game's own description."""
    lists = card_lists(folder)
    files = (path for path in yaml_files(folder) if path.parent != folder / VERSIONS)
    return [path for path in files if path.parent != folder or is_layout(path) or path in lists]


def card_lists(folder: Path) -> list[Path]:
    """The YAML files that parts name as their `data`."""
    named = []
    for path in yaml_files(folder, "*"):
        with gathered([]):  # reading the game tells what is wrong
            top = document(path)
            parts = top.get("parts") if isinstance(top, Pairs) else None
            for part in parts.items if isinstance(parts, Items) else [parts]:
                if isinstance(part, Pairs) and part.text("data").lower().endswith((".yaml", ".yml")):
                    named.append(find_file(part.text("data"), part.origin).resolve())
    return [path for path in yaml_files(folder) if path.resolve() in named]


def spreadsheets(folder: Path) -> list[Path]:
    return [path for path in visible_files(folder) if path.suffix.lower() in SPREADSHEETS]


def is_layout(path: Path) -> bool:
    with gathered([]):
        top = document(path)
        return isinstance(top, Pairs) and bool(top.get("front") or top.get("back")) and not top.get("parts")
    return False


def unused(game: Game, files: list[Path]) -> list[Path]:
    given = (each for part in game.parts for each in (part.data, part.layout) if each)
    named = {find_file(each.file, each.origin).resolve() for each in given}
    return [path for path in files if path.resolve() not in named]


def _note_unused(game: Game, files: list[Path]) -> None:
    """It is no error: a designer may well keep other spreadsheets beside those of the parts."""
    for path in unused(game, files):
        key = "data" if path.suffix.lower() in SPREADSHEETS else "layout"
        note(
            "no part names this file, so it is not used",
            f"give it as a part's '{key}'; {KEEP_OUT}",
            Origin(str(path)),
        )
    marked = [rule for rule in game.rules.values() if rule.authority != "published"]
    if marked and not game.published_as:
        fix = "give 'published-as' if this is an edition of a published game"
        note("a rule's authority is not shown", fix, marked[0].origin)


def _without_examples(game: Game) -> Game:
    def without(text: Text) -> Text:
        if text.example:
            note(
                "'example' names a scenario, and this game has no referee to play one",
                "remove it",
                text.origin,
            )
        return replace(text, example=None)

    return with_texts(game, without)
