"""Everything that a game's players hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.art.theme import Look
from generator.components.context import Workshop
from generator.components.edition import Edition, settled
from generator.components.part import Part
from generator.drawing.language import in_language
from generator.games import kind_of
from generator.model.game import Game
from generator.model.problems import InputError

WHOLE_KIT = Edition()


def parts(game: Game, look: Look, edition: Edition = WHOLE_KIT) -> tuple[Part, ...]:
    return _made(Workshop(game, look, settled(game, edition)), kind_of(game).parts.makers(game))


def circuit_parts(game: Game, look: Look, edition: Edition, circuit: str) -> tuple[Part, ...]:
    """What goes with one circuit, besides its board."""
    return _made(Workshop(game, look, settled(game, edition), circuit), kind_of(game).parts.circuit_makers)


def _made(shop: Workshop[Game], makers: Sequence[Callable[[Workshop[Game]], Part]]) -> tuple[Part, ...]:
    made = []
    for make in makers:
        try:
            with in_language(shop.game.language):
                made.append(make(shop))
        except InputError as error:
            shop.problems.extend(error.problems)
    if shop.problems:
        raise InputError(shop.problems)
    backless = shop.edition.lean or not shop.edition.card_backs
    return tuple(
        _fronts(part) if backless and part.kind == "cards" else part for part in made if part.components
    )


def _fronts(part: Part) -> Part:
    return replace(part, components=tuple(replace(card, back=None) for card in part.components))
