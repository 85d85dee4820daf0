"""Everything that a game's players hold."""

from __future__ import annotations

from generator.art.theme import Look
from generator.components.context import Workshop
from generator.components.part import Part
from generator.games import kind_of
from generator.model.game import Game
from generator.model.problems import InputError, refuse


def parts(game: Game, look: Look, players: int | None = None) -> tuple[Part, ...]:
    """A whole kit's parts, or only as much as these players need."""
    if players is not None and not game.fewest_players <= players <= game.most_players:
        span = f"{game.fewest_players} to {game.most_players}"
        raise refuse(f"--players {players}: {game.title} is for {span} players", f"use {span}")
    shop, made = Workshop(game, look, players), []
    for make in kind_of(game).parts.makers(game):
        try:
            made.append(make(shop))
        except InputError as error:
            shop.problems.extend(error.problems)
    if shop.problems:
        raise InputError(shop.problems)
    return tuple(part for part in made if part.components)
