"""The fixed words on a board."""

from __future__ import annotations

from generator.drawing.text import clean
from generator.loading.fixed_words import words_of
from generator.model.names import slug
from generator.model.wording import reworded
from generator.racing.game import RacingGame


class BoardLabels:
    """The fixed words under `board`, each on one line. One that has no label is named by its key."""

    def __init__(self, game: RacingGame) -> None:
        self.fixed = words_of(game, "board")
        self._rows = f"{game.kind.track.row}s"

    def __getitem__(self, key: str) -> str:
        key = self._rows if key == "rows" else key
        return one_line(self.fixed.get(key, key.replace("-", " ").capitalize()))

    def piece(self, name: str) -> str:
        """The name of a piece of the general set, such as "Straight 8"."""
        kind = name.rstrip("0123456789 ")
        return self[slug(kind)] + name.removeprefix(kind)


def one_line(text: str) -> str:
    return reworded(" ".join(clean(text).split()), text)
