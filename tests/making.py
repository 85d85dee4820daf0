"""Kits, parts and circuits as the commands make them."""

from dataclasses import replace

from generator.art.theme import RenderOptions
from generator.components.edition import WHOLE_KIT
from generator.games.registry import kind_named, track_styles
from generator.printing.options import Printer
from generator.racing.loading.circuits import load_circuit


def kit_of(game, look=None, edition=WHOLE_KIT, *, printer=None, board=None, examples=None):
    """`examples` are the verdicts that its booklet may show; by default, none."""
    if hasattr(game, "verdicts"):
        game = replace(game, verdicts=examples or {})
    return kind_named(game.id).kit(game, printer or Printer(), look or RenderOptions(), edition, board)


def parts(game, look, edition=WHOLE_KIT):
    return kit_of(game, look, edition).like(board="").parts


def read_circuit(path):
    return load_circuit(path, track_styles())
