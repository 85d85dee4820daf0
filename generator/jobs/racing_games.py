"""Loading a game for a command that needs its circuits or its referee."""

from __future__ import annotations

from pathlib import Path

from generator.jobs.content import load_game
from generator.model.game import Game
from generator.model.problems import input_error
from generator.racing.game import RacingGame


def load_racing_game(name: str, folder: Path | None = None) -> RacingGame:
    return as_racing(load_game(name, folder))


def as_racing(game: Game) -> RacingGame:
    if not isinstance(game, RacingGame):
        raise input_error(
            f"{game.title} has no referee and no circuits", "it can be built, printed and exported"
        )
    return game
