"""What every maker of a game's components has to hand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from generator.components.art.cars import body_of
from generator.components.art.heroes import hero
from generator.components.art.logos import title_lockup
from generator.components.labels import LabelNames, Labels
from generator.components.layout.cards import Face, find_layout
from generator.components.layout.expressions import Scope
from generator.components.look import BLEED, CARD_SIZES, INK, PAPER, RED, YELLOW, CardSize, Look
from generator.components.prose import Typesetter
from generator.drawing.shapes import Drawing
from generator.model.game import Game
from generator.model.problems import Origin, Problem

G = TypeVar("G", bound=Game, covariant=True)


@dataclass(frozen=True)
class Workshop(Generic[G]):
    game: G
    look: Look
    players: int | None  # None: a kit for any number
    problems: list[Problem] = field(default_factory=list)  # gathered, to be reported all at once

    @property
    def labels(self) -> Labels:
        return Labels(self.game)

    @property
    def typesetter(self) -> Typesetter:
        return Typesetter(self.game)

    @property
    def seats(self) -> int:
        return self.players or self.game.most_players

    def deck(
        self, layout_name: str, faces: Sequence[Face], art: Scope, size: CardSize | None = None
    ) -> tuple[list[Drawing], Drawing]:
        """Each card's front, and the back that they share. `art` is what the layout gets for both sides."""
        look = replace(self.look, card_size=size or self.look.card_size)
        shared = {"label": LabelNames(self.game), "game_title": self.game.title, **art}
        layout = find_layout(layout_name, look, self.typesetter, shared)
        back = Face(f"The back of each {layout_name.replace('-', ' ')}", {}, Origin(str(layout.shipped)))
        return layout.draw("front", faces), layout.draw("back", [back])[0]

    def cover_art(self) -> Scope:
        """A poster and the game's title, for the backs of cards."""
        width, height = CARD_SIZES[self.look.card_size]
        low_ink = self.look.low_ink
        letters, accent = (INK, RED) if low_ink else (PAPER, YELLOW)
        return {
            "poster": hero(body_of(self.game), width + 2 * BLEED, height + 2 * BLEED, low_ink),
            "lockup": title_lockup(self.game.title, letters, accent),
        }
