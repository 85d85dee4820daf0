"""Chequer, kerb and speed lines: the trim that ties cards, sheets and covers together."""

from __future__ import annotations

from functools import cache
from math import ceil

from generator.art.pen import box, polygon, solid
from generator.art.theme import INK, PAPER, RED
from generator.drawing.shapes import Drawing, Group, Path, Rect, Style

STREAKS = ((0.3, 1), (0, 0.92), (0.45, 0.97), (0.12, 1), (0.55, 0.88))  # where each starts and ends


@cache
def chequer(columns: int, rows: int, square: float, colour: str = INK) -> Drawing:
    """Only the dark squares, so that the ground shows between them."""
    squares = "".join(
        box(column * square, row * square, square, square)
        for row in range(rows)
        for column in range(row % 2, columns, 2)
    )
    return Drawing(columns * square, rows * square, (solid(squares, colour),))


@cache
def kerb(length: float, depth: float, low_ink: bool = False) -> Drawing:
    block, slant = depth * 2.4, depth * 0.6
    blocks = "".join(
        polygon([(x + slant, 0), (x + slant + block, 0), (x + block, depth), (x, depth)])
        for x in (2 * block * n - slant for n in range(ceil((length + slant) / (2 * block))))
    )
    paint = Style(stroke=RED, width=0.2) if low_ink else Style(fill=RED)
    strip = (Rect(0, 0, length, depth, Style(fill=PAPER)), Path(blocks, paint))
    return Drawing(length, depth, (Group(strip, clip=Rect(0, 0, length, depth)),))


@cache
def speed_lines(width: float, height: float, colour: str = INK) -> Drawing:
    """Streaks that taper away to the left."""
    pitch = height / len(STREAKS)
    streaks = "".join(
        polygon(
            [
                (start * width, (n + 0.5) * pitch),
                (end * width, (n + 0.25) * pitch),
                (end * width - min(pitch, width) * 0.15, (n + 0.75) * pitch),
            ]
        )
        for n, (start, end) in enumerate(STREAKS)
    )
    return Drawing(width, height, (solid(streaks, colour),))
