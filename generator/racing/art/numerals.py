"""Racing numerals for illustrations. They are drawn, not set, so a search of a PDF does not find them."""

from __future__ import annotations

from generator.drawing.shapes import Group, Path, Shape, Style

# Centre lines in a box of 4 x 7.
STROKES = {
    "0": "M1.4 0H2.6Q4 0 4 1.4V5.6Q4 7 2.6 7H1.4Q0 7 0 5.6V1.4Q0 0 1.4 0Z",
    "1": "M.2.9L2.2 0V7.8",
    "2": "M0 2V1.4Q0 0 1.4 0H2.6Q4 0 4 1.4Q4 2.8 2.8 3.4L1 4.4Q0 5 0 6V7H4.8",
    "3": "M0 1.7V1.4Q0 0 1.4 0H2.6Q4 0 4 1.4V2Q4 3.4 2.6 3.4H1.3H2.6Q4 3.4 4 4.8V5.6Q4 7 2.6 7H1.4Q0 7 0 5.3",
    "4": "M1.6-.7L0 5H5M3.4 2V7.8",
    "5": "M4.5 0H.2V3H2.6Q4 3 4 4.4V5.6Q4 7 2.6 7H1.4Q0 7 0 5.3",
    "6": "M4 0H1.4Q0 0 0 1.4V5.6Q0 7 1.4 7H2.6Q4 7 4 5.6V4.4Q4 3 2.6 3H0",
    "7": "M-.6 0H4V.6L1.3 7.6",
    "8": "M1.4 3.4Q0 3.4 0 2V1.4Q0 0 1.4 0H2.6Q4 0 4 1.4V2Q4 3.4 2.6 3.4Z"
    "M1.4 3.4Q0 3.4 0 4.8V5.6Q0 7 1.4 7H2.6Q4 7 4 5.6V4.8Q4 3.4 2.6 3.4Z",
    "9": "M0 7H2.6Q4 7 4 5.6V1.4Q4 0 2.6 0H1.4Q0 0 0 1.4V2.6Q0 4 1.4 4H4",
    "E": "M4 0H0V7H4M0 3.4H3.3",
    "F": "M4 0H0V7.8M0 3.6H3.3",
}
PITCH, WEIGHT, SLANT = 6.4, 1.7, 0.18


def numerals(text: str, x: float, y: float, height: float, colour: str) -> Shape:
    """Digits, or a gauge's E and F, with their middle on (x, y)."""
    style = Style(stroke=colour, width=WEIGHT)
    figures = (
        Group((Path(STROKES[figure], style),), (1, 0, 0, 1, (n - (len(text) - 1) / 2) * PITCH - 2, -3.5))
        for n, figure in enumerate(text)
    )
    scale = height / (7 + WEIGHT)
    return Group(tuple(figures), (scale, 0, -SLANT * scale, scale, x, y))
