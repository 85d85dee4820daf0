"""Prose as one tree, which the site, the booklet and the cards each draw.

A text is either a `ParsedText`, which came from Markdown, or any other string, which is plain: it has only
the tags of `markup`, paragraphs, items and numbered steps. So a name put into a string is never mark-up.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Literal

from generator.model.markup import Span, spans

if TYPE_CHECKING:
    from generator.model.rules import TextSection

Line = tuple[Span, ...]
Align = Literal["start", "middle", "end"]

_STEP = r"([0-9]{1,2})[.)] +(?=\S)"


@dataclass(frozen=True)
class Paragraph:
    line: Line


@dataclass(frozen=True)
class Heading:
    line: Line
    level: int
    id: str = ""
    row: int = field(default=0, compare=False)


@dataclass(frozen=True)
class ListItem:
    blocks: tuple[Block, ...]
    number: str = ""  # a step's, with its stop: "2."
    box: str = ""  # a task's, in place of the bullet: "☐" or "☑"

    def mark(self, bullet: str) -> str:
        return self.number or self.box or bullet


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Line, ...], ...]  # the head first
    aligns: tuple[Align, ...]


@dataclass(frozen=True)
class Figure:
    pictures: Line  # side by side


@dataclass(frozen=True)
class Example:
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Divider:
    pass


Block = Paragraph | Heading | ListItem | Table | Figure | Example | Code | Divider


class ParsedText(str):
    """A tree. As a string, it is the same words as plain text."""

    blocks: tuple[Block, ...]

    def __eq__(self, other: object) -> bool:
        return self.blocks == other.blocks if isinstance(other, ParsedText) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def text_of(blocks: Iterable[Block]) -> ParsedText:
    tree = tuple(blocks)
    text = ParsedText(_written(tree))
    text.blocks = tree
    return text


def blocks_of(text: str) -> tuple[Block, ...]:
    return text.blocks if isinstance(text, ParsedText) else tuple(_plain_blocks(text))


def plain_line(text: str, *, bold: bool = False) -> Line:
    return (Span("tagged", text, bold=bold),)


def line_of(text: str) -> Line:
    """For a card or a table's cell, where paragraphs and items are parted by line breaks."""
    if not isinstance(text, ParsedText):
        return plain_line(text)
    return tuple(span for line in _lines(text.blocks) for span in (Span("break", "\n"), *line))[1:]


def parted(line: Line, mark: str) -> tuple[Line, Line]:
    """What stands before the first such mark, and what after it."""
    for n, span in enumerate(line):
        before, found, after = span.value.partition(mark)
        if found and span.kind in ("text", "tagged"):
            return (*line[:n], replace(span, value=before)), (replace(span, value=after), *line[n + 1 :])
    return line, ()


def is_words(text: str) -> bool:
    """Whether one line can stand for all of it."""
    return not any(isinstance(block, Table | Figure) for block in walk(blocks_of(text)))


def run_on(*texts: str) -> ParsedText:
    """Each continues the paragraph that the last one ended, if it can."""
    blocks: tuple[Block, ...] = ()
    for text in texts:
        more = blocks_of(text)
        if blocks and more and isinstance(more[0], Paragraph) and (end := _continued(blocks[-1], more[0])):
            blocks, more = (*blocks[:-1], end), more[1:]
        blocks += more
    return text_of(blocks)


def on_one_line(text: str) -> str:
    """Plain text without its line breaks. In Markdown, those that are left were asked for."""
    return text if isinstance(text, ParsedText) else " ".join(text.split())


def spliced(texts: Sequence[str]) -> str:
    """As `"".join`, but it keeps their emphasis."""
    if not any(isinstance(text, ParsedText) for text in texts):
        return "".join(texts)
    return text_of([Paragraph(tuple(span for text in texts for span in line_of(text)))])


def led_by(lead: str, text: str) -> ParsedText:
    """A text that opens with a few bold words."""
    return run_on(text_of([Paragraph((Span("text", lead, bold=True),))]), text)


def unpictured(section: TextSection) -> str:
    """Its text and then its key, for where there is no picture."""
    return text_of([*blocks_of(section.text), *(ListItem(blocks_of(text)) for text in section.key.values())])


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, ListItem | Example):
            yield from walk(block.blocks)


def lines_in(blocks: Iterable[Block]) -> Iterator[Line]:
    for block in walk(blocks):
        if isinstance(block, Paragraph | Heading):
            yield block.line
        elif isinstance(block, Table):
            yield from (cell for row in block.rows for cell in row)
        elif isinstance(block, Figure):
            yield from ((picture,) for picture in block.pictures)
        elif isinstance(block, Code):
            yield (Span("text", block.text, code=True),)


def with_spans(blocks: Iterable[Block], edit: Callable[[Span], Span]) -> tuple[Block, ...]:
    def line(spans: Line) -> Line:
        return tuple(map(edit, spans))

    def edited(block: Block) -> Block:
        if isinstance(block, Paragraph | Heading):
            return replace(block, line=line(block.line))
        if isinstance(block, ListItem | Example):
            return replace(block, blocks=with_spans(block.blocks, edit))
        if isinstance(block, Table):
            return replace(block, rows=tuple(tuple(map(line, row)) for row in block.rows))
        return Figure(line(block.pictures)) if isinstance(block, Figure) else block

    return tuple(map(edited, blocks))


def with_tags_read(line: Iterable[Span], icons: Container[str]) -> list[Span]:
    """Only whoever draws a line knows which names are icons."""
    read: list[Span] = []
    for span in line:
        if span.kind != "tagged":
            read.append(span)
        elif span.bold or span.italic or span.href:
            read += (
                replace(span, kind=e.kind, value=e.value, target=e.target) for e in spans(span.value, icons)
            )
        else:
            read += spans(span.value, icons)
    return read


def words_in(line: Line) -> str:
    return "".join(span.value for span in line)


def _continued(block: Block, more: Paragraph) -> Block | None:
    if isinstance(block, Paragraph):
        return Paragraph((*block.line, Span("text", " "), *more.line))
    if isinstance(block, ListItem) and block.blocks and (end := _continued(block.blocks[-1], more)):
        return replace(block, blocks=(*block.blocks[:-1], end))
    return None


def _lines(blocks: Sequence[Block]) -> Iterator[Line]:
    for number, block in enumerate(blocks):
        if number and not isinstance(block, ListItem):
            yield ()
        if isinstance(block, ListItem):
            first, *rest = [*filter(None, _lines(block.blocks))] or [()]
            yield from ((Span("text", f"{block.mark('-')} "), *first), *rest)
        elif isinstance(block, Heading):
            yield tuple(replace(span, bold=True) for span in block.line)
        elif isinstance(block, Example):
            yield from _lines(block.blocks)
        else:
            yield from [(Span("text", "—"),)] if isinstance(block, Divider) else lines_in([block])


def _written(blocks: Sequence[Block]) -> str:
    return "\n".join(map(words_in, _lines(blocks))) or ("…" if blocks else "")


def _plain_blocks(text: str) -> Iterator[Block]:
    """Paragraphs, parted by empty lines, items that start with "- ", and numbered steps."""
    # A wrapped sentence can start a line with a figure too, so steps must count 1, 2.
    has_steps = ("1", "2") in pairwise(re.findall(f"(?m)^{_STEP}", text.strip()))
    starts = r"- |[0-9]{1,2}[.)] +\S" if has_steps else "- "
    for part in re.split(rf"\n\s*\n|\n(?={starts})", text.strip()):
        words = " ".join(part.split())
        if words.startswith("- ") or (has_steps and re.match(_STEP, words)):
            mark, _, words = words.partition(" ")
            yield ListItem((Paragraph(plain_line(words)),), mark.strip("-"))
        elif words:
            yield Paragraph(plain_line(words))
