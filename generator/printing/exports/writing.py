"""Writing a game's export."""

from __future__ import annotations

from pathlib import Path

from generator.board.board import board
from generator.layout.text_errors import blaming
from generator.printing.exports.services import SERVICES, write_card_images
from generator.printing.exports.shop import one_up_pages
from generator.printing.exports.tabletop import write_table
from generator.printing.sections import Kit
from generator.printing.tiles.pages import poster_page


def write_export(kit: Kit, target: str, folder: Path, url: str) -> str:
    """Write it, and say what to do with it. `url` is where a virtual table will find the folder."""
    game = kit.game
    track = (game, game.plans[kit.circuit], game.circuits[kit.circuit], kit.look)
    with blaming(f"the export to {target}"):
        if target in SERVICES:
            write_card_images(SERVICES[target], kit.parts, folder)
            return "Upload each deck's images; copies.csv has the counts. Print the other parts at home."
        if target == "print-shop":
            for part in kit.parts:
                pages = list(one_up_pages(part, kit.printer.bleed))
                (folder / f"{part.id}.pdf").write_bytes(kit.pdf(part.title, pages))
            (folder / "board.pdf").write_bytes(kit.pdf("Board", [poster_page(*track)]))
            return "Each PDF has a page for each side of each piece, with bleed and a TrimBox."
        write_table(game.title, kit.parts, board(*track), folder / f"{game.id}.json", url)
        return f"Copy {game.id}.json to Tabletop Simulator's 'Saves/Saved Objects' folder."
