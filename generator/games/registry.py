"""The one list of games. Each is imported only when it is wanted, and made only once."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.kinds.base import GameKind
    from generator.racing.kind import RacingKind
    from generator.racing.model.track_style import TrackStyle


@cache
def _thunder_alley() -> RacingKind[Any]:
    from generator.games.thunder_alley.kind import AlleyKind

    return AlleyKind()


@cache
def _world_supercars() -> RacingKind[Any]:
    from generator.games.world_supercars.kind import SupercarsKind

    return SupercarsKind()


GAMES: dict[str, Callable[[], RacingKind[Any]]] = {
    "thunder-alley": _thunder_alley,
    "world-supercars": _world_supercars,
}


def kind_named(game_id: str) -> GameKind[Any]:
    """A game that is not listed is made of content alone."""
    from generator.kinds.plain import PlainKind

    return GAMES.get(game_id, PlainKind)()


def track_styles() -> dict[str, TrackStyle]:
    return {game_id: kind().track for game_id, kind in GAMES.items()}
