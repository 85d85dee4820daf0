"""A two-sided sheet that shows which edge a printer flips on, and how far out its backs land.

The front has crosses and the back has grids, so that each cross shows through at the offset to give.
"""

from __future__ import annotations

from collections.abc import Iterator

from generator.art.theme import INK, MIST, RED, STEEL
from generator.drawing.shapes import Circle, Drawing, Group, Page, Polyline, Rect, Shape, Style, Text, at
from generator.drawing.text import Setting
from generator.layout.label_fitting import fit_labels, gathering_long_labels
from generator.loading.fixed_words import FixedWords
from generator.printing.footer import footer
from generator.printing.imposition import flip_note
from generator.printing.lettering import HEADING, MARGIN, heading, step, steps
from generator.printing.options import Printer, full_page

REACH = 10  # mm each way on a grid
_APART = 62.0  # between the three targets, which lie where they do whichever edge is flipped
_SPOT = (32.0, 42.0)  # the black spot, from the middle of the front
_SAVE = "pitboard calibrate --save --backs {backs} --back-offset 1.5,-2"
_STEPS = {"front": ("print", "ruler", "turn"), "back": ("spot", "grid", "save")}
_NOTE = Setting(size=9, smallest=7, fill=INK, align="middle", leading=1.25)


@gathering_long_labels()
def calibration_pages(printer: Printer, words: FixedWords) -> list[Page]:
    paper = full_page(printer.paper, "the calibration sheet")
    foot = footer(
        words, paper, words["calibration"], words("foot-two-sides", sides=flip_note(printer, words))
    )
    return [
        Page(
            Drawing(*paper, (*_side(words, printer, side, tuple(targets)), *foot)),
            (words[f"calibration-{side}"],),
        )
        for side, targets in (("front", _front()), ("back", _back(words, printer)))
    ]


def _sideways(printer: Printer) -> str:
    """What --backs calls a sheet that is turned over from side to side."""
    return "separate" if printer.backs == "separate" else "long-edge"


def _side(words: FixedWords, printer: Printer, side: str, targets: tuple[Shape, ...]) -> Iterator[Shape]:
    paper = printer.size
    room = min(paper[0] - 2 * MARGIN, 186)
    title = words("calibration-heading", side=words[f"calibration-{side}"])
    items = [
        step(words, f"calibration-{key}", command=_SAVE.format(backs=_sideways(printer)))
        for key in _STEPS[side]
    ]
    yield from heading(MARGIN, MARGIN + 3, title, room)
    yield from steps(items, Rect(MARGIN, MARGIN + HEADING + 6, room, 39), columns=1)
    yield Group(targets, at(paper[0] / 2, paper[1] / 2))


def _front() -> Iterator[Shape]:
    yield Circle(*_SPOT, 4, Style(INK))
    for x in (-_APART, 0, _APART):
        yield from _cross(x, REACH + 8, Style(stroke=INK, width=0.4))


def _back(words: FixedWords, printer: Printer) -> Iterator[Shape]:
    (across, down), offset = _SPOT, printer.back_offset
    for x, y, edge in ((-across, down, _sideways(printer)), (across, -down, "short-edge")):
        yield Circle(x, y, 9, Style(stroke=INK, width=0.4))
        yield Text(x + 12, y + 1.4, f"--backs {edge}", "condensed", 12, INK)
    for x in (-_APART, 0, _APART):
        yield Group((*_grid(), Circle(*offset, 0.8, Style(stroke=RED, width=0.25))), at(x, 0))
    text = words("calibration-ring", offset=f"{offset[0]:g},{offset[1]:g}")
    yield from fit_labels(text, Rect(-80, 64, 160, 12), _NOTE)


def _cross(x: float, reach: float, style: Style) -> tuple[Shape, ...]:
    return Polyline(((x - reach, 0), (x + reach, 0)), style), Polyline(((x, -reach), (x, reach)), style)


def _grid() -> Iterator[Shape]:
    for mm in sorted(range(-REACH, REACH + 1), key=lambda mm: mm % 5 == 0):
        style = Style(stroke=STEEL if mm % 5 == 0 else MIST, width=0.12)
        yield Polyline(((mm, -REACH), (mm, REACH)), style)
        yield Polyline(((-REACH, mm), (REACH, mm)), style)
        if mm % 5 == 0:
            number = str(mm).replace("-", "−")
            yield Text(mm, -REACH - 1.5, number, "condensed", 7, INK, "middle")
            yield Text(-REACH - 1.2, mm + 0.9, number, "condensed", 7, INK, "end")
    yield from _cross(0, REACH, Style(stroke=INK, width=0.12))
    yield Text(REACH + 2, -REACH - 1.5, "X →", "display", 8, INK)
    yield Text(-REACH - 1.2, REACH + 5, "Y ↓", "display", 8, INK, "end")
