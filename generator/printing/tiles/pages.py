"""The board cut into overlapping pages, or whole on one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from generator.components.board.pen import between, caption, lines
from generator.components.board.scene import bounds_of, corners_of, overlap
from generator.components.board.whole import Artwork, artwork, board
from generator.components.look import INK, PAPER, SMALLEST_TYPE, Look
from generator.drawing.shapes import Circle, Drawing, Group, Page, Point, Rect, Shape, Style, Use, at
from generator.drawing.text import width
from generator.model.circuit import Circuit
from generator.model.game import Game
from generator.model.plan import Plan
from generator.printing.furniture import FOOTER, Size, footer
from generator.printing.options import PAPERS, UNPRINTED_EDGE, Printer
from generator.printing.tiles.grid import Tile, fewest_tiles
from generator.printing.tiles.guide import NOTE, guide_page

OVERLAP = 4.0  # how far each tile's picture runs past its seams
TARGET = 1.8  # the radius of an alignment mark
POSTER_MARGIN = 12.0

_STEPS = (
    "Print at 100% (not 'fit to page'), and check the ruler at the foot of a tile.",
    "Cut each tile along the dashed line on its left and top edges, wherever it names a neighbour there.",
    "Start with tile 1. Lay each cut edge on its neighbour's dashed line, so that the round marks are whole, "
    "and glue or tape it.",
)
# Each side of a tile: the way to its neighbour, and its two ends as corners of the tile.
_SIDES = (((0, -1), 0, 1), ((1, 0), 1, 2), ((0, 1), 3, 2), ((-1, 0), 0, 3))


def printable(paper: Size) -> Size:
    """The part of a sheet that a home printer reaches, less the footer."""
    return paper[0] - 2 * UNPRINTED_EDGE, paper[1] - 2 * UNPRINTED_EDGE - FOOTER - 0.5


def tile_pages(game: Game | None, plan: Plan, circuit: Circuit, printer: Printer, look: Look) -> list[Page]:
    """The assembly map, and then each tile that has something on it."""
    art, upright = artwork(game, plan, circuit, look), PAPERS[printer.paper]
    papers = (upright, (upright[1], upright[0]))
    steps = [(across - 2 * OVERLAP, down - 2 * OVERLAP) for across, down in map(printable, papers)]
    tiles = fewest_tiles(art.needed, steps)
    paper = papers[tiles[0].ground.width > tiles[0].ground.height]
    numbers = {(tile.column, tile.row): number for number, tile in enumerate(tiles, 1)}
    outlines = [corners_of(tile.ground) for tile in tiles]
    parts = [(outline, between(outline[0], outline[2], 0.5)) for outline in outlines]
    size = bounds_of(point for box in art.needed for point in corners_of(box))
    summary = (
        f"{len(tiles)} tiles. The circuit needs {size.width / 10:.0f} by {size.height / 10:.0f} cm of table."
    )
    guide = guide_page(art.scene, upright, summary, parts, _STEPS)
    return [guide, *(_tile_page(art, tile, numbers, paper) for tile in tiles)]


def _tile_page(art: Artwork, tile: Tile, numbers: Mapping[tuple[int, int], int], paper: Size) -> Page:
    name, number = art.scene.circuit.name, numbers[tile.column, tile.row]
    window = bounds_of(corners_of(tile.ground), OVERLAP)
    picture = Group(
        (*art.within(window), *_seams(art, tile, numbers)),
        at(UNPRINTED_EDGE - window.left, UNPRINTED_EDGE - window.top),
        clip=Rect(window.left, window.top, window.width, window.height),
    )
    title = f"{name}: tile {number} of {len(numbers)}"
    return Page(Drawing(*paper, (picture, *footer(paper, title, NOTE)), title), (name, f"Tile {number}"))


def _seams(art: Artwork, tile: Tile, numbers: Mapping[tuple[int, int], int]) -> Iterator[Shape]:
    """Along each edge that meets another tile: the line to cut, two marks to align, and that tile's number."""
    corners = corners_of(tile.ground)
    for (x, y), first, last in _SIDES:
        if neighbour := numbers.get((tile.column + x, tile.row + y)):
            start, end = corners[first], corners[last]
            yield from lines([(start, end)], Style(None, PAPER, 0.15))
            yield from lines([(start, end)], Style(None, INK, 0.15, dash=(2, 2)))
            for centre in _targets(art, start, end):
                yield from _target(centre)
            middle = between(start, end, 0.5)
            centre = (middle[0] + x * (OVERLAP - 1.6), middle[1] + y * (OVERLAP - 1.6))
            yield Group(
                _tag(f"Tile {numbers[tile.column, tile.row]} joins {neighbour}"), at(*centre, 1, 90 * x)
            )


def _targets(art: Artwork, start: Point, end: Point) -> Iterator[Point]:
    """A place toward each end of a seam, off the road if there is one."""
    for near, far in ((start, end), (end, start)):
        spots = [between(near, far, n / 25) for n in range(1, 11)]
        clear = (s for s in spots if not any(overlap(bounds_of([s], TARGET), box) for box in art.needed))
        yield next(clear, spots[0])


def _target(centre: Point) -> Iterator[Shape]:
    x, y = centre
    yield Circle(x, y, TARGET, Style(PAPER, INK, 0.2))
    reach = TARGET * 0.707
    yield from lines(
        [((x - reach, y - n), (x + reach, y + n)) for n in (reach, -reach)], Style(None, INK, 0.2)
    )


def _tag(text: str) -> tuple[Shape, ...]:
    length = width(text, "condensed", SMALLEST_TYPE) + 4
    return Rect(-length / 2, -1.6, length, 3.2, Style(PAPER)), caption((0, 0), text, SMALLEST_TYPE, INK)


def poster_page(game: Game | None, plan: Plan, circuit: Circuit, look: Look) -> Page:
    """The whole board on a page of its own size."""
    whole = board(game, plan, circuit, look)
    paper = (whole.width + 2 * POSTER_MARGIN, whole.height + 2 * POSTER_MARGIN)
    shapes = (Use(whole, at(POSTER_MARGIN, POSTER_MARGIN)), *footer(paper, circuit.name, NOTE))
    trim = Rect(POSTER_MARGIN, POSTER_MARGIN, whole.width, whole.height)
    return Page(Drawing(*paper, shapes, circuit.name), (circuit.name,), trim)
