"""The front of a card that has no layout. It is arranged for what it holds, at any size."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import sqrt

from generator.art.colours import mix, on
from generator.art.theme import BLEED, INK, MIST, PAPER, SAFE, SMALLEST_TYPE, YELLOW
from generator.components.card_style import CardContent, CardStyle, framed_picture, suits
from generator.drawing.box import Box
from generator.drawing.shapes import PT, Drawing, Polyline, Rect, Shape, Style, Use
from generator.drawing.text import OverflowingTextError
from generator.layout.bleeding import covering, is_whole_face
from generator.model.problems import Origin
from generator.notes import note

# Lengths and type are for a poker card, and are multiplied by the style's `unit`.
_BODY_SIZES = (20, 17, 14, 12, 10.5, 9)  # few, so that cards look alike; the last two only by a picture
_PICTURE_SHARES = (0.6, 0.48, 0.36)  # of the room under the title
_LEAST_SHARE = 0.24
_COMFORTABLE = 9  # points: text shrinks to this before its picture does


@dataclass(frozen=True)
class _Arrangement:
    head: float  # the title band's height, or 0
    badge: float  # the width of the value's badge in it
    share: float  # the picture's, beside a body
    smallest: float  # the body's type


def default_front(card: CardContent, style: CardStyle, origin: Origin) -> Drawing:
    """Raises TextError."""
    for arrangement in _arrangements(card, style):
        try:
            shapes = tuple(_front(card, style, arrangement))
        except OverflowingTextError as overflow:
            error = overflow
            continue
        if card.picture and card.body and not arrangement.share:
            note(f"card '{card.name}': its text leaves no room for its picture", "shorten it", origin)
        return Drawing(*style.size, shapes, card.name)
    raise error


def _arrangements(card: CardContent, style: CardStyle) -> Iterator[_Arrangement]:
    """The best looking first, and the roomiest last."""
    things = sum(map(bool, (card.title, card.value, card.body, card.picture)))
    heads = (19.2, 30) if things > 1 and card.title else (19.2,) if things > 1 and card.value else (0,)
    badges = (20, 13) if len(card.value) > 3 else (13,)
    rooms = [(0.0, SMALLEST_TYPE)]
    if card.picture and card.body:
        comfortable = style.points(_COMFORTABLE)
        boxes = {share: _divided(card, style, heads[0] * style.unit, share)[1] for share in _PICTURE_SHARES}
        likely = [
            (share, comfortable) for share, box in boxes.items() if _filling(card.body, box) >= comfortable
        ]
        rooms = [*likely, (_LEAST_SHARE, SMALLEST_TYPE), *rooms]
    for head, (share, smallest), badge in product(heads, rooms, badges):
        yield _Arrangement(head * style.unit, badge * style.unit, share, smallest)


def _front(card: CardContent, style: CardStyle, plan: _Arrangement) -> Iterator[Shape]:
    unit, (width, height) = style.unit, style.size
    cut = Box(0, 0, width, height)
    whole = cut.inset(-BLEED)
    if (
        card.picture
        and not (card.title or card.body)
        and suits(card.picture, whole)
        and is_whole_face(card.picture, cut, whole)
    ):
        yield covering(card.picture, cut, whole)
        yield from _badge(card.value, style, 19.2 * unit, plan.badge)
        return
    in_head = card.value if card.body or card.picture else ""
    yield Use(_ground(style, plan.head))
    if plan.head:
        side = max(4.4 * unit, SAFE + 0.1)
        beside = plan.badge + 1.2 * unit if in_head else 0
        box = Box(side, SAFE, width - 2 * side - beside, plan.head - SAFE - 0.4 * unit)
        fill = INK if style.low_ink else on(style.colour)
        yield from style.heading(card.title, box, 19, fill, "start" if in_head else "middle")
        yield from _badge(in_head, style, plan.head, plan.badge)
    yield from _panel_content(card, style, plan)


def _divided(card: CardContent, style: CardStyle, head: float, share: float) -> tuple[Box, Box]:
    """The picture's window and the body's box."""
    window = rest = _panel(style, head)
    if card.body and share and rest.width > 1.4 * rest.height:
        window, rest = rest.split_left(rest.width * share * 0.8)
    elif card.body and share:
        window, rest = rest.split_top(rest.height * share)
    unit = style.unit
    return window.inset(1.2 * unit), rest.inset(max(1.7 * unit, SAFE - rest.x), 1.4 * unit)


def _filling(text: str, box: Box) -> float:
    """About the largest type, in points, in which the text fits the box."""
    return sqrt(1.4 * max(box.width * box.height, 0) / len(text)) / PT


def _panel_content(card: CardContent, style: CardStyle, plan: _Arrangement) -> Iterator[Shape]:
    panel, unit = _panel(style, plan.head), style.unit
    window, box = _divided(card, style, plan.head, plan.share)
    if card.picture and (plan.share or not card.body):
        yield framed_picture(card.picture, window, 1.2 * unit)
    if card.body:
        # Short text is large, but leaves half of an empty card free.
        wanted = _filling(card.body, box) * (0.95 if plan.share else 0.73)
        sizes = [style.points(size) for size in _BODY_SIZES[: None if plan.share else -2]]
        size = next((size for size in sizes if size <= wanted), sizes[-1])
        yield from style.paragraph(card.body, box, size, plan.smallest)
    elif not card.picture:
        words, size = (card.value, 96) if card.value else (card.title, 34)
        yield Use(_ornaments(style, panel))
        box = panel.inset(3 * unit, panel.height * 0.17)
        yield from style.heading(words, box, size, INK if style.low_ink else style.dark, "middle")


def _badge(value: str, style: CardStyle, head: float, width: float) -> Iterator[Shape]:
    if value:
        unit = style.unit
        top = max(SAFE, (head - 11 * unit) / 2)
        box = Box(style.size[0] - max(4.4 * unit, SAFE) - width, top, width, 13 * unit)
        yield Rect(*box, Style(PAPER if style.low_ink else YELLOW, INK, 0.3), 2.4 * unit)
        yield from style.heading(value, box.inset(0.7 * unit, unit), 24, INK, "middle")


def _panel(style: CardStyle, head: float) -> Box:
    (width, height), margin = style.size, 3.4 * style.unit
    top = head + margin * 0.9 if head else margin
    return Box(margin, top, width - 2 * margin, height - top - margin)


@cache
def _ground(style: CardStyle, head: float) -> Drawing:
    (width, height), unit, colour = style.size, style.unit, style.colour
    whole = Box(0, 0, width, height).inset(-BLEED)
    shapes: list[Shape] = []
    if not style.low_ink:
        shapes.append(Rect(*whole, Style(mix(colour, PAPER, 0.8) if head else colour)))
    if head:
        band, rule = whole._replace(height=head + BLEED), Box(whole.x, head, whole.width, 0.8 * unit)
        shapes += [] if style.low_ink else [Rect(*band, Style(colour))]
        shapes.append(Rect(*rule, Style(colour if style.low_ink else YELLOW)))
    edge = MIST if style.low_ink and head else mix(colour, PAPER, 0.55)
    shapes.append(Rect(*_panel(style, head), Style(PAPER, edge, 0.3), 2.2 * unit))
    return Drawing(width, height, tuple(shapes))


@cache
def _ornaments(style: CardStyle, panel: Box) -> Drawing:
    """A rule with a lozenge, above and below words that have the panel to themselves."""
    x, reach, size = panel.middle[0], panel.width * 0.3, 1.5 * style.unit
    shapes: list[Shape] = []
    for y in (panel.y + panel.height * 0.1, panel.bottom - panel.height * 0.1):
        shapes.append(Polyline(((x - reach, y), (x + reach, y)), Style(stroke=style.colour, width=0.35)))
        corners = ((x - 1.6 * size, y), (x, y - size), (x + 1.6 * size, y), (x, y + size))
        shapes.append(Polyline(corners, Style(style.colour, PAPER, size * 0.6), closed=True))
    return Drawing(*style.size, tuple(shapes))
