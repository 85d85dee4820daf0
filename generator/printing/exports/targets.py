"""The places that a game can be exported to."""

from __future__ import annotations

from collections.abc import Mapping

from generator.model.names import fold, suggest
from generator.model.problems import input_error

# Each target, and the other names that it answers to.
TARGETS = {
    "tabletop-simulator": ("tts",),
    "game-crafter": ("tgc", "the-game-crafter"),
    "makeplayingcards": ("mpc",),
    "print-shop": ("one-up", "pdf"),
    "pictures": ("png", "images"),
}
USUAL_DPI, LEAST_DPI, MOST_DPI = 300, 30, 1200
_WHOLE_GAME = ("tabletop-simulator", "print-shop")  # with the board and the rulebook
# The targets on which each of these options has an effect.
TARGETS_OF = {
    "bleed": ("print-shop",),
    "url": ("tabletop-simulator",),
    "dpi": ("pictures",),
    "paper": _WHOLE_GAME,
    "circuit": _WHOLE_GAME,
}
# The same for a spreadsheet, which has no rulebook.
DECK_TARGETS_OF = TARGETS_OF | {"paper": (), "ink": tuple(TARGETS), "labels": ("pictures",)}


def target_named(name: str) -> str:
    for target, aliases in TARGETS.items():
        if fold(name) in map(fold, (target, *aliases)):
            return target
    raise input_error(f"--to: unknown target '{name}'", suggest(name, TARGETS))


def refuse_idle(target: str, given: Mapping[str, object], targets_of: Mapping[str, tuple[str, ...]]) -> None:
    """An option that was given must have an effect on the target."""
    for flag, value in given.items():
        if value is not None and target not in targets_of.get(flag, ()):
            raise input_error(f"--{flag.replace('_', '-')} does not apply to {target}", "leave it out")
