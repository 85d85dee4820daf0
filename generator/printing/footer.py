"""What a sheet carries besides its pieces: the ruler and the caption."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cache
from math import inf
from typing import Literal

from generator.art.theme import INK, SMALLEST_TYPE, STEEL
from generator.drawing.fonts import font_for, lacking
from generator.drawing.shapes import Drawing, Font, Group, Polyline, Shape, Style, Text, Use, at
from generator.drawing.text import Setting, TextError, clean, width
from generator.layout.label_fitting import label_line
from generator.loading.fixed_words import FixedWords
from generator.model.wording import labels_in
from generator.printing.options import UNPRINTED_EDGE

Size = tuple[float, float]
Edge = Literal["bottom", "left", "right"]

FOOTER = 4.5  # the depth of the strip, which lies just inside the unprinted edge
_BASELINE = 3.4
FOOTER_MARGIN = UNPRINTED_EDGE + 3
_SHORT = 190.0  # a strip shorter than this has no room for all that it might say
_RULER = 50.8
_SHORTEST_CAPTION = 18.0
_SPACE = 4.0
_LONGEST_LEGEND = 22.0
_NOTE_SHARE, _LONG_NOTE_SHARE = 0.65, 0.8  # of the room beside the ruler
_LEGEND = Setting(size=SMALLEST_TYPE, font="condensed", fill=INK)
_RULE = Style(stroke=INK, width=0.18)


@cache
def ruler(legend: Text) -> Drawing:
    """Shows whether the printer has scaled the page: 50 mm above the line, and 2 inches below it."""
    y = 2.4
    lines = [((0.0, y), (50.0, y))]
    lines += [((x, y), (x, y - (1.9 if x % 10 == 0 else 1.1))) for x in map(float, range(0, 51, 5))]
    lines += [((x, y), (x, y + 1.6)) for x in (0.0, 25.4, 50.8)] + [((50.0, y), (50.8, y))]
    return Drawing(
        max(66, legend.x + width(legend.text, legend.font, legend.size) - _SPACE / 2),
        FOOTER,
        (*(Polyline(line, _RULE) for line in lines), legend),
    )


def footer(
    words: FixedWords,
    paper: Size,
    caption: str,
    note: str = "",
    edge: Edge = "bottom",
    start: float = FOOTER_MARGIN,
) -> tuple[Shape, ...]:
    """The ruler, a note on how to print, and a caption that says what the sheet is."""
    across, down = paper
    length = (across if edge == "bottom" else down) - start - FOOTER_MARGIN
    scale = ruler(label_line(52.5, _BASELINE, words["ruler"], _LEGEND, _LONGEST_LEGEND))
    shapes = (
        _full(words, scale, caption, note, length)
        if length >= _SHORT
        else _short(scale, caption, note, length)
    )
    places = {
        "bottom": at(start, down - UNPRINTED_EDGE - FOOTER),
        "left": at(UNPRINTED_EDGE + FOOTER, start, angle=90),
        "right": at(across - UNPRINTED_EDGE, start, angle=90),
    }
    return (Group(shapes, places[edge]),)


def _full(words: FixedWords, scale: Drawing, caption: str, note: str, length: float) -> tuple[Shape, ...]:
    left = scale.width + _SPACE
    line = _note(left, note, length - left)
    room = length - left - width(line.text, line.font, line.size) - _SPACE
    # A translation's longer note may crowd the caption, whose end has the tile's number.
    caption = shortened(caption, "condensed", SMALLEST_TYPE, room, keep_end=words.is_translated)
    return (
        Use(scale),
        line,
        Text(length, _BASELINE, caption, font_for(caption, "condensed"), SMALLEST_TYPE, INK, "end"),
    )


def _short(scale: Drawing, caption: str, note: str, length: float) -> tuple[Shape, ...]:
    """The caption goes first, and then the note but for its end, which numbers the sheet."""
    marks = Drawing(_RULER, FOOTER, scale.shapes[:-1])
    whole = shortened(note, "condensed", SMALLEST_TYPE, inf)
    end = whole.rpartition(" · ")[2]
    room = length - scale.width - _SPACE - width(whole, font_for(whole, "condensed"), SMALLEST_TYPE)
    if room >= _SHORTEST_CAPTION:
        whole = f"{shortened(caption, 'condensed', SMALLEST_TYPE, room)} · {whole}"
    for shown, text in ((scale, whole), (scale, end), (marks, end), (scale, ""), (marks, ""), (None, end)):
        font = font_for(text, "condensed")
        if (shown.width + 1 if shown else 0) + width(text, font, SMALLEST_TYPE) <= length:
            line = Text(length, _BASELINE, text, font, SMALLEST_TYPE, INK, "end")
            return (Use(shown), line) if shown else (line,)
    return ()


def _note(x: float, note: str, room: float) -> Text:
    """A long translation is set narrower, and may take more of the caption's room."""
    if labels_in([note]) and shortened(note, "text", SMALLEST_TYPE, room * _NOTE_SHARE) != clean(note):
        with suppress(TextError):  # then a name in it is at fault, and may be cut short
            return label_line(x, _BASELINE, note, replace(_LEGEND, fill=STEEL), room * _LONG_NOTE_SHARE)
    return Text(
        x, _BASELINE, shortened(note, "text", SMALLEST_TYPE, room * _NOTE_SHARE), "text", SMALLEST_TYPE, STEEL
    )


def shortened(text: str, font: Font, size: float, room: float, *, keep_end: bool = False) -> str:
    """A caption is cut off with the waste, so a long or foreign file name in it must not stop the print."""
    line = clean(text)[:200]
    line = line.translate({ord(letter): "?" for letter in lacking(line, font_for(line, font))})
    while width(line, font, size) > room and len(line) > 1:
        line = f"…{line[2:]}" if keep_end else f"{line[:-2]}…"
    return line
