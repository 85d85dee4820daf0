"""The board cut into overlapping pages, or whole on one."""

from __future__ import annotations

from dataclasses import dataclass

from generator.art.motifs import kerb
from generator.art.theme import RenderOptions
from generator.drawing.bounds import Bounds, corners_of
from generator.drawing.shapes import Drawing, Page, Rect, Use, at
from generator.layout.drawn_once import drawn_once
from generator.layout.label_fitting import gathering_long_labels
from generator.loading.fixed_words import words_of
from generator.printing.assembly_map import Rule
from generator.printing.footer import Size, footer
from generator.printing.options import Printer, full_page
from generator.printing.tile_grid import Tile, fewest_tiles
from generator.printing.tile_pages import TiledBoard, tile_sizes, tiled_pages, window_of
from generator.racing.board.board import Artwork, artwork, board, road_boxes, shapes_of
from generator.racing.board.scene import Scene, scene_of
from generator.racing.board.sign_placement import furnish
from generator.racing.game import RacingGame
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile

POSTER_MARGIN = 12.0


@dataclass(frozen=True)
class Tiling:
    """A board and the tiles that it is cut into."""

    scene: Scene
    art: Artwork
    tiles: list[Tile]
    needed: list[Bounds]  # the road, the signs and the panels


@drawn_once
def tiling(scene: Scene, paper: Size) -> Tiling:
    steps = tile_sizes(paper)
    road, furnishing = list(road_boxes(scene)), furnish(scene)
    needed = road + [patch.bounds for patch in furnishing.patches]
    tiles = fewest_tiles(needed, steps, whole=furnishing.plate)
    # A sign or a panel is not worth a page, if it can stand somewhere else.
    for fewer in (fewest_tiles(boxes, steps) for boxes in (road, needed)):
        if len(fewer) <= len(tiles):
            snug = furnish(scene, [tile.ground for tile in fewer])
            if snug.is_as_good_as(furnishing):
                tiles, furnishing = fewer, snug
                break
    furnishing.ground.fence(corners_of(window_of(tile)) for tile in tiles)
    needed = road + [patch.bounds for patch in furnishing.patches]
    return Tiling(scene, artwork(scene, furnishing), tiles, needed)


@gathering_long_labels()
def tile_pages(
    game: RacingGame,
    plan: CircuitFile,
    circuit: Circuit,
    printer: Printer,
    look: RenderOptions,
    *,
    lean: bool = False,
) -> list[Page]:
    """The assembly map, and each tile that has something on it. `lean` has a line on each tile for a map."""
    upright, words = full_page(printer.paper, "a circuit's tiles"), words_of(game, "kit")
    tiled = tiling(scene_of(game, plan, circuit, look), upright)
    sheet = TiledBoard(
        circuit.name,
        kerb_rule(tiled.scene),
        tiled.tiles,
        tiled.needed,
        shapes_of(tiled.art.picture),
        tiled.art.within,
    )
    return tiled_pages(words, sheet, upright, lean=lean)


def kerb_rule(scene: Scene) -> Rule:
    return lambda width, height: kerb(width, height, not scene.palette.ground)


def poster_page(game: RacingGame, plan: CircuitFile, circuit: Circuit, look: RenderOptions) -> Page:
    """The whole board on a page of its own size."""
    whole, words = board(game, plan, circuit, look), words_of(game, "kit")
    paper = (whole.width + 2 * POSTER_MARGIN, whole.height + 2 * POSTER_MARGIN)
    shapes = (
        Use(whole, at(POSTER_MARGIN, POSTER_MARGIN)),
        *footer(words, paper, circuit.name, words["foot-tile"]),
    )
    trim = Rect(POSTER_MARGIN, POSTER_MARGIN, whole.width, whole.height)
    return Page(Drawing(*paper, shapes, circuit.name), (circuit.name,), trim)
