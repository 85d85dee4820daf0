"""A new race's entry list."""

from __future__ import annotations

from generator.engine.setup import Setup
from generator.games.world_supercars.model.game import DEFAULT_MODEL, WorldSupercars
from generator.games.world_supercars.model.scenario import Supercar, SupercarsScenario
from generator.model.names import suggest
from generator.model.problems import refuse


def opening(game: WorldSupercars, setup: Setup) -> SupercarsScenario:
    """Where no models are chosen, everyone drives the Standard."""
    if not game.fewest_players <= setup.players <= game.most_players:
        known = f"use {game.fewest_players} to {game.most_players}"
        raise refuse(f"{game.title} is not for {setup.players} players", known)
    seats = setup.seats or tuple(seat.id for seat in game.seats[: setup.players])
    models = setup.models or (DEFAULT_MODEL,) * len(seats)
    if len(models) != len(seats):
        raise refuse(f"{len(seats)} cars need as many models, not {len(models)}")
    ids = [model.id for model in game.models]
    if unknown := [model for model in models if model not in ids]:
        raise refuse(f"there is no model '{unknown[0]}'", suggest(unknown[0], ids))
    return SupercarsScenario(
        title=f"A race at {game.circuits[setup.circuit].name}",
        game="world-supercars",
        circuit=setup.circuit,
        options=setup.options,
        cars={seat: Supercar(lap=0, model=model) for seat, model in zip(seats, models, strict=True)},
    )
