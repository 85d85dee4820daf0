"""A circuit printed by itself: its tiles or pieces, and whatever its game prints for each circuit."""

from __future__ import annotations

from dataclasses import replace

from generator.art.theme import RenderOptions
from generator.components.edition import Edition
from generator.components.parts import circuit_parts
from generator.drawing.shapes import Page
from generator.model.game import Game
from generator.printing.imposition import impose
from generator.printing.options import Printer
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.tiles.pages import tile_pages
from generator.racing.tiles.pieces import piece_pages


def circuit_pages(
    game: Game, plan: CircuitFile, circuit: Circuit, printer: Printer, look: RenderOptions, *, loose: bool
) -> list[Page]:
    pages = list((piece_pages if loose else tile_pages)(game, plan, circuit, printer, look))
    # The circuit may come from a file of its own.
    game = replace(game, plans={circuit.id: plan}, circuits={circuit.id: circuit})
    for part in circuit_parts(game, look, Edition(), circuit.id):
        pages += impose([part], replace(printer, backs="none"), game.title).pages
    return pages
