"""A token that has no layout, round or not: its picture, value, title and text, one above another."""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt

from generator.art.colours import mix
from generator.art.theme import BLEED, INK, PAPER, SMALLEST_TYPE
from generator.components.card_style import CardContent, CardStyle
from generator.drawing.box import Box
from generator.drawing.shapes import PT, Circle, Drawing, Group, Rect, Shape, Style
from generator.drawing.text import OverflowingTextError
from generator.layout.figures import picture

_WIDTHS = (0.74, 0.84, 0.92)  # of a round face, for the box inside it: a wider box is less tall


def default_token(card: CardContent, style: CardStyle, *, round_: bool) -> Drawing:
    """Raises TextError."""
    whole, side = Box(0, 0, *style.size), min(style.size)
    face, rim = whole.inset(side * 0.06), Style(None if style.low_ink else style.colour)
    paint = Style(PAPER, style.colour, 0.5) if style.low_ink else Style(mix(style.colour, PAPER, 0.92))
    radius = side * (0.5 if round_ else 0.08)
    ground = Circle(*whole.middle, side / 2, rim) if round_ else Rect(*whole.inset(-BLEED), rim)
    shapes: list[Shape] = [ground, Rect(*face, paint, radius)]
    if card.picture and not (card.title or card.value or card.body or card.picture.transparent):
        shapes.append(Group((picture(card.picture, face, cover=True),), clip=Rect(*face, radius=radius)))
        return Drawing(*style.size, tuple(shapes), card.name)
    boxes = [face.centre(face.width * share, face.height * sqrt(1.1 - share**2)) for share in _WIDTHS]
    for box in boxes if round_ else [face.inset(side * 0.05)]:
        for even in (False, True):
            try:
                return Drawing(*style.size, (*shapes, *_stack(card, style, box, even)), card.name)
            except OverflowingTextError as overflow:
                error = overflow
    raise error


def _stack(card: CardContent, style: CardStyle, box: Box, even: bool) -> Iterator[Shape]:
    """With `even`, words get more of the room, and the picture and the value less."""
    shares = {"picture": 1.5 if even else 3, "value": 1.2 if even else 2.4, "title": 1.3, "body": 2.6}
    shares = {name: share for name, share in shares.items() if getattr(card, name)}
    colour = INK if style.low_ink else style.dark
    for name, row in zip(shares, box.rows(list(shares.values())), strict=True):
        tall = row.height / PT  # the largest type that the row could hold
        if name == "picture" and card.picture:
            yield picture(card.picture, row, cover=False)
        elif name == "body":
            yield from style.paragraph(card.body, row, max(round(tall / 4), SMALLEST_TYPE), SMALLEST_TYPE)
        else:
            yield from style.heading(getattr(card, name), row, tall / style.unit, colour)


def with_round_cut(drawing: Drawing) -> Drawing:
    """A round piece with the line to cut along, since the sheet's marks show only straight cuts."""
    x, y, radius = drawing.width / 2, drawing.height / 2, min(drawing.width, drawing.height) / 2
    art = Group(drawing.shapes, clip=Circle(x, y, radius))
    cut = Circle(x, y, radius, Style(stroke=INK, width=0.12))
    return Drawing(drawing.width, drawing.height, (art, cut), drawing.title)
