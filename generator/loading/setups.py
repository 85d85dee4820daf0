"""A new race's circuit, players and options, from what a user typed."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from generator.engine.setup import Setup
from generator.loading.circuits import choose_circuit
from generator.loading.known_ids import MisreadError, Scope
from generator.model.game import Game
from generator.model.problems import refuse


def read_setup(
    game: Game,
    *,
    circuit: str | Path | None,
    players: int | None,
    options: Iterable[str],
    seats: Iterable[str] = (),
) -> tuple[Game, Setup]:
    """The game, which now has the circuit if that is a file, and the set-up."""
    game, circuit_id = choose_circuit(game, circuit or game.practice_circuit)
    seated = _named("seat", seats, [seat.id for seat in game.seats])
    if players is None:
        players = len(seated) or game.usual_players
    if not game.fewest_players <= players <= game.most_players:
        raise refuse(
            f"{game.title} is for {game.fewest_players} to {game.most_players} players, not {players}"
        )
    if seated and len(seated) != players:
        raise refuse(f"{players} players need as many different seats, not {len(seated)}")
    chosen = tuple(sorted(_named("option", options, [option.id for option in game.options])))
    return game, Setup(circuit=circuit_id, players=players, options=chosen, seats=seated)


def _named(kind: str, typed: Iterable[str], known: list[str]) -> tuple[str, ...]:
    scope = Scope()
    scope.declare(kind, known)
    names = [name for each in ([typed] if isinstance(typed, str) else typed) for name in each.split(",")]
    try:
        return tuple(dict.fromkeys(scope.resolve(kind, name) for name in names))
    except MisreadError as error:
        raise refuse(error.cause, error.fix) from None
