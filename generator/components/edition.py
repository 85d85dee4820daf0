"""Which kit of a game is wanted: for whom, and how sparing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.loading.known_ids import KnownIds, MisreadError
from generator.model.game import Game
from generator.model.problems import input_error
from generator.model.words import counted
from generator.racing.loading.setups import rivals_for


@dataclass(frozen=True, kw_only=True)
class Edition:
    players: int | None = None  # None: any number
    rivals: int | None = None  # None: as many as someone who races alone needs
    teams: tuple[str, ...] = ()  # seats by id or name, the players' first
    lean: bool = False
    stand_ups: bool = False
    card_backs: bool = True


def resolve_edition(game: Game, edition: Edition) -> Edition:
    """The same edition, checked, with its number of rivals and the id of every seat in the race."""
    if not game.seats and (edition.rivals or edition.teams or edition.stand_ups):
        raise input_error(f"{game.title} has no cars", "leave out --rivals, --teams and --stand-ups")
    named = _named(game, edition.teams)
    players = len(named) if named and edition.players is None else edition.players
    rivals = _rivals(game, players, edition.rivals)
    field = game.most_players if players is None else players + rivals
    if len(named) > field:
        cause = f"--teams names {len(named)}, but the race has {counted(field, 'seat')}"
        raise input_error(cause, "name fewer, or raise --players")
    teams = tuple(dict.fromkeys([*named, *(seat.id for seat in game.seats)]))
    return replace(edition, players=players, rivals=rivals, teams=() if players is None else teams[:field])


def _rivals(game: Game, players: int | None, rivals: int | None) -> int:
    if rivals:
        return rivals_for(game, 1 if players is None else players, rivals)
    if players == 1 and game.seats:
        return rivals_for(game, players, rivals)
    if players is not None and not game.fewest_players <= players <= game.most_players:
        span = f"{game.fewest_players} to {game.most_players}"
        raise input_error(f"--players {players}: {game.title} is for {span} players", f"use {span}")
    return 0


def _named(game: Game, typed: Sequence[str]) -> list[str]:
    scope = KnownIds()
    for seat in game.seats:
        scope.add("team", seat.id, [seat.name])
    try:
        named = [
            scope.resolve("team", name.strip()) for each in typed for name in each.split(",") if name.strip()
        ]
    except MisreadError as error:
        raise input_error(f"--teams: {error.cause}", error.fix) from None
    if len(set(named)) < len(named) or (typed and not named):
        raise input_error(
            f"--teams '{','.join(typed)}' must name each team once", "separate them with commas"
        )
    return named
