"""Everything in one content folder."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.world_supercars.model.game import WorldSupercars
from generator.model.game import Game
from generator.model.names import fold, suggest
from generator.model.problems import refuse


@dataclass(frozen=True, kw_only=True)
class Content:
    folder: Path  # its `layouts/` overrides the shipped layouts, file by file
    thunder_alley: ThunderAlley | None  # a variant may hold only one of the games
    world_supercars: WorldSupercars | None
    synonyms: tuple[tuple[str, ...], ...] = ()  # groups of words that a search treats alike

    @property
    def games(self) -> tuple[Game, ...]:
        return tuple(game for game in (self.thunder_alley, self.world_supercars) if game)

    def game(self, name: str) -> Game:
        for game in self.games:
            if fold(game.id) == fold(name):
                return game
        raise refuse(f"unknown game '{name}'", suggest(name, (game.id for game in self.games)))
