"""A circuit printed by itself: its tiles or pieces, and whatever its game prints for each circuit."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from generator.art.theme import RenderOptions
from generator.components.edition import Edition
from generator.drawing.shapes import Page
from generator.printing.imposition import impose
from generator.printing.options import Printer
from generator.racing.components.context import PartContext
from generator.racing.components.parts import make_parts
from generator.racing.design import KitDesign
from generator.racing.game import RacingGame
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.tiles.pages import tile_pages
from generator.racing.tiles.pieces import piece_pages


def circuit_pages(
    design: KitDesign[Any],
    game: RacingGame,
    plan: CircuitFile,
    circuit: Circuit,
    printer: Printer,
    look: RenderOptions,
    *,
    loose: bool,
) -> list[Page]:
    pages = list((piece_pages if loose else tile_pages)(game, plan, circuit, printer, look))
    # The circuit may come from a file of its own.
    game = replace(game, plans={circuit.id: plan}, circuits={circuit.id: circuit})
    context = PartContext(game, look, design.branding_of(game), Edition(rivals=0), circuit.id)
    for part in make_parts(context, design.circuit_makers):
        pages += impose([part], replace(printer, backs="none"), game.title).pages
    return pages
