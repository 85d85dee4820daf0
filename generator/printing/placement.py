"""Where pieces lie on a sheet of paper. Pure arithmetic: nothing here draws, and nothing is ever scaled.

Pieces of one size make a block, which is a grid, and blocks lie one below another. So every cut is straight
and runs right across what is left of the sheet. Only hexes differ: their rows nest.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import hypot, prod

from generator.drawing.shapes import Rect
from generator.printing.footer import FOOTER, Edge, Size
from generator.printing.options import UNPRINTED_EDGE

MARK_ROOM = 1.25  # the least that must print outside the outer cuts, for their marks
BLOCK_GAP = 7.0  # between one block's outer cut and the next one's, besides bleed
FOLD_GAP = 2.0  # on each side of the fold
BLEEDS = (3.0, 2.5, 2.0, 1.5, 1.0)  # tried in turn when none is asked for
SPARSE = 1 / 3  # a sheet that is less full than this takes some pieces from the one before
_SLACK = 1e-6


@dataclass(frozen=True)
class Batch:
    """So many pieces of one size, with this much bleed round each."""

    size: Size
    count: int
    bleed: float = 0
    nests: bool = False  # they are hexes, points up, and every second row lies in the notches of the last

    @property
    def inset(self) -> float:
        return max(self.bleed, MARK_ROOM)

    @property
    def pitch(self) -> Size:
        return self.size[0] + 2 * self.bleed, self.size[1] + 2 * self.bleed - self.overlap

    @property
    def overlap(self) -> float:
        """How far nested rows close up, to leave twice the bleed between their slanting sides."""
        if not self.nests:
            return 0
        point, half = self.size[1] / 4, self.size[0] / 2
        return point + 2 * self.bleed - self.bleed * (2 * hypot(point, half) - point) / half

    def is_ragged(self, width: float) -> bool:
        """Whether every second row has room for one piece fewer."""
        return self.nests and self.grid(width - self.pitch[0] / 2, 0)[0] < self.grid(width, 0)[0]

    def room(self, width: float, height: float) -> int:
        columns, rows = self.grid(width, height)
        return columns * rows - rows // 2 * self.is_ragged(width)

    def grid(self, width: float, height: float) -> tuple[int, int]:
        """The columns and rows that fit."""
        spare = 2 * (self.bleed - self.inset) + _SLACK
        rows = int((height + spare - self.overlap) / self.pitch[1])
        return max(int((width + spare) / self.pitch[0]), 0), max(rows, 0)


@dataclass(frozen=True)
class PrintArea:
    """One way to use the paper."""

    page: Size
    footer: Edge
    area: Rect  # where fronts may lie
    folded: bool = False

    def capacity(self, batch: Batch) -> int:
        return batch.room(self.area.width, self.area.height)


@dataclass(frozen=True)
class Block:
    batch: int  # which of the batches
    first: int  # which of its pieces is at the top left
    pieces: Batch  # those that are here
    columns: int
    x: float = 0
    y: float = 0
    ragged: bool = False  # every second row has one piece fewer

    def _place(self, number: int) -> tuple[int, float]:
        """A piece's row and column."""
        pairs, column = divmod(number, 2 * self.columns - self.ragged)
        if column < self.columns:
            return 2 * pairs, column
        return 2 * pairs + 1, column - self.columns + self.pieces.nests / 2

    @property
    def rows(self) -> int:
        return self._place(self.pieces.count - 1)[0] + 1

    @property
    def width(self) -> float:
        shifted = self.pieces.nests and not self.ragged
        return (self.columns + shifted / 2) * self.pieces.pitch[0] - 2 * self.pieces.bleed

    @property
    def height(self) -> float:
        return self.rows * self.pieces.pitch[1] - 2 * self.pieces.bleed + self.pieces.overlap

    def slots(self) -> Iterator[Rect]:
        """Each piece's cut line, in reading order."""
        across, down = self.pieces.pitch
        for number in range(self.pieces.count):
            row, column = self._place(number)
            yield Rect(self.x + column * across, self.y + row * down, *self.pieces.size)


@dataclass(frozen=True)
class PlacedSheet:
    frame: PrintArea
    blocks: tuple[Block, ...]

    @property
    def covered(self) -> int:
        """By its pieces, in square millimetres."""
        return round(sum(block.pieces.count * prod(block.pieces.size) for block in self.blocks))


def frames(paper: Size, *, folded: bool) -> list[PrintArea]:
    """The ways to use the paper, the plainest first."""
    edge = UNPRINTED_EDGE
    found = []
    for page in (paper, paper[::-1]):
        width, height = page[0] - 2 * edge, page[1] - 2 * edge
        if folded:
            found.append(
                PrintArea(page, "bottom", Rect(edge, edge, width / 2 - FOLD_GAP, height - FOOTER), True)
            )
        else:
            found.append(PrintArea(page, "bottom", Rect(edge, edge, width, height - FOOTER)))
            found.append(PrintArea(page, "left", Rect(edge + FOOTER, edge, width - FOOTER, height)))
    return found


def capacity(batch: Batch, choices: Sequence[PrintArea]) -> int:
    return max(frame.capacity(batch) for frame in choices)


def free_bleed(size: Size, choices: Sequence[PrintArea]) -> float:
    """The most bleed that costs no piece its place on the sheet."""
    most = capacity(Batch(size, 1), choices)
    return next((bleed for bleed in BLEEDS if capacity(Batch(size, 1, bleed), choices) == most), 0)


def place(
    batches: Sequence[Batch], choices: Sequence[PrintArea], *, level: bool = False
) -> list[PlacedSheet]:
    """The batches on as few sheets as may be, and in order if that costs nothing. Each must fit a frame."""
    usable = [frame for frame in choices if all(frame.capacity(batch) for batch in batches)]
    sheets = min((_flow(batches, [frame]) for frame in usable), key=_cost, default=[])
    largest_first = sorted(range(len(batches)), key=lambda number: -prod(batches[number].size))
    for order in (None, range(len(batches)), largest_first) if len(batches) > 1 else ():
        mixed = _flow(batches, choices, order)
        sheets = mixed if not sheets or len(mixed) < len(sheets) else sheets
    for number in range(1, len(sheets)) if level else ():
        if sheets[number].covered < SPARSE * prod(sheets[number].frame.page):
            sheets[number - 1 : number + 1] = _levelled(batches, sheets[: number + 1])
    return [_settled(sheet) for sheet in sheets]


def _cost(sheets: Sequence[PlacedSheet]) -> tuple[int, bool, int]:
    """The least paper; then upright pages; then full ones: 9 cards and 1, and not 6 and 4."""
    wide = any(sheet.frame.page[0] > sheet.frame.page[1] for sheet in sheets)
    return len(sheets), wide, -sum(block.pieces.count for sheet in sheets[:1] for block in sheet.blocks)


def mirrored(slot: Rect, page: Size) -> Rect:
    """Where a slot's back lies when the sheet is turned over, or folded, from side to side."""
    return Rect(page[0] - slot.x - slot.width, slot.y, slot.width, slot.height)


def _flow(
    batches: Sequence[Batch], choices: Sequence[PrintArea], order: Sequence[int] | None = None
) -> list[PlacedSheet]:
    """Each sheet is used whichever way takes the most."""
    sheets, placed = [], [0] * len(batches)
    while any(done < batch.count for done, batch in zip(placed, batches, strict=True)):
        trials = (_fill(batches, placed, frame, frame.area.height, order) for frame in choices)
        sheets.append(max(trials, key=lambda sheet: sheet.covered))
        placed = _after(placed, sheets[-1:])
    return sheets


def _after(placed: Sequence[int], sheets: Sequence[PlacedSheet]) -> list[int]:
    """How many of each batch have a place, once these sheets are done too."""
    ends = {block.batch: block.first + block.pieces.count for sheet in sheets for block in sheet.blocks}
    return [ends.get(number, done) for number, done in enumerate(placed)]


def _fill(
    batches: Sequence[Batch],
    placed: Sequence[int],
    frame: PrintArea,
    depth: float,
    order: Sequence[int] | None,
) -> PlacedSheet:
    """One sheet, down to this depth. With an order to try them in, any batch may fill what another leaves."""
    blocks, used = [], 0.0
    for number in order or range(len(batches)):
        batch, first = batches[number], placed[number]
        width, top = frame.area.width, frame.area.y + used + batch.inset
        here = replace(batch, count=min(batch.room(width, depth - used), batch.count - first))
        if here.count:
            blocks.append(Block(number, first, here, batch.grid(width, 0)[0], 0, top, batch.is_ragged(width)))
            used += blocks[-1].height + 2 * batch.inset + BLOCK_GAP - 2 * MARK_ROOM
        if order is None and first + here.count < batch.count:
            break
    return PlacedSheet(frame, tuple(blocks))


def _levelled(batches: Sequence[Batch], sheets: Sequence[PlacedSheet]) -> list[PlacedSheet]:
    """The last two sheets, with their pieces shared as evenly as whole rows allow."""
    *earlier, full, last = sheets
    placed, counts = (_after([0] * len(batches), done) for done in (earlier, sheets))
    batches = [replace(batch, count=count) for batch, count in zip(batches, counts, strict=True)]
    order = list(dict.fromkeys(block.batch for sheet in (full, last) for block in sheet.blocks))
    pairs = [[full, last]]
    for depth in range(int(full.frame.area.height), int(full.frame.area.height / 3), -5):
        first = _fill(batches, placed, full.frame, depth, order)
        second = _fill(batches, _after(placed, [first]), last.frame, last.frame.area.height, order)
        if _after(placed, [first, second]) == counts:
            pairs.append([first, second])
    return max(pairs, key=lambda pair: min(sheet.covered for sheet in pair))


def _settled(sheet: PlacedSheet) -> PlacedSheet:
    """Blocks moved to the middle, or up to the fold, as if the last were full."""
    frame, blocks = sheet.frame, sheet.blocks
    area, last = frame.area, blocks[-1]
    _, rows = last.pieces.grid(area.width, area.y + area.height - last.y + last.pieces.inset)
    bottom = last.y + rows * last.pieces.pitch[1] - 2 * last.pieces.bleed + last.pieces.inset
    bottom += last.pieces.overlap
    down = (area.y + area.height - bottom) / 2
    moved = []
    for block in blocks:
        leftmost = area.x + block.pieces.inset
        rightmost = area.x + area.width - block.pieces.inset - block.width
        x = rightmost if frame.folded else max((frame.page[0] - block.width) / 2, leftmost)
        moved.append(replace(block, x=x, y=block.y + down))
    return PlacedSheet(frame, tuple(moved))
