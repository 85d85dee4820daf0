"""The places that a game can be exported to."""

from __future__ import annotations

from generator.model.names import fold, suggest
from generator.model.problems import input_error

# Each target, and the other names that it answers to.
TARGETS = {
    "tabletop-simulator": ("tts",),
    "game-crafter": ("tgc", "the-game-crafter"),
    "makeplayingcards": ("mpc",),
    "print-shop": ("one-up", "pdf"),
}
_WHOLE_GAME = ("tabletop-simulator", "print-shop")  # the others take only cards
# The targets on which each of these options has an effect.
TARGETS_OF = {
    "bleed": ("print-shop",),
    "url": ("tabletop-simulator",),
    "paper": _WHOLE_GAME,
    "circuit": _WHOLE_GAME,
}


def target_named(name: str) -> str:
    for target, aliases in TARGETS.items():
        if fold(name) in map(fold, (target, *aliases)):
            return target
    raise input_error(f"--to: unknown target '{name}'", suggest(name, TARGETS))
