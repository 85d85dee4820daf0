"""The fixed words on a game's components."""

from __future__ import annotations

from types import SimpleNamespace

from generator.model.game import Game
from generator.model.label import Label
from generator.model.problems import Origin, input_error


class Labels:
    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, key: str) -> str:
        return self.find(key).text

    def find(self, key: str) -> Label:
        """The label with its line, for an error to point at."""
        labels = self._game.labels
        if key not in labels:
            file = next((label.origin.file for label in labels.values()), f"{self._game.id}/labels.yaml")
            raise input_error(f"the label '{key}' is missing", "add it under `labels`", Origin(file))
        return labels[key]


class LabelNames(SimpleNamespace):
    """All the labels as a layout names them: `label.pit_exit`."""

    def __init__(self, game: Game) -> None:
        super().__init__(**{key.replace("-", "_"): label.text for key, label in game.labels.items()})
