"""A board that is larger than the paper, as a map and overlapping tiles to tape together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.art.pen import between, caption, lines
from generator.art.theme import INK, PAPER, SMALLEST_TYPE
from generator.drawing.bounds import Bounds, bounds_of, corners_of, middle_of, overlap
from generator.drawing.shapes import Circle, Drawing, Group, Page, Point, Rect, Shape, Style, at
from generator.drawing.text import Setting, width
from generator.layout.label_fitting import label_line
from generator.loading.fixed_words import FixedWords
from generator.printing.assembly_map import AssemblyGuide, Rule, guide_page
from generator.printing.footer import FOOTER, Size, footer
from generator.printing.options import UNPRINTED_EDGE
from generator.printing.tile_grid import Tile

OVERLAP = 4.0  # how far each tile's picture runs past its seams; enough for any bleed at the board's edge
TARGET = 1.8  # the radius of an alignment mark
_LONGEST_TAG = 80.0

_STEPS = ("tiles-print", "tiles-cut", "tiles-lay")
# Each side of a tile: the way to its neighbour, and its two ends as corners of the tile.
_SIDES = (((0, -1), 0, 1), ((1, 0), 1, 2), ((0, 1), 3, 2), ((-1, 0), 0, 3))


def printable(paper: Size) -> Size:
    """The part of a sheet that a home printer reaches, less the footer."""
    return paper[0] - 2 * UNPRINTED_EDGE, paper[1] - 2 * UNPRINTED_EDGE - FOOTER - 0.5


@dataclass(frozen=True)
class TiledBoard:
    name: str
    rule: Rule
    tiles: Sequence[Tile]
    needed: Sequence[Bounds]  # what is played on, which the marks keep off if they can
    picture: tuple[Shape, ...]  # all of it, for the map
    within: Callable[[Bounds], Iterable[Shape]]  # what shows in a window


def tile_sizes(paper: Size) -> list[Size]:
    """From seam to seam, on upright paper and on paper turned."""
    return [(x - 2 * OVERLAP, y - 2 * OVERLAP) for x, y in map(printable, (paper, _on_its_side(paper)))]


def _on_its_side(paper: Size) -> Size:
    return paper[1], paper[0]


def window_of(tile: Tile) -> Bounds:
    return bounds_of(corners_of(tile.ground), OVERLAP)


def tiled_pages(words: FixedWords, tiled: TiledBoard, upright: Size, *, lean: bool = False) -> list[Page]:
    """The assembly map, and then each tile. `lean` has a line on each tile in place of the map."""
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
    guide = AssemblyGuide(tiled.name, tiled.rule, summary, tiled.picture, parts, _STEPS)
    return [guide_page(words, upright, guide), *pages]


def _tile_page(
    words: FixedWords,
    tiled: TiledBoard,
    tile: Tile,
    numbers: Mapping[tuple[int, int], int],
    paper: Size,
    note: str,
) -> Page:
    name, number, window = tiled.name, numbers[tile.column, tile.row], window_of(tile)
    picture = Group(
        (*tiled.within(window), *_seams(words, tiled, tile, numbers)),
        at(UNPRINTED_EDGE - window.left, UNPRINTED_EDGE - window.top),
        clip=Rect(window.left, window.top, window.width, window.height),
    )
    title = words("tile-of", name=name, number=number, total=len(numbers))
    return Page(
        Drawing(*paper, (picture, *footer(words, paper, title, note)), title),
        (name, words("tile", number=number)),
    )


def _seams(
    words: FixedWords, tiled: TiledBoard, tile: Tile, numbers: Mapping[tuple[int, int], int]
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
