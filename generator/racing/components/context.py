"""What every maker of a game's components has to hand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from generator.art.branding import Branding
from generator.art.theme import BLEED, CARD_SIZES, INK, PAPER, RED, SAFE, YELLOW, RenderOptions
from generator.components.edition import Edition
from generator.components.part import Component, Part
from generator.components.part_kinds import CARDS, PartKind
from generator.drawing.shapes import Drawing, Group, Rect, Shape, Style, at
from generator.drawing.text import Setting, width
from generator.layout.cards import Face, find_layout
from generator.layout.label_fitting import label_line
from generator.layout.site_links import page_url
from generator.layout.typesetter import Typesetter
from generator.layout.values import LayoutValues
from generator.loading.fixed_words import FixedWords, words_of
from generator.model.game import Seat
from generator.model.problems import Origin, Problem
from generator.racing.game import RacingGame

G = TypeVar("G", bound=RacingGame, covariant=True)
S = TypeVar("S", bound=Seat)


@dataclass(frozen=True)
class Card:
    id: str
    folder: str  # on the site, of its subject's page
    subject: str
    face: Face
    copies: int = 1
    number: int | None = None


@dataclass(frozen=True)
class PartContext(Generic[G]):
    game: G
    look: RenderOptions
    branding: Branding
    edition: Edition  # resolved
    circuit: str = ""  # only for the parts that differ by circuit
    problems: list[Problem] = field(default_factory=list)  # gathered, to be reported all at once

    @property
    def labels(self) -> FixedWords:
        """The words on its components."""
        return words_of(self.game, "")

    @property
    def words(self) -> FixedWords:
        return words_of(self.game, "kit")

    @property
    def typesetter(self) -> Typesetter:
        return Typesetter(self.game, drawn=self.branding.icons)

    @property
    def rivals(self) -> int:
        return self.edition.rivals or 0

    @property
    def players(self) -> int:
        """How many people the kit must serve."""
        return self.edition.players or self.game.most_players - self.rivals

    @property
    def for_any_number(self) -> bool:
        return self.edition.players is None

    def entrants(self, seats: Sequence[S]) -> list[S]:
        """Those of the game's seats that the kit is for: the players', and then the rivals'."""
        by_id = {seat.id: seat for seat in seats}
        return [by_id[name] for name in self.edition.teams or by_id]

    def part(self, name: str, kind: PartKind, components: Iterable[Component], stock: str = "") -> Part:
        """Its title is the label of that name."""
        title, pieces = self.words[name], tuple(components)
        return Part(id=name, title=title, kind=kind, stock=stock or kind.stock, components=pieces)

    def deck(self, layout_name: str, cards: Sequence[Card], shared: LayoutValues, key: str = "") -> Part:
        """Cards with one back. `shared` is what their layout knows on both sides, besides the game's own.

        `key` is where the content lists them, so that a variant's own cards can be tagged."""
        title = self.words[f"{layout_name}s"]
        common = {"label": self.labels.for_layouts(), "game_title": self.game.title, **self._cover_art()}
        common["version"] = self.game.short_version
        common["page_url"] = page_url(self.game)
        layout = find_layout(layout_name, self.look, self.typesetter, {**common, **shared})
        fronts = layout.draw("front", [self._with_page(card) for card in cards])
        (back,) = layout.draw("back", [Face(f"{title}: back", {}, Origin(str(layout.shipped)))])
        components = tuple(
            Component(
                id=card.id,
                name=card.face.title,
                front=self._tagged(front) if self.game.change_to(key, card.subject) else front,
                back=back,
                copies=card.copies,
                subject=card.subject,
                number=card.number,
                values={name: value for name, value in card.face.values.items() if name != "number"},
            )
            for card, front in zip(cards, fronts, strict=True)
        )
        return replace(self.part(f"{layout_name}s", CARDS, components), layouts=layout.own)

    def _with_page(self, card: Card) -> Face:
        if not self.game.site_url:
            return card.face
        url = page_url(self.game, f"{card.folder}/{card.subject}")
        return replace(card.face, values={**card.face.values, "page_url": url})

    def _tagged(self, card: Drawing) -> Drawing:
        """Over the layout, so that a user's own gets it too. The shipped ones have a picture there."""
        tag = variant_tag(self.game, card.width - SAFE, card.height * 0.29, self.look.low_ink)
        return replace(card, shapes=(*card.shapes, tag))

    def _cover_art(self) -> LayoutValues:
        """A poster and the game's title, for the backs of cards."""
        width, height = CARD_SIZES[self.look.card_size]
        low_ink, branding = self.look.low_ink, self.branding
        letters, accent = (INK, RED) if low_ink else (PAPER, YELLOW)
        return {
            "poster": branding.poster(width + 2 * BLEED, height + 2 * BLEED, low_ink),
            "lockup": branding.lockup(self.game.title, letters, accent),
        }


def variant_tag(game: RacingGame, right: float, top: float, low_ink: bool) -> Shape:
    """A small plate, placed by its top right corner."""
    words = words_of(game, "book")
    word = label_line(0, 2.8, words["variant"].upper(), Setting(size=7, font="condensed", fill=INK), 30)
    span = width(word.text, word.font, word.size)
    plate = Rect(-1.3, 0, span + 2.6, 3.8, Style(PAPER if low_ink else YELLOW, INK, 0.25), 0.8)
    return Group((plate, word), at(right - span - 1.3, top))
