"""A token, a die's face or a shaped piece with no layout: its picture and words, one above another."""

from __future__ import annotations

from collections.abc import Iterator

from generator.art.colours import mix, on
from generator.art.theme import BLEED, INK, PAPER, SMALLEST_TYPE
from generator.components.card_style import CardContent, CardStyle, framed_picture
from generator.drawing.box import Box
from generator.drawing.cut_outs import Outline
from generator.drawing.shapes import PT, Drawing, Group, Rect, Shape, Style
from generator.drawing.text import OverflowingTextError
from generator.layout.bleeding import covering, is_finished
from generator.layout.figures import picture

_ROOMY = 28  # mm: a piece this wide has room for a second line round its face
_LARGEST_BODY = 14  # points


def default_token(card: CardContent, style: CardStyle) -> Drawing:
    """Raises TextError."""
    whole, side = Box(0, 0, *style.size), min(style.size)
    outline = style.outline or Outline(*style.size)
    rim = min(side * 0.06, 1.2 + side * 0.03) * (0.7 if outline.form == "free" else 1)
    if outline.is_plain:
        outline = Outline(*style.size, radius=side * 0.08 + rim)
    shapes = list(_ground(style, outline, rim))
    worded = card.title or card.value or card.body
    if card.picture and not card.picture.transparent:
        if not worded and is_finished(card.picture, whole, whole.inset(-BLEED)) and not outline.radius:
            return Drawing(*style.size, (covering(card.picture, whole, whole.inset(-BLEED)),), card.name)
        photo = Group((picture(card.picture, whole.inset(rim), cover=True),), clip=outline.shape(grown=-rim))
        if not worded:
            return Drawing(*style.size, (*shapes, photo), card.name)
        if side >= _ROOMY and not card.body and (plates := _plates(card, style, outline, rim)):
            return Drawing(*style.size, (*shapes, photo, *plates), card.name)
    error = OverflowingTextError("there is no room for its text", "use a larger size")
    # First clear of the inner line, and then right up to the rim.
    for margin in (rim * (1.9 if side >= _ROOMY else 1.3 + 0.5 * (outline.form == "rectangle")), rim * 0.7):
        for box in outline.boxes(margin):
            for words in (0, 1, 2):
                try:
                    return Drawing(*style.size, (*shapes, *_stack(card, style, box, words)), card.name)
                except OverflowingTextError as overflow:
                    error = overflow
    raise error


def _ground(style: CardStyle, outline: Outline, rim: float) -> Iterator[Shape]:
    colour = style.colour
    if style.low_ink:
        yield outline.shape(Style(PAPER, colour, 0.5), -rim)
        return
    yield Rect(*Box(0, 0, *style.size).inset(-BLEED), Style(colour))
    yield outline.shape(Style(mix(colour, PAPER, 0.92), mix(colour, INK, 0.3), rim / 8, rounded=True), -rim)
    if min(style.size) >= _ROOMY:
        yield outline.shape(Style(stroke=mix(colour, PAPER, 0.55), width=rim / 9, rounded=True), -rim * 1.45)


def _stack(card: CardContent, style: CardStyle, box: Box, words: int) -> Iterator[Shape]:
    """The higher `words` is, the more of the room they get, and the less the picture and the value."""
    shares = {
        "picture": (3.6, 2, 1.2)[words],
        "value": (1.6 if card.picture or card.body else 2.6, 1.2, 1)[words],
        "title": 1.15 if card.body else (1.2, 1.5, 2.4)[words],
        "body": (1 + min(len(card.body) / 30, 3)) * (1, 1, 1.6)[words],
    }
    order = ("title", "picture", "value", "body") if card.body else ("picture", "value", "title")
    shares = {name: shares[name] for name in order if getattr(card, name)}
    if not shares:
        return
    colour = INK if style.low_ink else style.dark
    for name, row in zip(shares, box.rows(list(shares.values()), box.height * 0.02), strict=True):
        tall = row.height / PT  # the largest type that the row could hold
        if name == "picture" and card.picture:
            photo = not card.picture.transparent
            yield framed_picture(card.picture, row, 1) if photo else picture(card.picture, row, cover=False)
        elif name == "body":
            size = max(min(round(tall / 3), _LARGEST_BODY * style.unit, style.points(10)), SMALLEST_TYPE)
            yield from style.paragraph(card.body, row, size, SMALLEST_TYPE)
        else:
            # Names are of one size from piece to piece, and not as large as each could be.
            size = min(tall, box.width / PT / 3.4) if name == "title" else tall
            yield from style.heading(getattr(card, name), row, size / style.unit, colour)


def _plates(card: CardContent, style: CardStyle, outline: Outline, rim: float) -> list[Shape]:
    """Over a photograph: the value in a badge, and the title on a band. None, if they do not fit."""
    shapes: list[Shape] = []
    for box in outline.boxes(rim * 1.2)[:1]:
        depth = min(box.height * 0.26, 14 * style.unit)
        badge, band = (
            box.split_top(depth * 1.2)[0].centre(depth * 1.7, depth * 1.2),
            box.split_bottom(depth)[1],
        )
        ground = PAPER if style.low_ink else style.colour
        try:
            if card.title:
                across = Rect(0, band.y, outline.width, depth, Style(ground))
                shapes.append(Group((across,), clip=outline.shape(grown=-rim * 0.9)))
                shapes += style.heading(card.title, band, depth / PT * 0.75 / style.unit, on(ground))
            if card.value:
                shapes.append(Rect(*badge, Style(PAPER, style.dark, rim / 5), depth * 0.6))
                shapes += style.heading(card.value, badge.inset(depth * 0.15), 99, style.dark)
        except OverflowingTextError:
            return []
    return shapes
