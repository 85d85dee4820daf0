"""Circuit files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from generator.loading.known_ids import KnownIds, MisreadError
from generator.loading.reader import read_file
from generator.model.names import fold, slug, suggest
from generator.model.problems import input_error
from generator.model.words import listed
from generator.racing.game import RacingGame
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.track_style import TrackStyle
from generator.racing.track.graph import build_circuit

AnyGame = TypeVar("AnyGame", bound=RacingGame)


def load_circuit(path: Path, styles: Mapping[str, TrackStyle]) -> tuple[CircuitFile, Circuit]:
    """`styles` has the track of each game that it may be for."""
    plan = read_file(path, CircuitFile)
    game = next((each for each in styles if fold(each) == fold(plan.game)), None)
    if game is None:
        cause = f"this circuit is for {plan.game[:60]}, not {listed(styles, 'or')}"
        raise input_error(cause, origin=plan.origin)
    plan = replace(plan, id=plan.id or slug(path.stem) or "circuit", game=game, style=styles[game])
    return plan, build_circuit(plan, styles)


def circuit_called(name: str, circuits: Iterable[Circuit]) -> str | None:
    """Its id. An id wins over a name, which the copy of a circuit's file may share."""
    known = KnownIds()
    for circuit in circuits:
        known.add("circuit", circuit.id, [circuit.name])
    try:
        return known.resolve("circuit", name) if known.knows("circuit", name) else None
    except MisreadError as error:
        raise input_error(error.cause, error.fix) from None


def choose_circuit(game: AnyGame, name: str | Path) -> tuple[AnyGame, str]:
    """One of the game's circuits by id or name, or else a circuit file: the game that has it, and its id."""
    if found := circuit_called(str(name), game.circuits.values()):
        return game, found
    path = Path(name)
    if not path.suffix and not path.exists():
        raise input_error(f"unknown circuit '{name}'", suggest(str(name), game.circuits))
    plan, circuit = load_circuit(path, {game.id: game.kind.track})
    plans, circuits = game.plans | {plan.id: plan}, game.circuits | {plan.id: circuit}
    files = game.circuit_files | {plan.id: path.resolve().as_posix()}
    return replace(game, plans=plans, circuits=circuits, circuit_files=files), plan.id
