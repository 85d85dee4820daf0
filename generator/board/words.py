"""The fixed words on a board."""

from __future__ import annotations

from generator.components.labels import Labels
from generator.drawing.text import clean
from generator.model.game import Game


class Words:
    """A game's labels that start with `board-`, each on one line."""

    def __init__(self, game: Game) -> None:
        self._labels = Labels(game)

    def __getitem__(self, key: str) -> str:
        return one_line(self._labels[f"board-{key}"])


def one_line(text: str) -> str:
    return " ".join(clean(text).split())
