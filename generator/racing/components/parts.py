"""Everything that a racing game's players hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from generator.components.part import Part
from generator.drawing.language import in_language
from generator.gathering import gathered
from generator.layout.drawn_once import drawn_once_by
from generator.model.problems import InputError
from generator.racing.components.context import PartContext
from generator.racing.game import RacingGame

G = TypeVar("G", bound=RacingGame)


def make_parts(
    context: PartContext[G], makers: Sequence[Callable[[PartContext[G]], Part]]
) -> tuple[Part, ...]:
    made = []
    for make in makers:
        with gathered(context.problems), in_language(context.game.language):
            made.append(make(context))
    if context.problems:
        raise InputError(context.problems)
    return tuple(part for part in made if part.components)


def in_every_edition(make: Callable[[PartContext[G]], Part]) -> Callable[[PartContext[G]], Part]:
    """For a part that is the same whoever plays, so that a build need draw it only once."""
    return lambda context: drawn_once_by((make, context.game, context.look), partial(make, context))
