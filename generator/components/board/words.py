"""The fixed words on a board."""

from __future__ import annotations

from generator.components.labels import Labels
from generator.model.game import Game

# A circuit file can be drawn with no content at hand, so each word has an English default.
_ENGLISH = {
    "apron": "Apron",
    "pit": "Pit",
    "engine": "Engine",
    "tyres": "Tyres",
    "brakes": "Brakes",
    "arrow": "Arrow",
    "line": "Start / Finish",
    "second-line": "Second start",
    "restart": "Restart",
    "crossover": "Crossover",
    "lap": "Lap",
    "laps": "Laps",
    "rows": "Rows",
    "sectors": "Sectors",
    "arrow-limit": "Limit on the arrow",
    "water": "Water",
    "barrier": "Barrier",
    "limit": "Limit in mph",
    "fork": "Way on at a fork",
    "restart-lane": "Restart lane",
    "piece": "Piece",
    "grid": "Grid place",
}


def words_of(game: Game | None) -> dict[str, str]:
    """Each word, or the game's label `board-<word>` in its place."""
    own = {key: Labels(game)[f"board-{key}"] for key in _ENGLISH if game and f"board-{key}" in game.labels}
    return _ENGLISH | own
