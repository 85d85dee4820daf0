"""Circuit files."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from generator.games import kind_of
from generator.loading.reader import read_file
from generator.model.game import Game
from generator.model.names import fold, slug, suggest
from generator.model.problems import input_error
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.track.graph import build_circuit
from generator.racing.track.style import track_games

AnyGame = TypeVar("AnyGame", bound=Game)


def load_circuit(path: Path) -> tuple[CircuitFile, Circuit]:
    plan = read_file(path, CircuitFile, game=track_games())
    plan = replace(plan, id=plan.id or slug(path.stem) or "circuit")
    return plan, build_circuit(plan)


def choose_circuit(game: AnyGame, name: str | Path) -> tuple[AnyGame, str]:
    """One of the game's circuits by id or name, or else a circuit file: the game that has it, and its id."""
    if not kind_of(game).has_referee:
        raise input_error(
            f"{game.title} has no referee and no circuits", "it can be built, printed and exported"
        )
    for circuit in game.circuits.values():
        if fold(str(name)) in (fold(circuit.id), fold(circuit.name)):
            return game, circuit.id
    path = Path(name)
    if not path.suffix and not path.exists():
        raise input_error(f"unknown circuit '{name}'", suggest(str(name), game.circuits))
    plan, circuit = load_circuit(path)
    if plan.game != game.id:
        raise input_error(f"this circuit is for {plan.game}, not {game.id}", origin=plan.origin)
    plans, circuits = game.plans | {plan.id: plan}, game.circuits | {plan.id: circuit}
    files = game.circuit_files | {plan.id: path.resolve().as_posix()}
    return replace(game, plans=plans, circuits=circuits, circuit_files=files), plan.id
