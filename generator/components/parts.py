"""Everything that a game's players hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.art.theme import RenderOptions
from generator.components.context import PartContext
from generator.components.edition import Edition, resolve_edition
from generator.components.part import Part
from generator.drawing.language import in_language
from generator.games import kind_of
from generator.model.game import Game
from generator.model.problems import InputError

WHOLE_KIT = Edition()


def parts(game: Game, look: RenderOptions, edition: Edition = WHOLE_KIT) -> tuple[Part, ...]:
    return _made(PartContext(game, look, resolve_edition(game, edition)), kind_of(game).parts.makers(game))


def circuit_parts(game: Game, look: RenderOptions, edition: Edition, circuit: str) -> tuple[Part, ...]:
    """What goes with one circuit, besides its board."""
    return _made(
        PartContext(game, look, resolve_edition(game, edition), circuit), kind_of(game).parts.circuit_makers
    )


def _made(
    context: PartContext[Game], makers: Sequence[Callable[[PartContext[Game]], Part]]
) -> tuple[Part, ...]:
    made = []
    for make in makers:
        try:
            with in_language(context.game.language):
                made.append(make(context))
        except InputError as error:
            context.problems.extend(error.problems)
    if context.problems:
        raise InputError(context.problems)
    backless = context.edition.lean or not context.edition.card_backs
    return tuple(
        _fronts(part) if backless and part.kind == "cards" else part for part in made if part.components
    )


def _fronts(part: Part) -> Part:
    return replace(part, components=tuple(replace(card, back=None) for card in part.components))
