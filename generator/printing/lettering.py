"""The headings and numbered steps of the pages that tell people how to print."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil

from generator.art.theme import INK, PAPER, RED
from generator.drawing.shapes import Polyline, Rect, Shape, Style, Text
from generator.drawing.text import Run, Setting, cap_height, fit

MARGIN = 12.0
HEADING = 9.0  # the depth that a heading takes
_COLUMN_GAP = 7.0
_BODY = Setting(size=9.25, smallest=7, fill=INK, leading=1.28)

Step = tuple[str, str]  # its opening words, set in bold, and the rest


def heading(x: float, y: float, words: str) -> tuple[Shape, ...]:
    """From its top edge down."""
    return (_slant(x, y, 2.2, 4.4, RED), Text(x + 4.6, y + 4.1, words.upper(), "display-italic", 15.5, INK))


def steps(items: Sequence[Step], box: Rect, columns: int) -> Iterator[Shape]:
    rows = ceil(len(items) / columns)
    width, height = (box.width - _COLUMN_GAP * (columns - 1)) / columns, box.height / rows
    for number, (opening, rest) in enumerate(items):
        column, row = divmod(number, rows)
        x, y = box.x + column * (width + _COLUMN_GAP), box.y + row * height
        yield _slant(x, y, 6.2, 6, INK)
        yield Text(
            x + 3.8,
            y + 3 + cap_height("display", 12) / 2,
            str(number + 1),
            "display-italic",
            12,
            PAPER,
            "middle",
        )
        words = (Run(f"{opening} ", "bold"), Run(rest))
        yield from fit(words, Rect(x + 10, y + 0.4, width - 10, height - 1), _BODY).shapes


def _slant(x: float, y: float, width: float, height: float, colour: str) -> Polyline:
    lean = height * 0.22
    corners = ((x + lean, y), (x + lean + width, y), (x + width, y + height), (x, y + height))
    return Polyline(corners, Style(colour), closed=True)
