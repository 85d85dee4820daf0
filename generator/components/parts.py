"""Everything that a game's players hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from generator.art.theme import Look
from generator.components.context import G, Workshop
from generator.components.part import Part
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.parts import aids as alley_aids
from generator.games.thunder_alley.parts import cards as alley_cards
from generator.games.thunder_alley.parts import counters as alley_counters
from generator.games.thunder_alley.parts.team_sheets import team_sheets
from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.parts import aids as supercars_aids
from generator.games.world_supercars.parts import cards as supercars_cards
from generator.games.world_supercars.parts import counters as supercars_counters
from generator.games.world_supercars.parts.car_sheets import car_sheets
from generator.model.game import Game
from generator.model.problems import InputError, refuse

_ALLEY = (
    alley_cards.race_cards,
    alley_cards.event_cards,
    alley_counters.cars,
    alley_counters.wear_markers,
    alley_counters.markers,
    team_sheets,
    alley_aids.player_aids,
    alley_aids.score_sheets,
)
_SUPERCARS = (
    supercars_cards.speed_cards,
    supercars_cards.weather_cards,
    supercars_counters.cars,
    supercars_counters.markers,
    car_sheets,
    supercars_aids.log_sheets,
    supercars_aids.player_aids,
    supercars_aids.score_sheets,
)


def parts(game: Game, look: Look, players: int | None = None) -> tuple[Part, ...]:
    """A whole kit's parts, or only as much as these players need."""
    if players is not None and not game.fewest_players <= players <= game.most_players:
        span = f"{game.fewest_players} to {game.most_players}"
        raise refuse(f"--players {players}: {game.title} is for {span} players", f"use {span}")
    if isinstance(game, ThunderAlley):
        return _made(Workshop(game, look, players), _ALLEY)
    assert isinstance(game, WorldSupercars)
    return _made(Workshop(game, look, players), _SUPERCARS)


def _made(shop: Workshop[G], makers: Sequence[Callable[[Workshop[G]], Part]]) -> tuple[Part, ...]:
    made = []
    for make in makers:
        try:
            made.append(make(shop))
        except InputError as error:
            shop.problems.extend(error.problems)
    if shop.problems:
        raise InputError(shop.problems)
    return tuple(part for part in made if part.components)
