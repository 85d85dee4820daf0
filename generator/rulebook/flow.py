"""Flowing lines, rows and figures into columns and pages. Nothing here knows what they say."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from generator.drawing.shapes import Group, Rect, Shape, at

GUTTER = 7.0
MOST_STRETCH = 0.6  # of a gap, to bring a full column down to the foot of the page
BALANCE_STEP = 3.0
RUN_ON = 0.45  # of a page


@dataclass(frozen=True)
class Slug:
    """The least that is never split: a line of text, a heading, a table's row or a figure."""

    height: float
    shapes: tuple[Shape, ...]
    gap: float = 0  # above it, except at the head of a column
    keep: bool = False  # it stays with the next one
    floats: bool = False  # rather than leave a hole, it lets later text go first
    bars: bool = False  # nothing floats past it
    heading: str = ""  # what it starts, if the contents and bookmarks are to list that
    header: Slug | None = None  # repeated above it at the head of a column


@dataclass(frozen=True)
class Passage:
    """Slugs that share one width of column."""

    columns: int
    slugs: Sequence[Slug]
    opens: str = ""  # the part of the book that it starts
    needs: float = 0  # the room without which that part starts a page


@dataclass
class Leaf:
    """What one page holds."""

    part: str = ""  # the last one begun
    shapes: list[Shape] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    spare: float = 0  # the depth left empty at its foot, where a part ends


Block = list[Slug]  # slugs that stay together


def column_width(width: float, columns: int) -> float:
    return (width - GUTTER * (columns - 1)) / columns


def kept(slugs: Iterable[Slug]) -> list[Slug]:
    """The same slugs, not to be parted from each other or from what follows."""
    return [replace(slug, keep=True) for slug in slugs]


def _depth(slugs: Sequence[Slug]) -> float:
    return sum(slug.gap + slug.height for slug in slugs) - (slugs[0].gap if slugs else 0)


def _blocks(slugs: Iterable[Slug], deepest: float) -> Iterator[Block]:
    block: Block = []
    for slug in slugs:
        if block and (not block[-1].keep or _depth([*block, slug]) > deepest):
            yield block
            block = []
        block.append(slug)
    if block:
        yield block


def _fill(blocks: Sequence[Block], room: float) -> tuple[Block, list[Block]]:
    """One column, and the blocks that are left."""
    column: Block = []
    floated: list[Block] = []
    used = 0.0
    for n, block in enumerate(blocks):
        slugs = [block[0].header, *block] if block[0].header and not column else block
        needs = _depth(slugs) + (slugs[0].gap if column else 0)
        if used + needs <= room and not (floated and (block[0].bars or block[0].floats)):
            column += slugs
            used += needs
        elif block[0].floats and column and not floated:
            floated.append(block)
        else:
            return column, [*floated, *blocks[n:]]
    return column, floated


def _across(blocks: list[Block], count: int, room: float) -> tuple[list[Block], list[Block]]:
    columns = []
    for _ in range(count):
        column, blocks = _fill(blocks, room)
        columns.append(column)
    return columns, blocks


def _balanced(blocks: list[Block], count: int, room: float) -> list[Block]:
    """The last of a passage, in columns as nearly level as they can be."""
    depth = sum(map(_depth, blocks)) / count
    while True:
        columns, rest = _across(blocks, count, min(depth, room))
        if not rest:
            return columns
        depth += BALANCE_STEP


def _set(column: Block, x: float, y: float, room: float) -> Iterator[Shape]:
    gaps = sum(slug.gap for slug in column[1:])
    stretch = min((room - _depth(column)) / gaps, MOST_STRETCH) if gaps else 0
    for n, slug in enumerate(column):
        y += slug.gap * (1 + stretch) if n else 0
        yield Group(slug.shapes, at(x, y))
        y += slug.height


def pour(passages: Iterable[Passage], area: Rect) -> list[Leaf]:
    """The passages one under another, on as many pages as they take. No slug is over half a page deep."""
    leaves, top = [Leaf()], 0.0
    for passage in passages:
        if passage.opens:
            # A part starts a page, unless that would leave only the tail of the last one on the page before.
            if top and (leaves[-1].headings or top > min(area.height * RUN_ON, area.height - passage.needs)):
                leaves[-1].spare, top = area.height - top, 0
                leaves.append(Leaf())
            leaves[-1].part = passage.opens
        blocks = list(_blocks(passage.slugs, area.height / 2))
        pitch = column_width(area.width, passage.columns) + GUTTER
        top += blocks[0][0].gap if top and blocks else 0
        while blocks:
            room = area.height - top
            columns, rest = _across(blocks, passage.columns, room)
            columns = columns if rest else _balanced(blocks, passage.columns, room)
            depth = max(map(_depth, columns))
            for n, column in enumerate(columns):
                leaves[-1].shapes += _set(column, area.x + n * pitch, area.y + top, depth)
                leaves[-1].headings += [slug.heading for slug in column if slug.heading]
            blocks, top = rest, 0 if rest else top + depth
            leaves += [Leaf(leaves[-1].part)] if rest else []
    leaves[-1].spare = area.height - top
    return leaves
