"""Sets up a series of races from what a user asked for, and saves one."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path, PurePath

from generator.games.thunder_alley.model.game import ThunderAlley
from generator.loading.circuits import choose_circuit
from generator.loading.known_ids import MisreadError, Scope
from generator.model.game import Game
from generator.model.problems import refuse
from generator.model.to_yaml import to_yaml
from generator.output import write_file
from generator.simulation.record import Setup
from generator.simulation.series import Series

_SUPERCARS = 6


def prepare(
    game: Game, seed: int, circuit: str | None, players: int | None, team: int | None, options: list[str]
) -> Series:
    game, circuit_id = choose_circuit(game, circuit or game.practice_circuit)
    fewest, most = game.fewest_players, game.most_players
    has_teams = isinstance(game, ThunderAlley)
    if players is None:
        players = fewest if has_teams else max(fewest, min(_SUPERCARS, most))
    if not fewest <= players <= most:
        raise refuse(f"--players {players}: {game.title} is for {fewest} to {most} players")
    if team and not has_teams:
        raise refuse(f"--cars-per-team: {game.title} has one car a player")
    scope = Scope()
    scope.declare("option", (option.id for option in game.options))
    try:
        chosen = {scope.resolve("option", name) for typed in options for name in typed.split(",")}
    except MisreadError as error:
        raise refuse(error.cause, error.fix) from None
    setup = Setup(circuit=circuit_id, players=players, options=tuple(sorted(chosen)), cars_per_team=team)
    # The scenarios play no part, and would be sent to every process.
    return Series(replace(game, scenarios={}), setup, seed)


def save_as_scenario(series: Series, number: int, path: Path, circuit: str | None = None) -> None:
    """A race on a circuit file names that file, from where the scenario lies."""
    scenario = series.race(number, keep=True).scenario
    assert scenario
    scenario = replace(scenario, title=f"Simulated race {number} of seed {series.seed}")
    if circuit and Path(circuit).is_file():
        scenario = replace(scenario, circuit=PurePath(os.path.relpath(circuit, path.parent)).as_posix())
    write_file(path, to_yaml(scenario).encode())
