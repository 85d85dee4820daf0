"""The back of a card that has no layout: a picture, or a pattern with a label."""

from __future__ import annotations

from functools import cache
from math import ceil

from generator.art.colours import mix
from generator.art.theme import BLEED, INK, PAPER, SAFE, YELLOW
from generator.components.card_style import CardContent, CardStyle, framed_picture
from generator.drawing.box import Box
from generator.drawing.shapes import Circle, Drawing, Group, Path, Polyline, Rect, Shape, Style, Use
from generator.layout.bleeding import covering, is_whole_face


def default_back(card: CardContent, style: CardStyle) -> Drawing:
    """Raises TextError."""
    whole, unit = Box(0, 0, *style.size), style.unit
    shapes: list[Shape] = []
    if card.picture and is_whole_face(card.picture, whole, whole.inset(-BLEED)):
        shapes.append(covering(card.picture, whole, whole.inset(-BLEED)))
    elif card.picture:
        boxes = style.outline.boxes(SAFE) if style.outline else []
        shapes.append(framed_picture(card.picture, (*boxes, whole.inset(SAFE))[0]))
    else:
        shapes.append(Use(_pattern(style)))
    if card.title:
        plate = whole.centre(whole.width + 2 * BLEED, 30 * unit)
        box = whole.centre(whole.width - 2 * max(4.4 * unit, SAFE + 0.1), 26 * unit)
        if style.outline and (boxes := style.outline.boxes(SAFE)):
            widest = max(boxes, key=lambda each: each.width)
            box = widest.centre(widest.width, min(widest.height, 14 * unit))
            plate = plate._replace(y=box.y - 2 * unit, height=box.height + 4 * unit)
        shapes.append(Rect(*plate, Style(PAPER, style.colour if style.low_ink else YELLOW, 0.9 * unit)))
        shapes += style.heading(card.title, box, 26, INK if style.low_ink else style.dark)
    return Drawing(*style.size, tuple(shapes), "Card back")


@cache
def _pattern(style: CardStyle) -> Drawing:
    """Lozenges in a border, the same either way up."""
    whole, unit, low_ink = Box(0, 0, *style.size), style.unit, style.low_ink
    inner, (x, y) = whole.inset(5 * unit), whole.middle
    trim, step = style.colour if low_ink else YELLOW, 4.5 * unit

    def lozenge(x: float, y: float, size: float, paint: Style) -> Polyline:
        return Polyline(((x - size, y), (x, y - 1.4 * size), (x + size, y), (x, y + 1.4 * size)), paint, True)

    def border(paint: Style, radius: float) -> Rect | Circle | Path:
        return style.outline.shape(paint, -4 * unit) if style.outline else Rect(*inner, paint, radius)

    shapes: list[Shape] = []
    if not low_ink:
        across, down = ceil(x / step / 2), ceil(y / step / 2.8)
        tint = Style(mix(style.colour, PAPER, 0.1))
        lattice = tuple(
            lozenge(x + 2 * step * column, y + 2.8 * step * row, step, tint)
            for column in range(-across, across + 1)
            for row in range(-down, down + 1)
        )
        shapes += [Rect(*whole.inset(-BLEED), Style(style.colour)), Group(lattice, clip=border(Style(), 0))]
    shapes.append(border(Style(stroke=trim, width=0.6 * unit), 1.5 * unit))
    shapes.append(lozenge(x, y, 2 * step, Style(PAPER if low_ink else style.colour, trim, 0.6 * unit)))
    shapes.append(lozenge(x, y, step, Style(trim)))
    return Drawing(*style.size, tuple(shapes))
