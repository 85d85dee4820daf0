"""Ties a game's texts to their worked examples. A variant may have lost some, and can be built without."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from generator.loading.known_ids import KnownIds, MisreadError
from generator.model.game import with_texts
from generator.model.problems import Problem
from generator.model.rules import Text
from generator.racing.game import RacingGame

G = TypeVar("G", bound=RacingGame)


def with_examples(game: G, written: Iterable[str]) -> G:
    """`written` has the ids of all its scenarios, those that could not be read and were set aside too."""
    scope = KnownIds()
    scope.declare("scenario", written)
    missing: list[Problem] = []

    def tied(text: Text) -> Text:
        if not text.example:
            return text
        try:
            name = scope.resolve("scenario", text.example)
        except MisreadError as error:
            missing.append(Problem(text.origin, f"example: {error.cause}", error.fix))
            name = ""
        return replace(text, example=name if name in game.scenarios else "")

    game = with_texts(game, tied)
    if len(missing) > 1 and not game.scenarios:
        cause = f"{game.title} has no scenarios, and {len(missing)} of its texts name one as their example"
        missing = [
            Problem(missing[0].origin, cause, "copy its `scenarios` folder from a new `pitboard init`")
        ]
    return replace(game, set_aside=(*game.set_aside, *missing))
