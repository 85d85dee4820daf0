"""A token, a die's face or a shaped piece with no layout: its picture and words, one above another."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from generator.art.colours import mix, on
from generator.art.theme import BLEED, INK, PAPER, SMALLEST_TYPE, YELLOW
from generator.components.card_style import CardContent, CardStyle, framed_picture
from generator.drawing.box import Box
from generator.drawing.cut_outs import Outline
from generator.drawing.shapes import PT, Drawing, Group, Picture, Rect, Shape, Style
from generator.drawing.text import OverflowingTextError, width
from generator.layout.bleeding import covering, is_finished
from generator.layout.figures import picture

_ROOMY = 28  # mm: a piece this wide has room for a second line round its face
_LEAST_BANDED = 22  # mm: on a smaller piece, a band would hide too much of the picture
_LEAST_ROOM = 3
# Shares of the height, without a text below and with one.
_BAND_TOPS = ((0.62, 0.55, 0.45), (0.52, 0.44, 0.36, 0.28))
_FIGURE = re.compile(r"[0-9A-Z()+]{1,9}(?:[-/–][0-9A-Z()+]{1,9})+")


def default_token(card: CardContent, style: CardStyle) -> Drawing:
    """Raises TextError."""
    whole, side = Box(0, 0, *style.size), min(style.size)
    outline = style.outline or Outline(*style.size)
    rim = min(side * 0.06, 1.2 + side * 0.03) * (0.7 if outline.form == "free" else 1)
    if outline.is_plain:
        outline = Outline(*style.size, radius=side * 0.08 + rim)
    shapes = list(_ground(style, outline, rim))
    if card.picture and not (card.title or card.value or card.body) and _is_scene(card.picture):
        bled = whole.inset(-BLEED)
        if is_finished(card.picture, whole, bled) and not card.picture.transparent:
            return Drawing(*style.size, (covering(card.picture, whole, bled),), card.name)
        return Drawing(
            *style.size, (*shapes, _scene(card.picture, outline, rim, whole.bottom - rim)), card.name
        )
    if card.picture and card.title and side >= _LEAST_BANDED:
        for share in _BAND_TOPS[bool(card.body)]:
            with suppress(OverflowingTextError):
                return Drawing(*style.size, (*shapes, *_banded(card, style, outline, rim, share)), card.name)
    error = OverflowingTextError("there is no room for its text", "use a larger size")
    # First clear of the inner line, and then right up to the rim.
    margins = (rim * (1.9 if side >= _ROOMY else 1.3 + 0.5 * (outline.form == "rectangle")), rim * 0.7)
    boxes = [box for margin in (*margins, rim * 0.3) for box in outline.boxes(margin)]
    needed = _widest_figure(card, style)
    for box, words in product(sorted(boxes, key=lambda box: box.width < needed), range(4)):
        try:
            return Drawing(*style.size, (*shapes, *_stack(card, style, box, words)), card.name)
        except OverflowingTextError as overflow:
            error = overflow
    raise error


def _widest_figure(card: CardContent, style: CardStyle) -> float:
    """In the smallest type. A counter's 3-5-4 had better run up to the rim than break."""
    figures = _FIGURE.findall(f"{card.value} {card.title}")
    return max((width(each, style.heading_font, SMALLEST_TYPE) for each in figures), default=0)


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
        "picture": (3.6, 2, 1.2, 1.1)[words],
        "value": (1.6 if card.picture or card.body else 2.6, 1.2, 1, 1.2)[words],
        "title": (1.15, 1.15, 1.15, 1.5)[words] if card.body else (1.2, 1.5, 2.4, 1.2)[words],
        "body": (1 + min(len(card.body) / 30, 3)) * (1, 1, 1.6, 1.1)[words],
    }
    order = ("title", "picture", "value", "body") if card.body else ("picture", "value", "title")
    shares = {name: shares[name] for name in order if getattr(card, name)}
    if not shares:
        return
    colour = INK if style.low_ink else style.dark
    for name, row in zip(
        shares, box.rows(list(shares.values()), box.height * 0.02 * (words < 2)), strict=True
    ):
        tall = row.height / PT  # the largest type that the row could hold
        if name == "picture" and card.picture:
            photo = not card.picture.transparent
            yield framed_picture(card.picture, row, 1) if photo else picture(card.picture, row, cover=False)
        elif name == "body":
            size = max(min(round(tall / 3), style.points(10.5)), SMALLEST_TYPE)
            yield from style.paragraph(card.body, row, size, SMALLEST_TYPE)
        else:
            # Names are of one size from piece to piece, and not as large as each could be.
            size = min(tall, box.width / PT / 3.4) if name == "title" else tall
            yield from style.heading(getattr(card, name), row, size / style.unit, colour)


def _is_scene(shown: Picture) -> bool:
    """Whether it fills its rectangle, as a photograph does, and so may be cropped. An icon stands whole."""
    from generator.drawing.samples import is_filled

    return is_filled(shown)


def _scene(shown: Picture, outline: Outline, rim: float, bottom: float) -> Shape:
    window = Box(rim, rim, outline.width - 2 * rim, bottom - rim)
    cropped = Group((picture(shown, window, cover=True),), clip=Rect(*window))
    return Group((cropped,), clip=outline.shape(grown=-rim))


def _banded(
    card: CardContent, style: CardStyle, outline: Outline, rim: float, share: float
) -> Iterator[Shape]:
    """The picture; the title and the value on a band, this far down; and the text below."""
    assert card.picture
    depth = max(outline.height * (0.125 if card.body else 0.155), 4.4)
    is_at_foot = outline.form == "rectangle" and not card.body
    top = outline.height - rim - depth if is_at_foot else outline.height * share
    if _is_scene(card.picture):
        yield _scene(
            card.picture, outline, rim, top + 0.1 if card.body or is_at_foot else outline.height - rim
        )
    else:
        rooms = (outline.between(top * step / 12, top - rim * 0.6, rim * 1.9) for step in range(11))
        room = max(rooms, key=lambda each: min(each.width, each.height))
        yield picture(card.picture, _checked(room), cover=False)
    ground = PAPER if style.low_ink else style.colour
    band = Rect(-1, top, outline.width + 2, depth, Style(ground, mix(style.colour, INK, 0.3), rim / 8))
    yield Group((band,), clip=outline.shape(grown=-rim))
    box = _checked(outline.between(top + depth * 0.1, top + depth * 0.9, rim * 1.2))
    if card.value:
        box, end = box.split_right(depth * 1.15 * max(1, 0.45 * len(card.value)), 0.4)
        badge = end.centre(end.width, depth * 1.15)
        yield Rect(*badge, Style(PAPER if style.low_ink else YELLOW, INK, depth / 25), depth)
        yield from style.heading(card.value, badge.inset(depth * 0.1), depth / PT / style.unit, INK)
    yield from style.heading(card.title, box, depth / PT * 0.72 / style.unit, on(ground))
    if card.body:
        top += depth + rim * 0.6
        rooms = (
            outline.between(top, top + (outline.height - top) * step / 12, rim * 1.8) for step in range(2, 12)
        )
        room = max(rooms, key=lambda each: each.width * each.height)
        yield from style.paragraph(card.body, room, style.points(9.5), SMALLEST_TYPE)


def _checked(room: Box) -> Box:
    if min(room.width, room.height) < _LEAST_ROOM:
        raise OverflowingTextError("there is no room for its text", "use a larger size")
    return room
