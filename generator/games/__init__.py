"""The one list of games. Shared code reaches a game only through its `GameKind`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from generator.games.kind import GameKind
    from generator.model.game import Game

GAMES = {
    "thunder-alley": "generator.games.thunder_alley",
    "world-supercars": "generator.games.world_supercars",
}
OWN = "generator.games.own"  # any other game is made of content alone


def kind_named(game_id: str) -> GameKind:
    return cast("GameKind", import_module(GAMES.get(game_id, OWN)).KIND)


def kind_of(game: Game) -> GameKind:
    return kind_named(game.id)
