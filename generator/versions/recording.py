"""A game as it stands, by what its pieces are made from and not by how Pitboard draws them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from generator.art.theme import RenderOptions
from generator.components.edition import WHOLE_KIT
from generator.components.part import Component, Part
from generator.drawing.shapes import Drawing, Picture, Text, leaves
from generator.loading.documents import document
from generator.loading.fixed_words import link_words
from generator.loading.nodes import Items, Node, Pairs, Scalar
from generator.loading.paths import find_file
from generator.model.game import Game
from generator.model.markup import spans
from generator.model.names import slug
from generator.model.parts import PartSource, Piece
from generator.model.problems import InputError
from generator.model.prose import Block, Example, ListItem, Table, blocks_of, lines_in, words_in
from generator.model.to_yaml import inline, to_plain
from generator.model.versions import INTRODUCTION, RecordedPart, RecordedPiece, RecordedRule, Version
from generator.printing.sections import Kit

_FONTS = (".ttf", ".otf", ".woff", ".woff2", ".ttc")
_LOOKS = (
    "id",
    "name",
    "colour",
    "emblem",
    "icon",
    "kind",
    "text",
)  # what a piece shows of a team or the like
_UNDRAWN = ("format", "lenient")  # of a layout's keys
_UNSAID = ("id", "name", "copies", "rules", "ruling", "aliases", "art", "scene")


def as_it_stands(kit: Kit) -> Version:
    """The same whatever the kit's printer, ink, players, address and version."""
    boards = {name: _digest(to_plain(plan)) for name, plan in kit.board_sources().items()}
    known = kit.game.versions[-1].standing if kit.game.versions else None
    return replace(known or _without_boards(kit), boards=boards)


def _without_boards(kit: Kit) -> Version:
    game = replace(kit.game, versions=(), site_url="")
    usual = replace(
        kit, game=game, look=RenderOptions(layouts=kit.look.layouts), edition=WHOLE_KIT, _drawn={}
    )
    recorder = _Recorder(game)
    return Version(
        version="",
        number=max((each.number for each in kit.game.versions), default=0) + 1,
        parts={part.id: recorder.part(part) for part in usual.make_parts()},
        rules={
            **({INTRODUCTION: recorder.rule("Introduction", game.introduction)} if game.introduction else {}),
            **{rule.id: recorder.rule(rule.title, rule.text) for rule in game.rules.values()},
        },
        booklet=recorder.booklet(),
    )


class _Recorder:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._sources = {part.id: part for part in game.parts}
        self._pieces = {piece.id: piece for piece in game.pieces}
        self._file = cache(lambda path: sha256(Path(path).read_bytes()).hexdigest())

    def part(self, part: Part) -> RecordedPart:
        source = self._sources.get(part.id)
        shared = [*map(self._layout, part.layouts), *self._settings(source, part)]
        return RecordedPart(
            name=str(part.title),
            layout=_digest(shared) if shared else "",
            dice=part.copies if part.faces else 0,
            pieces={each.key: self._piece(each, bool(source)) for each in part.components},
        )

    def rule(self, title: str, text: str) -> RecordedRule:
        blocks = blocks_of(text)
        named = [span.file for line in lines_in(blocks) for span in line if span.file]
        files = [self._file(find_file(each.file, each.origin)) for each in named]
        lines = (_named(self._game, line) for line in _plain_lines(blocks))
        return RecordedRule(
            title=title, text="\n".join(filter(None, lines)), pictures=_digest(files) if files else ""
        )

    def booklet(self) -> str:
        game = self._game
        texts = [
            *((each.name, each.text) for each in game.parts),
            *((each.name, each.text) for each in game.options),
            *((each.title, "") for each in game.chapters),
            *((game.rule_numbers[each.id], each.short) for each in game.rules.values()),
            *((each.question, each.answer) for each in game.faq),
            *((each.term, each.text) for each in game.glossary),
            *((each.title, each.text) for each in (*game.lessons, *game.quick_reference, *game.quick_start)),
        ]
        art = game.art and self._file(find_file(game.art.file, game.art.origin))
        cover = game.title, game.tagline, game.credit, game.fewest_players, game.most_players, art
        return _digest([cover, [to_plain(self.rule(*each)) for each in texts]])

    def _piece(self, piece: Component, is_row: bool) -> RecordedPiece:
        shown = [leaf for side in (piece.front, piece.back) if side for leaf in leaves(side.shapes)]
        files = {leaf.file for leaf in shown if isinstance(leaf, Picture)}
        made_from: list[object] = [
            {name: self._value(each) for name, each in piece.values.items() if each != ""}
        ]
        if is_row:
            words = self._cells(self._pieces[piece.subject], piece)
        else:
            # The game's code draws it from many places in the content, so its words stand for them all.
            thing = self._thing(piece)
            letters = "".join(leaf.text for leaf in shown if isinstance(leaf, Text)).casefold()
            made_from += [self._value(thing), "".join(filter(str.isalnum, letters))]
            words = self._fields(thing)
        return RecordedPiece(
            name=str(piece.name),
            copies=piece.copies,
            words=words,
            subject=piece.subject if piece.subject != slug(piece.name) else "",
            cells=_digest(made_from),
            pictures=_digest(sorted(map(self._file, files))) if files else "",
        )

    def _cells(self, row: Piece, piece: Component) -> dict[str, str]:
        cells = {"Text": row.text, **dict(row.facts), "Back": piece.back_label}
        return {heading: _named(self._game, cell) for heading, cell in cells.items() if cell}

    def _thing(self, piece: Component) -> object:
        """The entry of the content that it shows."""
        lists = (getattr(self._game, field.name) for field in fields(self._game))
        entries = (entry for each in lists if isinstance(each, tuple) for entry in each)
        found = [
            each for each in entries if hasattr(each, "name") and getattr(each, "id", None) == piece.subject
        ]
        return next((each for each in found if each.name in piece.name), found[0] if found else None)

    def _fields(self, thing: object) -> dict[str, str]:
        return {
            key.replace("-", " ").capitalize(): _named(
                self._game, value if isinstance(value, str) else inline(value)
            )
            for key, value in (to_plain(thing) or {}).items()
            if key not in _UNSAID and not isinstance(value, dict)
        }

    def _value(self, value: Any) -> object:
        if isinstance(value, str):  # a link prints its rule's number, or its card's name
            links = (span for span in spans(value, ()) if span.kind == "link")
            return [str(value), *(_link_words(self._game, each.target, each.value) for each in links)]
        if isinstance(value, tuple | list):
            return [*map(self._value, value)]
        if is_dataclass(value) and not isinstance(value, Drawing):
            return {name: self._value(getattr(value, name)) for name in _LOOKS if hasattr(value, name)}
        return value if isinstance(value, int | float) else None

    def _settings(self, source: PartSource | None, part: Part) -> Iterator[object]:
        if source:
            front = part.components[0].front
            yield source.kind, front.width, front.height, source.corner_radius, source.markup
            yield source.shape.form != "file" and source.shape.form
            yield part.colour if part.has_default_design else None
            fonts = source.font if isinstance(source.font, tuple) else (source.font,)
            named = [(each.file, each.origin) for each in fonts]
            named += [(source.shape.name, source.shape.origin)] * (source.shape.form == "file")
            yield [self._file(find_file(*each)) for each in named]

    def _layout(self, path: Path) -> object:
        """Without its remarks, its spacing and the order of its keys."""

        def plain(node: Node) -> object:
            if isinstance(node, Pairs):
                return {key.text: plain(each) for key, each in node.pairs if key.text not in _UNDRAWN}
            if isinstance(node, Items):
                return [*map(plain, node.items)]
            text = node.text if isinstance(node, Scalar) else ""
            try:
                return self._file(find_file(text, node.origin)) if text.lower().endswith(_FONTS) else text
            except InputError:  # it is words, or a font that nothing uses
                return text

        return plain(document(path))


def _plain_lines(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Table):
            yield from (" | ".join(map(words_in, row)) for row in block.rows)
        elif isinstance(block, ListItem):
            first, *rest = [*_plain_lines(block.blocks)] or [""]
            yield from (f"{block.mark('•')} {first}", *rest)
        elif isinstance(block, Example):
            yield from _plain_lines(block.blocks)
        else:
            yield from map(words_in, lines_in([block]))


def _link_words(game: Game, kind: str, target: str) -> str:
    try:
        return str(link_words(game, kind, target))
    except (LookupError, AttributeError, StopIteration):  # it leads nowhere, and prints as typed
        return target


def _named(game: Game, text: str) -> str:
    """With a name for each link, since a later version may lack its target or give it another number."""
    rules = game.rules

    def words(kind: str, target: str) -> str:
        return (
            f"“{rules[target].title}”"
            if kind == "rule" and target in rules
            else _link_words(game, kind, target)
        )

    parts = (
        words(span.target, span.value) if span.kind == "link" else span.value for span in spans(text, ())
    )
    return " ".join("".join(parts).split())


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:12]
