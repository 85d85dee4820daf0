"""The tree of a text as flow items: paragraphs, lists, headings, figures and example boxes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from generator.art.colours import mix
from generator.art.theme import MIST, PAPER
from generator.drawing.shapes import Circle, Drawing, Group, Picture, Rect, Shape, Style, Use, at, centred
from generator.drawing.text import Run, Setting, width
from generator.loading.pictures import check_sharpness
from generator.model.markup import Span
from generator.model.prose import (
    Block,
    Code,
    Example,
    Figure,
    Heading,
    ListItem,
    Paragraph,
    Table,
    blocks_of,
    words_in,
)
from generator.rulebook.flow import FlowItem, depth_of, keep_with_next, shifted
from generator.rulebook.prose_tables import prose_table
from generator.rulebook.style import BULLET, QUIET, STEP, Book, beside

PADDING = 2.6  # inside an example box
DEEPEST_FIGURE = 0.33  # of a page, so that one fits in half of it with its headings and caption
WHOLE_BOX = 0.3  # of a page: a deeper example box may be split
PIECE_DEPTH = 52.0
SCREEN_DPI = 150  # a picture with fewer pixels than its room needs is printed smaller, and sharp
SMALLEST_PICTURE = 24.0
PANORAMA = 2.4  # a picture this much wider than deep may run across the page
NARROWEST = 40.0  # no indent leaves less than this for the words
ABREAST, BETWEEN = 3, 3.0  # pictures in a row, and the gap between them


def prose(
    book: Book, text: str, setting: Setting | None = None, measure: float | None = None
) -> list[FlowItem]:
    """With no `measure`, it is for the book's columns, and a wide table or picture may run across them."""
    flow = _Setter(book, setting or book.body, measure or book.measure, may_widen=not measure).blocks(
        blocks_of(text)
    )
    return [*flow[:-1], *(replace(item, keep=False) for item in flow[-1:])]


@dataclass(frozen=True)
class _Setter:
    book: Book
    setting: Setting
    measure: float
    may_widen: bool = False
    depth: int = 0  # of lists

    def blocks(self, blocks: Sequence[Block]) -> list[FlowItem]:
        flow: list[FlowItem] = []
        numbers = [block.number for block in blocks if isinstance(block, ListItem)]
        font, size = self.book.fonts("bold"), self.setting.size
        step = max([STEP, *(width(number, font, size) + 1.2 for number in numbers)])
        for block in blocks:
            if isinstance(block, ListItem):
                flow += self._item(block, step if block.number or block.box else BULLET)
            elif isinstance(block, Paragraph):
                flow += self._lines(block.line, self.setting, 1.5 if flow else 0.7)
                if flow and words_in(block.line).endswith(":"):
                    flow[-1] = replace(flow[-1], keep=True)
            else:
                flow += self._other(block)
        return flow

    def _other(self, block: Block) -> list[FlowItem]:
        book = self.book
        if isinstance(block, Heading):
            setting = replace(self.setting, font="bold" if block.level < 5 else "italic", fill=book.accent)
            return keep_with_next(self._lines(block.line, setting, 2.4))
        if isinstance(block, Table):
            return prose_table(book, block, self.measure, may_widen=self.may_widen)
        if isinstance(block, Figure):
            return list(self._figure(block.pictures))
        if isinstance(block, Example):
            return self._example(block)
        if isinstance(block, Code):
            kept = re.sub(r"(?m)^ +| {2,}", lambda blanks: "\xa0" * len(blanks[0]), block.text.expandtabs(4))
            inner = self.measure - 2 * PADDING
            return self._boxed(book.lines([Run(kept)], 0, inner, replace(self.setting, size=8)), MIST)
        return [FlowItem(3, (centred(book.branding.trim(3, 1, 2, book.accent), self.measure / 2, 1.5),), 1.5)]

    def _lines(self, line: Sequence[Span], setting: Setting, gap: float) -> list[FlowItem]:
        return self.book.lines(self.book.line_runs(line, setting.font), 0, self.measure, setting, gap)

    def _item(self, item: ListItem, indent: float) -> list[FlowItem]:
        book, setting = self.book, self.setting
        inset = indent if self.measure - indent >= NARROWEST or not self.depth else 0
        inner = replace(self, measure=self.measure - inset, may_widen=False, depth=self.depth + 1)
        first, *rest = shifted(inner.blocks(item.blocks), inset) or [FlowItem(setting.line_height, ())]
        middle, x = setting.line_height / 2, inset - indent
        marks: Sequence[Shape]
        if item.number or item.box:
            figure = replace(setting, font="bold", fill=book.accent)
            marks = book.lines(item.mark(""), x, self.measure, figure)[0].shapes
        elif self.depth:
            marks = [Rect(x + 0.3, middle, 1.7, 0.3, Style(fill=book.accent))]
        elif book.fonts.slanted:
            marks = [Rect(0.6, middle - 0.5, 1.1, 1.1, Style(fill=book.accent))]
        else:
            marks = [Circle(1.15, middle + 0.15, 0.6, Style(fill=book.accent))]
        return beside([replace(first, gap=0.6, floats=False), *rest], *marks)

    def _example(self, example: Example) -> list[FlowItem]:
        if self.measure < NARROWEST:
            return self.blocks(example.blocks)
        setting = replace(self.setting, size=max(self.setting.size - 0.5, 7))
        inner = _Setter(self.book, setting, self.measure - 2 * PADDING - 0.6)
        return self._boxed(inner.blocks(example.blocks), self.book.accent)

    def _boxed(self, flow: list[FlowItem], colour: str) -> list[FlowItem]:
        """Each item bears its own strip of the box, so that a long one can go on in the next column."""
        ground = Style(fill=mix(colour, PAPER, 0.9))

        def strip(item: FlowItem, above: float, below: float) -> FlowItem:
            depth = above + item.height + below
            shapes: tuple[Shape, ...] = (
                *([] if self.book.look.low_ink else [Rect(0, 0, self.measure, depth + 0.1, ground)]),
                Rect(0, 0, 0.8, depth + 0.1, Style(fill=colour)),
                Group(item.shapes, at(PADDING + 0.6, above)),
            )
            return FlowItem(depth, shapes, keep=item.keep, header=item.header and strip(item.header, 0, 0))

        strips = [
            strip(item, item.gap if n else PADDING - 0.6, PADDING - 0.6 if n == len(flow) - 1 else 0)
            for n, item in enumerate(flow)
        ]
        if not strips:
            return []
        strips[0] = replace(strips[0], gap=2.4)
        if depth_of(strips) <= self.book.area.height * WHOLE_BOX:
            strips[:-1] = keep_with_next(strips[:-1])
        return [*strips[:-1], replace(strips[-1], height=strips[-1].height + 1, keep=False)]

    def _figure(self, pictures: Sequence[Span]) -> Iterator[FlowItem]:
        shown = [self.book.picture(span) for span in pictures]
        abreast = ceil(len(shown) / ceil(len(shown) / ABREAST))
        first, across = shown[0], self.book.area.width
        is_panorama = len(shown) == 1 and first.width >= PANORAMA * first.height
        if self.may_widen and is_panorama and _natural_width(first) >= across:
            yield from (
                replace(item, wide=True, floats=False) for item in self._row(pictures, shown, across, 1)
            )
            return
        for n in range(0, len(shown), abreast):
            yield from self._row(pictures[n : n + abreast], shown[n : n + abreast], self.measure, abreast)

    def _row(
        self, spans: Sequence[Span], shown: Sequence[Drawing], measure: float, abreast: int
    ) -> list[FlowItem]:
        book, room = self.book, (measure - BETWEEN * (abreast - 1)) / abreast
        deepest = book.area.height * DEEPEST_FIGURE
        widths = [min(room, _natural_width(each), deepest * each.width / each.height) for each in shown]
        depths = [span * each.height / each.width for span, each in zip(widths, shown, strict=True)]
        caption = Setting(size=max(self.setting.size - 1, 7), font="italic", fill=QUIET, align="middle")
        left, top = (abreast - len(shown)) * (room + BETWEEN) / 2, max(depths)
        shapes: list[Shape] = []
        captions = []
        for n, (span, drawing) in enumerate(zip(spans, shown, strict=True)):
            x = left + n * (room + BETWEEN)
            if isinstance(drawing, Picture):
                check_sharpness(drawing, widths[n])
            shapes.append(
                Use(drawing, at(x + (room - widths[n]) / 2, top - depths[n], widths[n] / drawing.width))
            )
            captions.append(book.lines(book.line_runs(span.caption, "italic"), x, room, caption))
        rows = [
            FlowItem(
                caption.line_height,
                tuple(s for lines in captions for line in lines[n : n + 1] for s in line.shapes),
            )
            for n in range(max(map(len, captions)))
        ]
        # Only with a caption can a figure be told from those of the rules that it floats past.
        *flow, last = FlowItem(top + 1.2, tuple(shapes), gap=2.6, floats=bool(rows)), *rows
        return [*keep_with_next(flow), replace(last, height=last.height + 1.4)]


def _natural_width(drawing: Drawing) -> float:
    """A piece is never larger than it is printed."""
    if isinstance(drawing, Picture):
        return max(drawing.pixels * 25.4 / SCREEN_DPI, SMALLEST_PICTURE)
    return drawing.width * min(1, PIECE_DEPTH / drawing.height)
