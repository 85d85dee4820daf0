"""The fixed words on a board."""

from __future__ import annotations

from generator.drawing.text import clean
from generator.games import kind_of
from generator.model.game import Game


class BoardLabels:
    """A game's labels that start with `board-`, each on one line. One that it lacks is named by its key."""

    def __init__(self, game: Game) -> None:
        self._labels = game.labels
        self._usual = {"line": "Start / Finish", "rows": f"{kind_of(game).track.row}s"}

    def __getitem__(self, key: str) -> str:
        label = self._labels.get(f"board-{key}")
        return one_line(label.text) if label else self._usual.get(key, key.replace("-", " ").capitalize())


def one_line(text: str) -> str:
    return " ".join(clean(text).split())
