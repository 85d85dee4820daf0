"""A new race's circuit, players and options, from what a user typed."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import cast, get_args

from generator.loading.known_ids import KnownIds, MisreadError
from generator.model.problems import input_error
from generator.model.words import counted
from generator.racing.engine.setup import Setup
from generator.racing.game import RacingGame
from generator.racing.loading.circuits import choose_circuit
from generator.racing.model.scenario import Level

SOLO_RIVALS = 3


def read_setup(
    game: RacingGame,
    *,
    circuit: str | Path | None,
    players: int | None,
    options: Iterable[str],
    seats: Iterable[str] = (),
    rivals: int | None = None,
    level: str = "normal",
) -> tuple[RacingGame, Setup]:
    """The game, which now has the circuit if that is a file, and the set-up."""
    game, circuit_id = choose_circuit(game, circuit or game.practice_circuit)
    seated = _named("seat", seats, [seat.id for seat in game.seats])
    if players is None:
        players = len(seated) - (rivals or 0) if seated else usual_players(game, rivals or 0)
    rivals = rivals_for(game, players, rivals)
    if seated and len(seated) != players + rivals:
        raise input_error(f"this race needs {players + rivals} different seats, not {len(seated)}")
    chosen = tuple(sorted(_named("option", options, [option.id for option in game.options])))
    strength = cast("Level", _named("level", level, list(get_args(Level)))[0])
    return game, Setup(
        circuit=circuit_id, players=players, rivals=rivals, level=strength, options=chosen, seats=seated
    )


def usual_players(game: RacingGame, rivals: int) -> int:
    return 1 if rivals else game.usual_players


def rivals_for(game: RacingGame, players: int, rivals: int | None) -> int:
    """How many rivals join these players. One who races alone gets some unasked."""
    fewest, most = game.fewest_players, game.most_players
    if rivals is None:
        rivals = max(fewest - 1, min(SOLO_RIVALS, most - 1)) if players == 1 < fewest else 0
    if not rivals and not fewest <= players <= most:
        fix = "to race alone, add rivals" if players == 1 else ""
        raise input_error(f"{game.title} is for {fewest} to {most} players, not {players}", fix)
    if players < 1 or rivals < 0 or not fewest <= players + rivals <= most:
        field = f"{counted(players, 'player')} and {counted(rivals, 'rival')}"
        raise input_error(
            f"{game.title} seats {fewest} to {most}, at least one of them a player, not {field}"
        )
    return rivals


def _named(kind: str, typed: Iterable[str], known: list[str]) -> tuple[str, ...]:
    scope = KnownIds()
    scope.declare(kind, known)
    names = [name for each in ([typed] if isinstance(typed, str) else typed) for name in each.split(",")]
    try:
        return tuple(dict.fromkeys(scope.resolve(kind, name) for name in names))
    except MisreadError as error:
        raise input_error(error.cause, error.fix) from None
