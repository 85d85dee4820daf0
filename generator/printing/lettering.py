"""The headings and numbered steps of the pages that tell people how to print."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from generator.art.branding import Branding
from generator.art.fonts import RACING_FONTS
from generator.art.theme import INK, PAPER, RED
from generator.drawing.shapes import Circle, Polyline, Rect, Shape, Style, Text
from generator.drawing.text import Run, Setting, cap_height
from generator.layout.label_fitting import fit_labels, label_line
from generator.loading.fixed_words import FixedWords
from generator.model.wording import reworded

MARGIN = 12.0
HEADING = 9.0  # the depth that a heading takes
_COLUMN_GAP = 7.0
_HEADING = Setting(size=15.5, smallest=9, font="display-italic", fill=INK)
_BODY = Setting(size=9.25, smallest=7, fill=INK, leading=1.28)
_PITBOARD = Branding(fonts=RACING_FONTS)

Step = tuple[str, str]  # its opening words, set in bold, and the rest


def step(words: FixedWords, key: str, **blanks: object) -> Step:
    """Fixed words, of which any before a bar open the step."""
    whole = words(key, **blanks)
    opening, _, rest = whole.rpartition("|")
    return opening.strip(), reworded(rest.strip(), whole)


def heading(x: float, y: float, text: str, room: float, branding: Branding = _PITBOARD) -> tuple[Shape, ...]:
    """From its top edge down."""
    fonts = branding.fonts
    if not fonts.slanted:
        setting = fonts.setting(replace(_HEADING, fill=branding.accent))
        return (label_line(x, y + 4.1, fonts.title(text), setting, room),)
    title = label_line(x + 4.6, y + 4.1, fonts.title(text), fonts.setting(_HEADING), room - 4.6)
    return _slant(x, y, 2.2, 4.4, RED), title


def steps(items: Sequence[Step], box: Rect, columns: int, branding: Branding = _PITBOARD) -> Iterator[Shape]:
    fonts, font = branding.fonts, branding.fonts("display-italic")
    rows = ceil(len(items) / columns)
    width, height = (box.width - _COLUMN_GAP * (columns - 1)) / columns, box.height / rows
    for number, (opening, rest) in enumerate(items):
        column, row = divmod(number, rows)
        x, y = box.x + column * (width + _COLUMN_GAP), box.y + row * height
        yield (
            _slant(x, y, 6.2, 6, INK)
            if fonts.slanted
            else Circle(x + 3.8, y + 3, 3.3, Style(branding.accent))
        )
        yield Text(x + 3.8, y + 3 + cap_height(font, 12) / 2, str(number + 1), font, 12, PAPER, "middle")
        text = fonts.words((Run(f"{opening} ", "bold"), Run(rest)))
        yield from fit_labels(text, Rect(x + 10, y + 0.4, width - 10, height - 1), fonts.setting(_BODY))


def _slant(x: float, y: float, width: float, height: float, colour: str) -> Polyline:
    lean = height * 0.22
    corners = ((x + lean, y), (x + lean + width, y), (x + width, y + height), (x, y + height))
    return Polyline(corners, Style(colour), closed=True)
