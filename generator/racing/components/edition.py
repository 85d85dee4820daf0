"""Who is in the race that a kit is for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.components.edition import Edition, check_players
from generator.loading.known_ids import KnownIds, MisreadError
from generator.model.problems import input_error
from generator.model.words import counted
from generator.racing.game import RacingGame
from generator.racing.loading.setups import rivals_for


def resolve_edition(game: RacingGame, edition: Edition) -> Edition:
    """The same edition, checked, with its number of rivals and the id of every seat in the race."""
    named = _named(game, edition.teams)
    players = len(named) if named and edition.players is None else edition.players
    rivals = _rivals(game, players, edition.rivals)
    field = game.most_players if players is None else players + rivals
    if len(named) > field:
        cause = f"--teams names {len(named)}, but the race has {counted(field, 'seat')}"
        raise input_error(cause, "name fewer, or raise --players")
    teams = tuple(dict.fromkeys([*named, *(seat.id for seat in game.seats)]))
    return replace(edition, players=players, rivals=rivals, teams=() if players is None else teams[:field])


def _rivals(game: RacingGame, players: int | None, rivals: int | None) -> int:
    if rivals:
        return rivals_for(game, 1 if players is None else players, rivals)
    if players == 1 and game.seats:
        return rivals_for(game, players, rivals)
    check_players(game, players)
    return 0


def _named(game: RacingGame, typed: Sequence[str]) -> list[str]:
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
