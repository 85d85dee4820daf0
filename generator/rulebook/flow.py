"""Flowing lines, rows and figures into columns and pages. Nothing here knows what they say."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from generator.drawing.shapes import Group, Rect, Shape, at

GUTTER = 7.0
MOST_STRETCH = 0.6  # of a gap, to bring a full column down to the foot of the page
BALANCE_STEP = 3.0
RUN_ON = 0.45  # of a page


@dataclass(frozen=True)
class FlowItem:
    """The least that is never split: a line of text, a heading, a table's row or a figure."""

    height: float
    shapes: tuple[Shape, ...]
    gap: float = 0  # above it, except at the head of a column
    keep: bool = False  # it stays with the next one
    floats: bool = False  # rather than leave a hole, it lets later text go first
    bars: bool = False  # nothing floats past it
    heading: str = ""  # what it starts, if the contents and bookmarks are to list that
    header: FlowItem | None = None  # repeated above it at the head of a column
    wide: bool = False  # it runs across all the columns


@dataclass(frozen=True)
class Passage:
    """Items that share one width of column."""

    columns: int
    flow: Sequence[FlowItem]
    opens: str = ""  # the part of the book that it starts
    needs: float = 0  # the room without which that part starts a page


@dataclass
class Leaf:
    """What one page holds."""

    part: str = ""  # the last one begun
    shapes: list[Shape] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    spare: float = 0  # the depth left empty at its foot, where a part ends


Block = list[FlowItem]  # items that stay together


def column_width(width: float, columns: int) -> float:
    return (width - GUTTER * (columns - 1)) / columns


def keep_with_next(flow: Iterable[FlowItem]) -> list[FlowItem]:
    """The same items, not to be parted from each other or from what follows."""
    return [replace(item, keep=True) for item in flow]


def shifted(flow: Iterable[FlowItem], x: float) -> list[FlowItem]:
    def moved(item: FlowItem) -> FlowItem:
        return replace(
            item, shapes=(Group(item.shapes, at(x, 0)),), header=item.header and moved(item.header)
        )

    return list(map(moved, flow))


def depth_of(flow: Sequence[FlowItem]) -> float:
    return sum(item.gap + item.height for item in flow) - (flow[0].gap if flow else 0)


def _blocks(flow: Iterable[FlowItem], deepest: float) -> Iterator[Block]:
    block: Block = []
    for item in flow:
        if block and (not block[-1].keep or depth_of([*block, item]) > deepest):
            yield block
            block = []
        block.append(item)
    if block:
        yield block


def _fill(blocks: Sequence[Block], room: float) -> tuple[Block, list[Block]]:
    """One column, and the blocks that are left."""
    column: Block = []
    floated: list[Block] = []
    used = 0.0
    for n, block in enumerate(blocks):
        flow = [block[0].header, *block] if block[0].header and not column else block
        needs = depth_of(flow) + (flow[0].gap if column else 0)
        if used + needs <= room and not (floated and (block[0].bars or block[0].floats)):
            column += flow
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
    depth = sum(map(depth_of, blocks)) / count
    while True:
        columns, rest = _across(blocks, count, min(depth, room))
        if not rest:
            return columns
        depth += BALANCE_STEP


def _set(column: Block, x: float, y: float, room: float) -> Iterator[Shape]:
    gaps = sum(item.gap for item in column[1:])
    stretch = min((room - depth_of(column)) / gaps, MOST_STRETCH) if gaps else 0
    for n, item in enumerate(column):
        y += item.gap * (1 + stretch) if n else 0
        yield Group(item.shapes, at(x, y))
        y += item.height


def _by_width(passage: Passage) -> Iterator[Passage]:
    """Wide items interrupt the columns, and take their headings with them."""
    flow = list(passage.flow)
    for n in reversed(range(len(flow) - 1)):
        flow[n] = replace(flow[n], wide=True) if flow[n].keep and flow[n + 1].wide else flow[n]
    for n, (wide, run) in enumerate(groupby(flow, lambda item: item.wide) if flow else [(False, flow)]):
        yield Passage(1 if wide else passage.columns, list(run), "" if n else passage.opens, passage.needs)


def _lead(passage: Passage, following: Iterable[Passage], deepest: float) -> float:
    """The room that a title needs, with the start of what it is kept with."""
    if not (passage.flow and all(item.keep for item in passage.flow)):
        return 0
    start = next(_blocks((item for each in following for item in each.flow), deepest), [])
    return sum(item.gap + item.height for item in (*passage.flow, *start)) + passage.flow[0].gap


def pour(passages: Iterable[Passage], area: Rect) -> list[Leaf]:
    """The passages one under another, on as many pages as they take. No item is over half a page deep."""
    leaves, top = [Leaf()], 0.0
    runs = [run for passage in passages for run in _by_width(passage)]
    for place, passage in enumerate(runs):
        if top and top + _lead(passage, runs[place + 1 :], area.height / 2) > area.height:
            leaves[-1].spare, top = area.height - top, 0
            leaves.append(Leaf(leaves[-1].part))
        if passage.opens:
            # A part starts a page, unless that would leave only the tail of the last one on the page before.
            if top and (leaves[-1].headings or top > min(area.height * RUN_ON, area.height - passage.needs)):
                leaves[-1].spare, top = area.height - top, 0
                leaves.append(Leaf())
            leaves[-1].part = passage.opens
        blocks = list(_blocks(passage.flow, area.height / 2))
        pitch = column_width(area.width, passage.columns) + GUTTER
        top += blocks[0][0].gap if top and blocks else 0
        while blocks:
            room = area.height - top
            columns, rest = _across(blocks, passage.columns, room)
            columns = columns if rest else _balanced(blocks, passage.columns, room)
            depth = max(map(depth_of, columns))
            for n, column in enumerate(columns):
                leaves[-1].shapes += _set(column, area.x + n * pitch, area.y + top, depth)
                leaves[-1].headings += [item.heading for item in column if item.heading]
            blocks, top = rest, 0 if rest else top + depth
            leaves += [Leaf(leaves[-1].part)] if rest else []
    leaves[-1].spare = area.height - top
    return leaves
