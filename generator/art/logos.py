"""Pitboard's mark and wordmark, and the lock-up of a game's title."""

from __future__ import annotations

from functools import cache

from generator.art.motifs import chequer
from generator.art.pen import GLYPH, polygon, solid, stroke
from generator.art.theme import INK, PAPER, RED, YELLOW
from generator.drawing.shapes import Drawing, Group, Matrix, Rect, Shape, Style, Text, Use, at
from generator.drawing.text import cap_height, clean, width

SLANT = 0.15  # that of the italic face
TITLE_WIDTH, TITLE_HEIGHT = 60.0, 26.0


def _slanted(x: float, y: float) -> Matrix:
    return (1, 0, -SLANT, 1, x, y)


@cache
def mark() -> Drawing:
    """The board that a crew holds out over the pit wall."""
    shapes = (
        Rect(0, 0, GLYPH, GLYPH, Style(fill=RED), 2),
        stroke("M5 7V9.4", PAPER, 0.9),
        Rect(1.5, 1.2, 7, 6.3, Style(fill=INK, stroke=PAPER, width=0.5), 0.7),
        Use(chequer(5, 2, 1.1, PAPER), at(2.25, 2)),
        solid("M2.25 5.1H5.9V4.55L7.8 5.7L5.9 6.85V6.3H2.25Z", YELLOW),
    )
    return Drawing(GLYPH, GLYPH, shapes, "Pitboard")


@cache
def wordmark(colour: str = INK) -> Drawing:
    size = 45.5 / width("PITBOARD", "display-italic", 1)
    name = Text(14, 6 + cap_height("display-italic", size) / 2, "PITBOARD", "display-italic", size, colour)
    return Drawing(60, 12, (Use(mark(), at(0, 0, 1.2)), name), "Pitboard")


def _halves(title: str) -> list[str]:
    """The title on one line, or broken where its two lines are most alike."""
    words = title.split()
    breaks = [[" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words))]
    return min(breaks, key=lambda lines: max(map(len, lines)), default=[title])


def _flash(x: float, baseline: float, length: float, height: float, colour: str) -> list[Shape]:
    """A chequered bar that fills what a short line leaves."""
    square = height / 3
    columns = int(length / square)
    bar = Use(chequer(columns, 3, square, colour), _slanted(x, baseline - height))
    return [bar] if columns > 1 else []


@cache
def title_lockup(title: str, colour: str = INK, accent: str = RED) -> Drawing:
    """The title in racing capitals, squared off with chequer and underlined."""
    lines = _halves(clean(title).upper())
    widest = max(width(line, "display-italic", 1) for line in lines) or 1
    size = min((TITLE_WIDTH - 3) / widest, 9.4 / cap_height("display-italic", 1))
    height, span = cap_height("display-italic", size), widest * size
    left = (TITLE_WIDTH - span) / 2
    baseline = (TITLE_HEIGHT - len(lines) * (height + 1.8) - 1.6) / 2 - 1.8
    shapes: list[Shape] = []
    for line in lines:
        baseline += height + 1.8
        taken = width(line, "display-italic", size)
        shapes.append(Text(left, baseline, line, "display-italic", size, colour))
        shapes += _flash(left + taken + 2.4, baseline, span - taken - 1.4, height, accent)
    rule = solid(polygon([(0, 0), (span, 0), (span, 1.6), (0, 1.6)]), accent)
    shapes.append(Group((rule,), _slanted(left, baseline + 1.8)))
    return Drawing(TITLE_WIDTH, TITLE_HEIGHT, tuple(shapes), title)
