"""Which kit of a game is wanted: for whom, and how sparing."""

from __future__ import annotations

from dataclasses import dataclass

from generator.model.game import Game
from generator.model.problems import input_error


@dataclass(frozen=True, kw_only=True)
class Edition:
    players: int | None = None  # None: any number
    rivals: int | None = None  # None: as many as someone who plays alone needs
    teams: tuple[str, ...] = ()  # seats by id or name, the players' first
    lean: bool = False
    stand_ups: bool = False
    card_backs: bool = True


WHOLE_KIT = Edition()


def check_players(game: Game, players: int | None) -> None:
    if players is not None and not game.fewest_players <= players <= game.most_players:
        span = f"{game.fewest_players} to {game.most_players}"
        raise input_error(f"--players {players}: {game.title} is for {span} players", f"use {span}")
