"""Each tile or piece as a drawing of its own, by the stem of its file's name."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from generator.art.theme import RenderOptions
from generator.drawing.shapes import Drawing
from generator.model.names import slug
from generator.printing.options import Printer
from generator.racing.board.piece import TrackPiece
from generator.racing.board.scene import scene_of
from generator.racing.game import RacingGame
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.tiles.pages import tile_pages
from generator.racing.tiles.pieces import best_cuts, circuit_pieces, general_pieces


def circuit_drawings(
    game: RacingGame,
    plan: CircuitFile,
    circuit: Circuit,
    printer: Printer,
    look: RenderOptions,
    layout: Literal["tiles", "pieces"] = "tiles",
) -> dict[str, Drawing]:
    if layout == "pieces":
        scene = scene_of(game, plan, circuit, look)
        return _named(circuit_pieces(scene, best_cuts(scene, printer), printer))
    guide, *tiles = tile_pages(game, plan, circuit, printer, look)
    return {"map": guide.drawing} | {f"tile-{number}": page.drawing for number, page in enumerate(tiles, 1)}


def general_set_drawings(game: RacingGame, printer: Printer, look: RenderOptions) -> dict[str, Drawing]:
    return _named(general_pieces(game, printer, look))


def _named(pieces: Iterable[TrackPiece]) -> dict[str, Drawing]:
    return {slug(piece.drawing.title): piece.drawing for piece in pieces}
