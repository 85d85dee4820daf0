"""A shipped caption tells of the shipped trace, so it gives way when a variant changes that trace."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from generator import shipped
from generator.racing.examples.runner import run
from generator.racing.game import RacingGame

G = TypeVar("G", bound=RacingGame)
Read = Callable[[str, Path], RacingGame]


def without_stale_captions(game: G, read: Read) -> G:
    """`read` gives the shipped game. A caption of the user's own is kept."""
    if Path(game.folder) == shipped.CONTENT or not (shipped.CONTENT / game.id).is_dir():
        return game
    stale = {
        name
        for name, (caption, trace) in _shipped(read, game.id).items()
        if name in game.scenarios and game.captions.get(name) == caption and _trace(game, name) != trace
    }
    return replace(game, captions={name: text for name, text in game.captions.items() if name not in stale})


@cache
def _shipped(read: Read, game_id: str) -> dict[str, tuple[str, object]]:
    game = read(game_id, shipped.CONTENT / game_id)
    return {name: (caption, _trace(game, name)) for name, caption in game.captions.items()}


def _trace(game: RacingGame, scenario: str) -> object:
    verdict = run(game, game.scenarios[scenario])
    return verdict.start, verdict.frames
