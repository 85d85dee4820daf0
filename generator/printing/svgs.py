"""An SVG file for each component, board and tile."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from generator.drawing.shapes import Drawing
from generator.drawing.svg import to_svg
from generator.layout.text_errors import located_errors
from generator.printing.sections import Kit
from generator.printing.sides import sides
from generator.racing.board.board import board
from generator.racing.tiles.svgs import circuit_drawings


def write_svgs(kit: Kit, folder: Path) -> None:
    """The tiles are those of the kit's circuit, for the printer's paper."""
    with located_errors(f"{kit.game.title}'s SVGs"):
        for name, drawing in _drawings(kit):
            path = folder / f"{name}.svg"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(to_svg(drawing).encode("utf-8"))


def _drawings(kit: Kit) -> Iterator[tuple[str, Drawing]]:
    game, look, chosen = kit.game, kit.look, kit.circuit
    for part in kit.parts:
        yield from ((f"{part.id}/{name}", drawing) for name, drawing in sides(part).items())
    if not chosen:
        return
    for name, plan in game.plans.items():
        yield f"circuits/{name}", board(game, plan, game.circuits[name], look)
    tiles = circuit_drawings(game, game.plans[chosen], game.circuits[chosen], kit.printer, look, "tiles")
    yield from ((f"tiles/{name}", drawing) for name, drawing in tiles.items())
