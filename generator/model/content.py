"""Everything in one content folder."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from generator.model.game import Game
from generator.model.names import fold, suggest
from generator.model.problems import input_error


@dataclass(frozen=True, kw_only=True)
class Content:
    folder: Path  # its `layouts/` overrides the shipped layouts, file by file
    games: tuple[Game, ...]  # a variant may hold only some of them
    synonyms: tuple[tuple[str, ...], ...] = ()  # groups of words that a search treats alike

    def game(self, name: str) -> Game:
        for game in self.games:
            if fold(game.id) == fold(name):
                return game
        raise input_error(f"unknown game '{name}'", suggest(name, (game.id for game in self.games)))
