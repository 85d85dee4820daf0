"""An SVG file for each component, board and tile."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from generator.components.board.whole import board
from generator.components.look import Look
from generator.components.parts import parts
from generator.drawing.shapes import Drawing
from generator.drawing.svg import to_svg
from generator.model.game import Game
from generator.printing.options import Printer
from generator.printing.sections import naming
from generator.printing.sides import sides
from generator.printing.tiles.svgs import circuit_drawings


def write_svgs(game: Game, look: Look, folder: Path, printer: Printer) -> None:
    """The tiles are those of the kit's circuit, for the printer's paper."""
    with naming(f"{game.title}'s SVGs"):
        for name, drawing in _drawings(game, look, printer):
            path = folder / f"{name}.svg"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(to_svg(drawing).encode("utf-8"))


def _drawings(game: Game, look: Look, printer: Printer) -> Iterator[tuple[str, Drawing]]:
    for part in parts(game, look):
        yield from ((f"{part.id}/{name}", drawing) for name, drawing in sides(part).items())
    for name, plan in game.plans.items():
        yield f"circuits/{name}", board(game, plan, game.circuits[name], look)
    chosen = game.kit_circuit
    tiles = circuit_drawings(game, game.plans[chosen], game.circuits[chosen], printer, look, layout="tiles")
    yield from ((f"tiles/{name}", drawing) for name, drawing in tiles.items())
