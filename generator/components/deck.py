"""Anyone's own cards, tokens or sheets, from a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from generator.art.theme import CARD_SIZES, RenderOptions
from generator.components.card_style import COLOURS, CardContent, CardStyle
from generator.components.deck_pictures import CellPictures
from generator.components.part import Component, Part
from generator.components.part_kinds import CARDS, PartKind
from generator.drawing.cut_outs import Outline, cut_out
from generator.drawing.shapes import Drawing, FontList, Picture
from generator.drawing.text import TextError
from generator.layout.typesetter import Typesetter
from generator.loading.nodes import quote
from generator.loading.pictures import picture_at
from generator.loading.sheets.columns import ANSWERS, ON_FRONT, column_name
from generator.loading.spreadsheet import CardRow, CardTable, Spreadsheet, read_cards
from generator.model.markup import names_as_ids
from generator.model.names import slug
from generator.model.problems import InputError, Problem, input_error
from generator.model.sizes import Size
from generator.notes import note

if TYPE_CHECKING:  # A plain deck starts sooner without layouts.
    from generator.layout.cards import SideName
    from generator.layout.format import LayoutFile
    from generator.model.game import Game

_ON_BACK = ("back", "back_image")
_MARKUP = re.compile(r"\*\*[^*\s][^*]*\*\*|<[bi]>|<br ?/?>|\\n")


@dataclass(frozen=True, kw_only=True)
class Deck:
    data: Spreadsheet
    size: Size | None = None  # None: the look's card size
    layout: Path | None = None
    kind: PartKind = CARDS
    outline: Outline | None = None  # of that size; None: its rectangle
    markup: bool = False
    id: str = "deck"
    title: str = ""
    colour: str | None = None
    font: FontList | None = None
    back_image: Path | None = None
    within: Path | None = None  # the content folder, which no path may leave
    also_used: tuple[str, ...] = ()  # the columns that are shown somewhere other than on the cards
    game: Game | None = None
    icons: Mapping[str, Callable[[], Drawing]] | None = None  # those of the game's `Branding`
    slanted: bool = True  # its titles lean
    only: tuple[str, ...] = ()  # the names or numbers of the cards to make; none: all

    @cached_property
    def layout_file(self) -> LayoutFile | None:
        if not self.layout:
            return None
        from generator.layout.cards import read_layout

        return read_layout(self.layout)

    def has_own(self, side: SideName) -> bool:
        return getattr(self.layout_file, side, None) is not None

    @cached_property
    def _named(self) -> set[str]:
        if not self.layout_file:
            return set()
        from generator.layout.cards import names_used

        return names_used(self.layout_file)

    @property
    def shown(self) -> set[str]:
        """The names of the columns that its pieces print."""
        return {*self._named, *(() if self.has_own("front") else ON_FRONT)}

    def values_of(self, card: CardRow, number: int) -> dict[str, object]:
        """All that a layout knows of a card. A column overrules a value of the same name."""
        game = {"game_title": self.game.title, "version": self.game.short_version} if self.game else {}
        return {"number": number, **game, **card.cells}

    def values_read(self, card: CardRow, number: int) -> dict[str, object]:
        names = {*self.shown, *(() if self.has_own("back") else _ON_BACK)}
        return {name: value for name, value in self.values_of(card, number).items() if name in names}

    @cached_property
    def table(self) -> CardTable:
        named = self._named
        front = () if self.has_own("front") else ON_FRONT
        back = () if self.has_own("back") or self.kind.faces else _ON_BACK
        table = read_cards(self.data, {*named, *front, *back, *self.also_used}, guess_title=bool(front))
        for use in ("title", "body", "image"):
            if use in named and use not in (*table.columns.uses, *table.columns.chosen):
                fix = f"say which it is, as in {self.data.column_option(use, 'NAME')}"
                raise input_error(
                    f"{self.layout} shows the {use}, and no column has that name", fix, self.data.at()
                )
        return replace(table, cards=list(map(_linked, table.cards))) if self.game else table

    @cached_property
    def chosen(self) -> dict[int, CardRow]:
        """The rows to make, by their numbers in the whole deck."""
        cards = dict(enumerate(self.table.cards, 1))
        if not self.only:
            return cards
        from generator.components.deck_choice import cards_named

        return cards_named(cards, self.only, self.data.at())


def _linked(card: CardRow) -> CardRow:
    links = {name: names_as_ids(cell) for name, cell in card.cells.items() if "[" in cell}
    return replace(card, cells=card.cells | links)


def deck_rows(deck: Deck) -> list[CardRow]:
    """A row for each of the part's components, in the same order."""
    return list(deck.chosen.values())


def check_cell_pictures(deck: Deck) -> None:
    """Reads the pictures that its cells name. Those of a layout's items are known only as it is drawn."""
    pictures = CellPictures(deck.table, deck.within, [], in_game=bool(deck.game))
    pictures.inline()
    uses = [*(() if deck.has_own("front") else ["image"]), *(() if deck.has_own("back") else _ON_BACK)]
    for card, use in product(deck_rows(deck), uses):
        pictures.of(card, use)
    if pictures.problems:
        raise InputError(pictures.problems)


def deck_part(deck: Deck, look: RenderOptions) -> Part:
    _note_unread_markup(deck)
    maker = _DeckMaker(deck, look)
    fronts, backs = maker.side("front"), maker.side("back")
    if deck.kind.repeats_front and not maker.problems:
        backs = [back or again for back, again in zip(backs, maker.side("front", behind=True), strict=True)]
    if maker.problems:
        raise InputError(
            sorted(maker.problems, key=lambda problem: (problem.origin.file, problem.origin.line))
        )
    prefix = "card" if deck.id == Deck.id else deck.id
    components = tuple(
        Component(
            id=f"{prefix}-{number}-{slug(card.name)[:40]}".rstrip("-"),
            name=card.name,
            front=front,
            back=back,
            copies=card.count,
            number=number,
            values=deck.values_read(card, number) if deck.game else {},
            back_label=card.cells["back"] if "." not in card.cells["back"] else "",
        )
        for (number, card), front, back in zip(deck.chosen.items(), fronts, backs, strict=True)
        if front
    )
    title = deck.title or deck.data.path.stem
    return Part(id=deck.id, title=title, kind=deck.kind, stock=deck.kind.stock, components=components)


def _are_answers(labels: Collection[str], table: CardTable) -> bool:
    """Such backs share one colour, since a front in its back's colour would give the answer away."""
    headings = {column_name(table.columns.headings[place]) for place in table.columns.places_of("back")}
    verdicts = {slug(label) for label in labels} <= {"true", "false", "yes", "no", ""}
    return len(labels) > len(COLOURS) or verdicts or bool(headings & ANSWERS)


def _note_unread_markup(deck: Deck) -> None:
    if deck.markup or deck.has_own("front"):
        return
    for card in deck_rows(deck):
        if found := _MARKUP.search(card.cells["body"]):
            fix = f"to read it as mark-up, give {'--markup' if deck.data.flags else '`markup: true`'}"
            note(f"{quote(found[0])} is printed as typed", fix, card.origin)
            return


class _DeckMaker:
    def __init__(self, deck: Deck, look: RenderOptions) -> None:
        self.problems: list[Problem] = []
        self._deck, self._cards = deck, deck_rows(deck)
        self._pictures = CellPictures(deck.table, deck.within, self.problems, in_game=bool(deck.game))
        typesetter = Typesetter(deck.game, self._pictures.inline(), deck.markup, deck.icons)
        self._style = CardStyle(
            deck.size or CARD_SIZES[look.card_size],
            deck.colour or COLOURS[0],
            look.low_ink,
            deck.font,
            typesetter,
            slanted=deck.slanted,
        )
        labels = dict.fromkeys(card.cells["back"] for card in deck.table.cards)
        colours = (
            [] if deck.colour or _are_answers(labels, deck.table) else zip(labels, COLOURS, strict=False)
        )
        self._styles = {label: replace(self._style, colour=colour) for label, colour in colours}
        self._back = cache(self._draw_back)

    def side(self, side: SideName, *, behind: bool = False) -> list[Drawing | None]:
        """`behind` draws a front for the other side, where the outline is mirrored."""
        deck = self._deck
        outline = deck.outline and (deck.outline.mirrored() if behind or side == "back" else deck.outline)
        try:
            drawings = (
                self._laid_out(side, outline) if deck.has_own(side) else [*self._default(side, outline)]
            )
        except InputError as error:
            self.problems += error.problems
            return []
        cut = cache(cut_out)  # so that equal pieces still share one drawing
        return [cut(each, outline) if each and outline else each for each in drawings]

    def _laid_out(self, side: SideName, outline: Outline | None) -> list[Drawing | None]:
        from generator.layout.cards import CardLayout, Face

        deck, style = self._deck, self._style
        layout = CardLayout(
            files=tuple(filter(None, [deck.layout_file])),
            size=style.size,
            outline=outline,
            low_ink=style.low_ink,
            typesetter=style.typesetter,
            shared={},
            within=deck.within,
            data=deck.data.at(),
        )
        cards = deck.chosen.items()
        pages = {n: {"page_url": url} for n, url in enumerate(self._page_urls(), 1)}
        return [
            *layout.draw(
                side,
                [
                    Face(card.name, deck.values_of(card, n) | pages.get(n, {}) | card.cells, card.origin)
                    for n, card in cards
                ],
            )
        ]

    def _page_urls(self) -> list[str]:
        game = self._deck.game
        if not (game and game.site_url):
            return []
        from generator.layout.site_links import page_url

        parts = (part for part in game.parts if part.id == self._deck.id)
        return [
            page_url(game, f"{game.folder_of(part)}/{piece.id}")
            for part in parts
            for piece in game.pieces_of(part)
        ]

    def _default(self, side: SideName, outline: Outline | None) -> Iterator[Drawing | None]:
        shaped = cache(lambda style: replace(style, outline=outline))
        for card in self._cards:
            style = shaped(self._styles.get(card.cells["back"], self._style))
            try:
                yield self._front(card, style) if side == "front" else self._back_of(card, style)
            except TextError as error:
                self.problems.append(
                    Problem(card.origin, f"card '{card.name[:60]}': {error.cause}", error.fix)
                )

    def _front(self, card: CardRow, style: CardStyle) -> Drawing:
        title, body, value = (card.cells[use] for use in ("title", "body", "value"))
        content = CardContent(card.name, title, body, value, self._pictures.of(card, "image"))
        return self._deck.kind.front(content, style, card.origin)

    def _back_of(self, card: CardRow, style: CardStyle) -> Drawing | None:
        if self._deck.kind.faces:
            return None
        label, picture = card.cells["back"], self._pictures.of(card, "back")
        if picture:
            label = ""
        picture = picture or self._pictures.of(card, "back_image") or self._common_back
        return self._back(label, picture, style) if label or picture or self._deck.kind.is_deck else None

    def _draw_back(self, label: str, picture: Picture | None, style: CardStyle) -> Drawing:
        content = CardContent("Card back", label, picture=picture)
        return self._deck.kind.back(content, style)

    @cached_property
    def _common_back(self) -> Picture | None:
        return picture_at(self._deck.back_image) if self._deck.back_image else None
