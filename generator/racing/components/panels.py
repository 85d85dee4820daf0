"""Headed lists of short reminders, flowed down columns at the largest size that fits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import NamedTuple, Protocol

from generator.art.icons import icon
from generator.art.theme import RED, SMALLEST_TYPE
from generator.drawing.box import Box
from generator.drawing.shapes import PT, Drawing, Group, Rect
from generator.drawing.text import Inline, Line, Setting, TextError, set_lines, wrap
from generator.layout.figures import picture
from generator.layout.text_errors import located_errors
from generator.model.icons import Icon
from generator.model.label import Label
from generator.model.markup import Span
from generator.model.prose import ListItem, blocks_of, line_of, parted, text_of
from generator.racing.components.context import PartContext
from generator.racing.components.sheet import BODY, CORNER, FIGURE, HEADING, Named, Sheet, name_of
from generator.racing.game import RacingGame

_SIZE_STEP = 0.5
_COLUMN_GAP = 5.0


class Summed(Named, Protocol):
    @property
    def text(self) -> str: ...


@dataclass(frozen=True)
class Reminder:
    words: tuple[Inline, ...]
    source: Label
    mark: Drawing | int | None = None  # in the margin: a picture, or a step's number


@dataclass(frozen=True)
class Panel:
    title: Label
    entries: tuple[Reminder, ...]


class Gallery(NamedTuple):
    """A row of pictures, each over its pictogram, name and summary."""

    title: Label
    pictured: Sequence[tuple[Summed, Icon, Drawing]]


def written_panel(context: PartContext[RacingGame], key: str, *, numbered: bool = False) -> Panel:
    """A panel from two labels. An item's first icon goes in the margin, and what precedes ": " is bold."""
    label, runs, entries = context.labels.label(key), context.typesetter.line_runs, []
    with located_errors(f"the label '{key}'", label.origin):
        for number, block in enumerate(blocks_of(label.text), 1):
            line = line_of(text_of(block.blocks if isinstance(block, ListItem) else [block]))
            first, after = parted(line, " ")
            mark = number if numbered else _lone_icon(runs(first))
            term, rest = parted(after if isinstance(mark, Drawing) else line, ": ")
            words = (*runs((*term, Span("text", ": ")), "bold"), *runs(rest)) if rest else runs(term)
            entries.append(Reminder(words, label, mark))
    return Panel(context.labels.label(f"{key}-title"), tuple(entries))


def _lone_icon(words: tuple[Inline, ...]) -> Drawing | None:
    return words[0] if len(words) == 1 and isinstance(words[0], Drawing) else None


def draw_gallery(sheet: Sheet, gallery: Gallery, box: Box) -> None:
    title, pictured = gallery
    heading, box = box.split_top(5.6, gap=1.5)
    sheet.heading(heading, title)
    for (thing, pictogram, scene), cell in zip(pictured, box.columns(len(pictured), gap=3), strict=True):
        frame, words = cell.split_top(min(cell.width * scene.height / scene.width, 19), gap=1)
        sheet.shapes.append(Group((picture(scene, frame, cover=True),), clip=Rect(*frame, radius=CORNER)))
        line, words = words.split_top(6, gap=0.4)
        mark, name = line.split_left(line.height, gap=2)
        sheet.art(icon(pictogram), mark)
        sheet.text(name_of(thing), name, replace(HEADING, size=13))
        sheet.text(
            Label(text=thing.text, origin=thing.origin),
            words,
            replace(BODY, size=8.5, leading=1.12, valign="top"),
        )


@dataclass(frozen=True)
class _Metrics:
    """A panel's measures, which all follow from the size of its type."""

    setting: Setting
    width: float

    @property
    def em(self) -> float:
        return self.setting.size * PT

    @property
    def heading(self) -> float:
        return 1.9 * self.em

    @property
    def gap(self) -> float:
        return 0.45 * self.em

    def mark_size(self, entry: Reminder) -> float:
        return self.em * (0 if entry.mark is None else 1.2 if isinstance(entry.mark, int) else 1.8)

    def indent(self, entry: Reminder) -> float:
        return 0 if entry.mark is None else self.mark_size(entry) + self.gap

    def lines(self, entry: Reminder) -> tuple[Line, ...]:
        return wrap(entry.words, self.width - self.indent(entry), self.setting)

    def entry_height(self, entry: Reminder) -> float:
        return max(len(self.lines(entry)) * self.setting.line_height, self.mark_size(entry))

    def height(self, panel: Panel) -> float:
        entries = sum(self.entry_height(entry) + self.gap for entry in panel.entries)
        return self.heading + entries + 2 * self.gap


def flow(sheet: Sheet, panels: Sequence[Panel], box: Box, columns: int = 1, size: float = 10) -> None:
    boxes = box.columns(columns, _COLUMN_GAP)
    if not _can_be_set(sheet, panels, _Metrics(replace(BODY, size=SMALLEST_TYPE), boxes[0].width)):
        return
    while size >= SMALLEST_TYPE:
        metrics = _Metrics(replace(BODY, size=size), boxes[0].width)
        try:
            heights = [metrics.height(panel) for panel in panels]
        except TextError:
            heights = [box.height + 1] * len(panels)
        shares = min(
            _partitions(len(panels), columns), key=lambda cuts: max(sum(heights[cut]) for cut in cuts)
        )
        if all(sum(heights[share]) <= box.height for share in shares):
            for share, column in zip(shares, boxes, strict=True):
                _column(sheet, panels[share], column, metrics, column.height - sum(heights[share]))
            return
        size -= _SIZE_STEP
    longest = max(
        (entry.source for panel in panels for entry in panel.entries), key=lambda label: len(label.text)
    )
    sheet.note(
        longest.origin, f"the text does not fit at {SMALLEST_TYPE:g} pt", "shorten it; this is the longest"
    )


def _can_be_set(sheet: Sheet, panels: Sequence[Panel], metrics: _Metrics) -> bool:
    sound = True
    for entry in (entry for panel in panels for entry in panel.entries):
        try:
            metrics.lines(entry)
        except TextError as error:
            sheet.note(entry.source.origin, error.cause, error.fix)
            sound = False
    return sound


def _partitions(count: int, columns: int) -> Iterator[list[slice]]:
    for cuts in combinations(range(1, count), columns - 1):
        yield [slice(start, end) for start, end in pairwise((0, *cuts, count))]


def _column(sheet: Sheet, panels: Sequence[Panel], box: Box, metrics: _Metrics, spare: float) -> None:
    # Spare room is shared between the entries, so that the columns end level.
    air = min(spare / sum(len(panel.entries) + 2 for panel in panels), metrics.em)
    y = box.y
    for panel in panels:
        sheet.heading(Box(box.x, y, box.width, metrics.heading), panel.title)
        y += metrics.heading + metrics.gap + air
        for entry in panel.entries:
            height = metrics.entry_height(entry)
            _entry(sheet, entry, Box(box.x, y, box.width, height), metrics)
            y += height + metrics.gap + air
        y += metrics.gap + air


def _entry(sheet: Sheet, entry: Reminder, box: Box, metrics: _Metrics) -> None:
    lines, indent, size = metrics.lines(entry), metrics.indent(entry), metrics.mark_size(entry)
    top = box.y + (box.height - len(lines) * metrics.setting.line_height) / 2
    sheet.shapes += set_lines(lines, box.x + indent, top, box.width - indent, metrics.setting)
    mark = Box(box.x, box.y, size, size)
    if isinstance(entry.mark, Drawing):
        sheet.art(entry.mark, mark)
    elif entry.mark is not None:
        written = sheet.plate(mark, RED, radius=size / 2)
        sheet.text(entry.mark, mark, replace(FIGURE, size=metrics.setting.size), written)
