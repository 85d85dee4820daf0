"""The signs that a board repeats. Each is drawn about its own middle, and stored once in a file."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, lru_cache

from generator.art.pen import areas, caption, curves, length_of, lines
from generator.art.theme import INK, PAPER, RED
from generator.drawing.shapes import (
    Circle,
    Drawing,
    Font,
    Group,
    Point,
    Polyline,
    Rect,
    Shape,
    Style,
    Use,
    at,
)
from generator.drawing.text import width
from generator.racing.board.palette import BARRIER, Palette

ROUNDEL = 10.4


def put(symbol: Drawing, centre: Point, angle: float = 0) -> Use:
    return Use(symbol, at(*centre, 1, angle))


def turned(centre: Point, angle: float, text: str, size: float, fill: str, font: Font = "condensed") -> Shape:
    """A caption at an angle."""
    if not angle:
        return caption(centre, text, size, fill, font)
    return Group((caption((0, 0), text, size, fill, font),), at(*centre, 1, angle))


@cache
def roundel(limit: int, lanes: str = "") -> Drawing:
    """A speed limit; a posted one may name the lanes that it is for."""
    shapes: list[Shape] = [Circle(0, 0, ROUNDEL / 2 - 0.55, Style(PAPER, RED, 1.1))]
    if lanes:
        shapes += [caption((0, -2.2), lanes, 7.5, INK), caption((0, 0.9), str(limit), 11, INK, "display")]
    else:
        shapes.append(caption((0, 0), str(limit), 12.5 if limit > 99 else 15, INK, "display"))
    return Drawing(ROUNDEL, ROUNDEL, tuple(shapes))


@cache
def arrow_tag(limit: int, palette: Palette, scale: float = 1) -> Drawing:
    """An arrow's limit: a lozenge, where a lane's is round."""
    x, y = 5.2 * scale, 2.7 * scale
    outline = ((-x, 0), (y / 2 - x, -y), (x - y / 2, -y), (x, 0), (x - y / 2, y), (y / 2 - x, y))
    body = Polyline(outline, Style(palette.arrow, palette.paint, 0.4, rounded=True), closed=True)
    return Drawing(2 * x, 2 * y, (body, caption((0, 0), str(limit), 11 * scale, palette.paint, "display")))


@lru_cache(maxsize=256)
def signboard(text: str, fill: str, ink: str) -> Drawing:
    length = width(text, "display", 10, 0.2) + 5
    board = Rect(-length / 2, -3, length, 6, Style(fill, ink, 0.3), radius=1)
    return Drawing(length, 6, (board, replace(caption((0, 0), text, 10, ink, "display"), tracking=0.2)))


@cache
def chevrons(count: int, colour: str) -> Drawing:
    starts = (2.6 * n - 1.3 * count - 0.5 for n in range(count))
    marks = (((x, -3), (x + 1.1, -3), (x + 3.6, 0), (x + 1.1, 3), (x, 3), (x + 2.5, 0)) for x in starts)
    return Drawing(3 * count + 1, 6, tuple(areas(marks, colour)))


@cache
def way(colour: str, edge: str) -> Drawing:
    """The arrow that shows which space leads to which."""
    outline = ((-2.9, -0.8), (-0.2, -0.8), (-0.2, -2.3), (3, 0), (-0.2, 2.3), (-0.2, 0.8), (-2.9, 0.8))
    return Drawing(6, 4.6, (Polyline(outline, Style(colour, edge, 0.3, rounded=True), closed=True),))


@cache
def diamond(colour: str, edge: str) -> Drawing:
    """A space of the rivals' line."""
    outline = ((-2.4, 0), (0, -1.5), (2.4, 0), (0, 1.5))
    return Drawing(4.8, 3, (Polyline(outline, Style(colour, edge, 0.4, rounded=True), closed=True),))


@cache
def ripple(colour: str) -> Drawing:
    wave = [(1.5 * n - 6, 0.7 if n % 2 else -0.7) for n in range(9)]
    return Drawing(12, 1.4, tuple(curves([wave], Style(None, colour, 0.5, rounded=True), 1)))


@cache
def grid_slot(colour: str) -> Drawing:
    bracket = ((6, -6.3), (12, -6.3), (12, 6.3), (6, 6.3))
    return Drawing(24, 12.6, tuple(lines([bracket], Style(None, colour, 0.8))))


def barrier(line: tuple[Point, ...]) -> list[Shape]:
    blocks = Style(None, BARRIER, 1.7, dash=striped(line, 2.5))
    return [Polyline(line, Style(None, INK, 2.6, rounded=True)), Polyline(line, blocks)]


def striped(line: tuple[Point, ...], block: float) -> tuple[float, float]:
    """Dashes of about this length that fill a line evenly, so that they run on into the next row's."""
    length = length_of(line)
    dash = round(length / (2 * max(1, round(length / block / 2))), 3)
    return (dash, dash)
