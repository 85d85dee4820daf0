"""Where pieces lie on a sheet of paper. Pure arithmetic: nothing here draws, and nothing is ever scaled.

Pieces of one size make a block, which is a grid, and blocks lie one below another. So every cut is straight
and runs right across what is left of the sheet.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from generator.drawing.shapes import Rect
from generator.printing.footer import FOOTER, Edge, Size
from generator.printing.options import UNPRINTED_EDGE

MARK_ROOM = 1.25  # the least that must print outside the outer cuts, for their marks
BLOCK_GAP = 9.0  # between one block's outer cut and the next one's, besides bleed
FOLD_GAP = 2.0  # on each side of the fold
BLEEDS = (3.0, 2.5, 2.0, 1.5, 1.0)  # tried in turn when none is asked for
_SLACK = 1e-6


@dataclass(frozen=True)
class Batch:
    """So many pieces of one size, with this much bleed round each."""

    size: Size
    count: int
    bleed: float = 0

    @property
    def inset(self) -> float:
        return max(self.bleed, MARK_ROOM)

    @property
    def pitch(self) -> Size:
        return self.size[0] + 2 * self.bleed, self.size[1] + 2 * self.bleed

    def grid(self, width: float, height: float) -> tuple[int, int]:
        """The columns and rows that fit."""
        spare = 2 * (self.bleed - self.inset) + _SLACK
        return max(int((width + spare) / self.pitch[0]), 0), max(int((height + spare) / self.pitch[1]), 0)


@dataclass(frozen=True)
class PrintArea:
    """One way to use the paper."""

    page: Size
    footer: Edge
    area: Rect  # where fronts may lie
    folded: bool = False

    def capacity(self, batch: Batch) -> int:
        columns, rows = batch.grid(self.area.width, self.area.height)
        return columns * rows


@dataclass(frozen=True)
class Block:
    batch: int  # which of the batches
    first: int  # which of its pieces is at the top left
    pieces: Batch  # those that are here
    columns: int
    x: float = 0
    y: float = 0

    @property
    def rows(self) -> int:
        return ceil(self.pieces.count / self.columns)

    @property
    def width(self) -> float:
        return self.columns * self.pieces.pitch[0] - 2 * self.pieces.bleed

    @property
    def height(self) -> float:
        return self.rows * self.pieces.pitch[1] - 2 * self.pieces.bleed

    def slots(self) -> Iterator[Rect]:
        """Each piece's cut line, in reading order."""
        across, down = self.pieces.pitch
        for number in range(self.pieces.count):
            row, column = divmod(number, self.columns)
            yield Rect(self.x + column * across, self.y + row * down, *self.pieces.size)


@dataclass(frozen=True)
class PlacedSheet:
    frame: PrintArea
    blocks: tuple[Block, ...]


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


def place(batches: Sequence[Batch], choices: Sequence[PrintArea]) -> list[PlacedSheet]:
    """The batches in order, on as few sheets as may be. Each must fit one of the frames."""
    usable = [frame for frame in choices if all(frame.capacity(batch) for batch in batches)]
    if usable or len(batches) == 1:
        sheets = min((list(_flow(batches, frame)) for frame in usable), key=_cost)
        return [_settled(sheet) for sheet in sheets]
    return [
        replace(sheet, blocks=tuple(replace(block, batch=number) for block in sheet.blocks))
        for number, batch in enumerate(batches)
        for sheet in place([batch], choices)
    ]


def _cost(sheets: Sequence[PlacedSheet]) -> tuple[int, bool, int]:
    """The least paper; then upright pages; then full ones: 9 cards and 1, and not 6 and 4."""
    wide = any(sheet.frame.page[0] > sheet.frame.page[1] for sheet in sheets)
    return len(sheets), wide, -sum(block.pieces.count for sheet in sheets[:1] for block in sheet.blocks)


def mirrored(slot: Rect, page: Size) -> Rect:
    """Where a slot's back lies when the sheet is turned over, or folded, from side to side."""
    return Rect(page[0] - slot.x - slot.width, slot.y, slot.width, slot.height)


def _flow(batches: Sequence[Batch], frame: PrintArea) -> Iterator[PlacedSheet]:
    area = frame.area
    blocks: list[Block] = []
    used = 0.0
    for number, batch in enumerate(batches):
        first = 0
        while first < batch.count:
            columns, rows = batch.grid(area.width, area.height - used)
            if not rows:
                yield PlacedSheet(frame, tuple(blocks))
                blocks, used = [], 0.0
                continue
            here = Batch(batch.size, min(columns * rows, batch.count - first), batch.bleed)
            block = Block(number, first, here, columns, y=area.y + used + batch.inset)
            blocks.append(block)
            used += block.height + 2 * batch.inset + BLOCK_GAP - 2 * MARK_ROOM
            first += here.count
    if blocks:
        yield PlacedSheet(frame, tuple(blocks))


def _settled(sheet: PlacedSheet) -> PlacedSheet:
    """Blocks moved to the middle, or up to the fold, as if the last were full."""
    frame, blocks = sheet.frame, sheet.blocks
    area, last = frame.area, blocks[-1]
    _, rows = last.pieces.grid(area.width, area.y + area.height - last.y + last.pieces.inset)
    bottom = last.y + rows * last.pieces.pitch[1] - 2 * last.pieces.bleed + last.pieces.inset
    down = (area.y + area.height - bottom) / 2
    moved = []
    for block in blocks:
        leftmost = area.x + block.pieces.inset
        rightmost = area.x + area.width - block.pieces.inset - block.width
        x = rightmost if frame.folded else max((frame.page[0] - block.width) / 2, leftmost)
        moved.append(replace(block, x=x, y=block.y + down))
    return PlacedSheet(frame, tuple(moved))
