"""The board cut into overlapping pages, or whole on one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.art.pen import between, caption, lines
from generator.art.theme import INK, PAPER, SMALLEST_TYPE, RenderOptions
from generator.drawing.shapes import Circle, Drawing, Group, Page, Point, Rect, Shape, Style, Use, at
from generator.drawing.text import Setting, width
from generator.layout.label_fitting import gathering_long_labels, label_line
from generator.loading.fixed_words import FixedWords, words_of
from generator.printing.footer import FOOTER, Size, footer
from generator.printing.options import PAPERS, UNPRINTED_EDGE, Printer
from generator.racing.board.board import Artwork, artwork, board, road_boxes, shapes_of
from generator.racing.board.scene import Scene, bounds_of, corners_of, middle_of, overlap, scene_of
from generator.racing.board.sign_placement import furnish
from generator.racing.game import RacingGame
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.tiles.grid import Tile, fewest_tiles
from generator.racing.tiles.guide import AssemblyGuide, guide_page
from generator.racing.track.layout import Bounds

OVERLAP = 4.0  # how far each tile's picture runs past its seams; enough for a kerb at the board's edge
TARGET = 1.8  # the radius of an alignment mark
POSTER_MARGIN = 12.0
_LONGEST_TAG = 80.0

_STEPS = ("tiles-print", "tiles-cut", "tiles-lay")
# Each side of a tile: the way to its neighbour, and its two ends as corners of the tile.
_SIDES = (((0, -1), 0, 1), ((1, 0), 1, 2), ((0, 1), 3, 2), ((-1, 0), 0, 3))


def printable(paper: Size) -> Size:
    """The part of a sheet that a home printer reaches, less the footer."""
    return paper[0] - 2 * UNPRINTED_EDGE, paper[1] - 2 * UNPRINTED_EDGE - FOOTER - 0.5


@dataclass(frozen=True)
class Tiling:
    """A board and the tiles that it is cut into."""

    scene: Scene
    art: Artwork
    tiles: list[Tile]
    needed: list[Bounds]  # the road, the signs and the panels


def tiling(scene: Scene, paper: Size) -> Tiling:
    steps = [(x - 2 * OVERLAP, y - 2 * OVERLAP) for x, y in map(printable, (paper, _on_its_side(paper)))]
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
    furnishing.ground.fence(corners_of(_window(tile)) for tile in tiles)
    needed = road + [patch.bounds for patch in furnishing.patches]
    return Tiling(scene, artwork(scene, furnishing), tiles, needed)


def _on_its_side(paper: Size) -> Size:
    return paper[1], paper[0]


def _window(tile: Tile) -> Bounds:
    return bounds_of(corners_of(tile.ground), OVERLAP)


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
    upright, words = PAPERS[printer.paper], words_of(game, "kit")
    tiled = tiling(scene_of(game, plan, circuit, look), upright)
    tiles = tiled.tiles
    paper = _on_its_side(upright) if tiles[0].ground.width > tiles[0].ground.height else upright
    numbers = {(tile.column, tile.row): number for number, tile in enumerate(tiles, 1)}
    note = words["foot-lean-tile" if lean else "foot-tile"]
    pages = [_tile_page(words, tiled, tile, numbers, paper, note) for tile in tiles]
    if lean:
        return pages
    size = bounds_of(point for box in tiled.needed for point in corners_of(box))
    summary = words(
        "tiles-summary", count=len(tiles), width=round(size.width / 10), height=round(size.height / 10)
    )
    parts = [(corners_of(tile.ground), middle_of(tile.ground)) for tile in tiles]
    guide = AssemblyGuide(summary, shapes_of(tiled.art.picture), parts, _STEPS)
    return [guide_page(words, tiled.scene, upright, guide), *pages]


def _tile_page(
    words: FixedWords,
    tiled: Tiling,
    tile: Tile,
    numbers: Mapping[tuple[int, int], int],
    paper: Size,
    note: str,
) -> Page:
    name, number, window = tiled.scene.circuit.name, numbers[tile.column, tile.row], _window(tile)
    picture = Group(
        (*tiled.art.within(window), *_seams(words, tiled, tile, numbers)),
        at(UNPRINTED_EDGE - window.left, UNPRINTED_EDGE - window.top),
        clip=Rect(window.left, window.top, window.width, window.height),
    )
    title = words("tile-of", name=name, number=number, total=len(numbers))
    return Page(
        Drawing(*paper, (picture, *footer(words, paper, title, note)), title),
        (name, words("tile", number=number)),
    )


def _seams(
    words: FixedWords, tiled: Tiling, tile: Tile, numbers: Mapping[tuple[int, int], int]
) -> Iterator[Shape]:
    """On each edge that meets another tile: the line to cut, two marks to align, and that tile's number."""
    corners = corners_of(tile.ground)
    for (x, y), first, last in _SIDES:
        if neighbour := numbers.get((tile.column + x, tile.row + y)):
            start, end = corners[first], corners[last]
            yield from lines([(start, end)], Style(None, PAPER, 0.15))
            yield from lines([(start, end)], Style(None, INK, 0.15, dash=(2, 2)))
            for centre in _targets(tiled.needed, start, end):
                yield from _target(centre)
            middle = between(start, end, 0.5)
            centre = (middle[0] + x * (OVERLAP - 1.6), middle[1] + y * (OVERLAP - 1.6))
            text = words("tile-joins", number=numbers[tile.column, tile.row], other=neighbour)
            yield Group(_tag(text), at(*centre, 1, 90 * x))


def _targets(needed: Sequence[Bounds], start: Point, end: Point) -> Iterator[Point]:
    """A place toward each end of a seam, off the road if there is one."""
    for near, far in ((start, end), (end, start)):
        spots = [bounds_of([between(near, far, n / 25)], TARGET + 3) for n in range(1, 11)]
        clear = (spot for spot in spots if not any(overlap(spot, box) for box in needed))
        yield middle_of(next(clear, spots[0]))


def _target(centre: Point) -> Iterator[Shape]:
    x, y = centre
    yield Circle(x, y, TARGET, Style(PAPER, INK, 0.2))
    reach = TARGET * 0.707
    yield from lines(
        [((x - reach, y - n), (x + reach, y + n)) for n in (reach, -reach)], Style(None, INK, 0.2)
    )


def _tag(text: str) -> tuple[Shape, ...]:
    text = label_line(0, 0, text, Setting(size=SMALLEST_TYPE, font="condensed"), _LONGEST_TAG).text
    length = width(text, "condensed", SMALLEST_TYPE) + 4
    return Rect(-length / 2, -1.6, length, 3.2, Style(PAPER)), caption((0, 0), text, SMALLEST_TYPE, INK)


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
