"""A two-sided sheet that shows which edge a printer flips on, and how far out its backs land.

The front has crosses and the back has grids, so that each cross shows through at the offset to give.
"""

from __future__ import annotations

from collections.abc import Iterator

from generator.art.theme import INK, MIST, RED, STEEL
from generator.drawing.shapes import Circle, Drawing, Group, Page, Polyline, Rect, Shape, Style, Text, at
from generator.drawing.text import Setting, fit
from generator.printing.footer import Size, footer
from generator.printing.imposition import TRUE_SIZE, flip_note
from generator.printing.lettering import HEADING, MARGIN, Step, heading, steps
from generator.printing.options import PAPERS, Printer

REACH = 10  # mm each way on a grid
_APART = 62.0  # between the three targets, which lie where they do whichever edge is flipped
_SPOT = (32.0, 42.0)  # the black spot, from the middle of the front
_CAPTION = "Pitboard calibration"
_NOTE = Setting(size=9, fill=INK, align="middle", leading=1.25)

_FRONT_STEPS: tuple[Step, ...] = (
    (
        "Print both pages on one sheet,",
        "two-sided and at 100%, with the tray, the settings and the stock that you will use for cards.",
    ),
    (
        "Measure the ruler below.",
        "If it is not 50 mm long, turn off “fit to page” or “shrink” and print again.",
    ),
    (
        "Turn the sheet over",
        "and hold it up to a light. If the stock is too thick to see through, "
        "push a pin through the spot and each cross.",
    ),
)
_BACK_STEPS: tuple[Step, ...] = (
    ("Find the black spot.", "The ring that it shows through names the edge that your printer flips on."),
    (
        "Read the middle grid,",
        "with this side upright. The cross lies X mm across and Y mm down; left and up are minus. "
        "If the outer grids differ, the paper feeds crooked: use more bleed, or fold.",
    ),
    (
        "Save what you found,",
        "for instance: pitboard calibrate --save --backs long-edge --back-offset 1.5,-2",
    ),
)


def calibration_pages(printer: Printer) -> list[Page]:
    paper = PAPERS[printer.paper]
    note = f"{TRUE_SIZE}, {flip_note(printer) if printer.duplex else 'two-sided'}"
    sides = (
        ("Front", _FRONT_STEPS, _front()),
        ("Back", _BACK_STEPS, _back(printer.back_offset)),
    )
    return [
        Page(
            Drawing(*paper, (*_side(paper, name, items, tuple(targets)), *footer(paper, _CAPTION, note))),
            (name,),
        )
        for name, items, targets in sides
    ]


def _side(paper: Size, name: str, items: tuple[Step, ...], targets: tuple[Shape, ...]) -> Iterator[Shape]:
    yield from heading(MARGIN, MARGIN + 3, f"Line up your backs: {name}")
    yield from steps(
        items, Rect(MARGIN, MARGIN + HEADING + 6, min(paper[0] - 2 * MARGIN, 186), 39), columns=1
    )
    yield Group(targets, at(paper[0] / 2, paper[1] / 2))


def _front() -> Iterator[Shape]:
    yield Circle(*_SPOT, 4, Style(INK))
    for x in (-_APART, 0, _APART):
        yield from _cross(x, REACH + 8, Style(stroke=INK, width=0.4))


def _back(offset: tuple[float, float]) -> Iterator[Shape]:
    across, down = _SPOT
    for x, y, edge in ((-across, down, "long-edge"), (across, -down, "short-edge")):
        yield Circle(x, y, 9, Style(stroke=INK, width=0.4))
        yield Text(x + 12, y + 1.4, f"--backs {edge}", "condensed", 12, INK)
    for x in (-_APART, 0, _APART):
        yield Group((*_grid(), Circle(*offset, 0.8, Style(stroke=RED, width=0.25))), at(x, 0))
    words = (
        f"The small ring on each grid is the offset in use, {offset[0]:g},{offset[1]:g}.\n"
        "When the cross shows in that ring, your backs are in line."
    )
    yield from fit(words, Rect(-80, 64, 160, 12), _NOTE).shapes


def _cross(x: float, reach: float, style: Style) -> tuple[Shape, ...]:
    return Polyline(((x - reach, 0), (x + reach, 0)), style), Polyline(((x, -reach), (x, reach)), style)


def _grid() -> Iterator[Shape]:
    for step in sorted(range(-REACH, REACH + 1), key=lambda step: step % 5 == 0):
        style = Style(stroke=STEEL if step % 5 == 0 else MIST, width=0.12)
        yield Polyline(((step, -REACH), (step, REACH)), style)
        yield Polyline(((-REACH, step), (REACH, step)), style)
        if step % 5 == 0:
            number = str(step).replace("-", "−")
            yield Text(step, -REACH - 1.5, number, "condensed", 7, INK, "middle")
            yield Text(-REACH - 1.2, step + 0.9, number, "condensed", 7, INK, "end")
    yield from _cross(0, REACH, Style(stroke=INK, width=0.12))
    yield Text(REACH + 2, -REACH - 1.5, "X →", "display", 8, INK)
    yield Text(-REACH - 1.2, REACH + 5, "Y ↓", "display", 8, INK, "end")
