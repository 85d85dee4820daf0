"""Writing a game's export."""

from __future__ import annotations

from pathlib import Path

from generator.layout.text_errors import located_errors
from generator.printing.exports.pictures import write_pictures
from generator.printing.exports.saved_game import write_saved_game
from generator.printing.exports.services import SERVICES, write_card_images
from generator.printing.exports.shop import shop_files
from generator.printing.exports.tabletop import write_table
from generator.printing.exports.tabletop_piles import board_among
from generator.printing.exports.targets import USUAL_DPI
from generator.printing.sections import Kit

_PLAY_AREA = 700.0  # mm left clear across the middle of a table that has no board


def write_export(kit: Kit, target: str, folder: Path, url: str, dpi: int | None = None) -> str:
    """Write it, and say what to do with it. `url` is where a virtual table will find the folder."""
    with located_errors(f"the export to {target}"):
        if target == "pictures":
            write_pictures(kit, folder, dpi or USUAL_DPI)
            return "proof.png shows every design, and copies.csv has the counts."
        if target in SERVICES:
            write_card_images(SERVICES[target], kit.parts, folder)
            rest = "" if all(part.kind.is_deck for part in kit.parts) else " Print the other parts at home."
            return f"Upload each deck's images; copies.csv has the counts.{rest}"
        if target == "print-shop":
            for name, title, pages in shop_files(kit):
                (folder / f"{name}.pdf").write_bytes(kit.pdf(title, pages))
            return "Each PDF has a page for each side of each piece, with bleed and a TrimBox."
        return _write_tabletop(kit, folder, url)


def _write_tabletop(kit: Kit, folder: Path, url: str) -> str:
    game, board = kit.game, kit.whole_board()
    picture = board.picture if board else None
    own = (
        None
        if board
        else board_among([part for part in kit.parts if part.id in {each.id for each in game.parts}])
    )
    things = write_table(game.title, kit.parts, picture or own, folder / f"{game.id}.json", url)
    picture = own.components[0].front if own else picture
    size = (picture.width, picture.height) if picture else (_PLAY_AREA, 0)
    write_saved_game(kit, things, size, board, folder / f"{game.id}-table.json")
    return (
        f"Copy {game.id}-table.json to Tabletop Simulator's 'Saves' folder, and load it to play.\n"
        f"To add the parts to a table of your own, copy {game.id}.json to 'Saves/Saved Objects'."
    )
