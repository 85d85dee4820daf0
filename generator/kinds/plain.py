"""A game made of content alone: cards, tokens and sheets from spreadsheets, and written rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.components.edition import WHOLE_KIT, Edition
from generator.kinds.base import GameKind
from generator.kinds.reading import read_game
from generator.model.game import Game
from generator.model.problems import input_error
from generator.printing.options import Printer

if TYPE_CHECKING:
    from pathlib import Path

    from generator.art.theme import RenderOptions
    from generator.printing.sections import Kit
    from generator.website.game_context import GameContext


class PlainKind(GameKind[Game]):
    content = Game

    def read(self, game_id: str, folder: Path) -> Game:
        return read_game(game_id, folder)

    def kit(
        self, game: Game, printer: Printer, look: RenderOptions, edition: Edition, board: str | None = None
    ) -> Kit:
        from generator.printing.sections import Kit

        if board is not None:
            raise input_error(f"{game.title} has no referee and no circuits", "leave out --circuit")
        return Kit(game=game, printer=printer, look=look, edition=edition)

    def site(self, game: Game, look: RenderOptions) -> GameContext:
        from generator.components.own_parts import in_type_of
        from generator.layout.text_errors import located_errors
        from generator.website.game_context import GameContext
        from generator.website.game_pages import GamePages

        with located_errors(f"the cover of {game.title}"), in_type_of(game):
            return GameContext(GamePages(game=game), self.kit(game, Printer(), look, WHOLE_KIT))
