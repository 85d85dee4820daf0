"""Sets up a series of races from what a user asked for, and saves one."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from generator.model.problems import input_error
from generator.model.to_yaml import to_yaml
from generator.output import write_file
from generator.racing.engine.setup import Setup
from generator.racing.game import RacingGame
from generator.racing.simulation.series import Series


def prepare(game: RacingGame, seed: int, setup: Setup, cars_per_team: int | None) -> Series:
    if cars_per_team and not game.has_teams:
        raise input_error(f"--cars-per-team: {game.title} has one car a player")
    setup = replace(setup, cars_per_team=cars_per_team)
    # The scenarios play no part, and would be sent to every process.
    return Series(replace(game, scenarios={}), setup, seed)


def save_as_scenario(series: Series, number: int, path: Path, circuit: str | None = None) -> None:
    """A race on a circuit file names that file, from where the scenario lies."""
    scenario = series.race(number, keep=True).scenario
    assert scenario
    scenario = replace(scenario, title=f"Simulated race {number} of seed {series.seed}")
    if circuit and Path(circuit).is_file():
        scenario = replace(scenario, circuit=_way_to(circuit, path.parent).as_posix())
    write_file(path, to_yaml(scenario).encode())


def _way_to(file: str, folder: Path) -> Path:
    try:
        return Path(os.path.relpath(file, folder))
    except ValueError:  # on Windows, no relative path leads to another drive
        return Path(file).absolute()
