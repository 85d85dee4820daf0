"""A new race's entry list."""

from __future__ import annotations

from generator.games.world_supercars.model.game import DEFAULT_MODEL, WorldSupercars
from generator.games.world_supercars.model.scenario import Supercar, SupercarsScenario
from generator.games.world_supercars.rules.pace import pace_for
from generator.model.names import suggest
from generator.model.problems import input_error
from generator.model.words import counted
from generator.racing.engine.setup import Setup


def opening(game: WorldSupercars, setup: Setup) -> SupercarsScenario:
    """Where no models are chosen, everyone drives the Standard."""
    field = setup.players + setup.rivals
    if not game.fewest_players <= field <= game.most_players:
        known = f"use {game.fewest_players} to {game.most_players}"
        raise input_error(f"{game.title} is not for {counted(field, 'car')}", known)
    seats = setup.seats or tuple(seat.id for seat in game.seats[:field])
    models = setup.models or (DEFAULT_MODEL,) * field
    if len(models) not in (setup.players, field):
        raise input_error(
            f"give a model for each of the {counted(setup.players, 'player')}, not {len(models)}"
        )
    ids = [model.id for model in game.models]
    if unknown := [model for model in models if model not in ids]:
        raise input_error(f"there is no model '{unknown[0]}'", suggest(unknown[0], ids))
    driven = dict(zip(seats[: setup.players], models, strict=False))
    return SupercarsScenario(
        title=f"A race at {game.circuits[setup.circuit].name}",
        game="world-supercars",
        circuit=setup.circuit,
        options=setup.options,
        cars={seat: Supercar(lap=0, model=driven.get(seat)) for seat in seats},
        rivals=seats[setup.players :],
        level=setup.level,
        # Even with no rival, since a seat may pass to one later.
        pace=pace_for(game, game.circuits[setup.circuit], setup.level) if game.rivals else None,
    )
