"""A sheet that has no layout and few words: a field to play on, with a plate for them at its foot."""

from __future__ import annotations

from collections.abc import Iterator

from generator.art.colours import mix
from generator.art.theme import BLEED, INK, PAPER
from generator.components.card_style import CardContent, CardStyle, framed_picture, suits
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Picture, Rect, Shape, Style
from generator.drawing.text import OverflowingTextError
from generator.layout.bleeding import covering, is_whole_face
from generator.model.problems import Origin
from generator.notes import note

_MOST_WORDS = 30  # with more, it is a sheet to read


def default_mat(card: CardContent, style: CardStyle, origin: Origin) -> Drawing | None:
    """None if it is better drawn as a large card."""
    if card.value or not card.title or len(card.body.split()) > _MOST_WORDS:
        return None
    whole, unit = Box(0, 0, *style.size), style.unit
    field = whole.inset(4 * unit)
    if style.outline and (style.outline.form != "rectangle" or style.outline.radius > 8 * unit):
        field = (*style.outline.boxes(4 * unit), field)[0]
    depth = (8 + 9 * bool(card.body)) * unit
    foot = Box(field.x, field.bottom - 2 * unit - depth, field.width, depth)
    plate = foot.centre(min(field.width - 4 * unit, (44 + len(card.body) / 3) * unit), depth)
    try:
        words = tuple(_plate(card, style, plate))
    except OverflowingTextError:
        return None
    above = field._replace(height=plate.y - field.y)
    return Drawing(*style.size, (*_field(card, style, field, above, origin), *words), card.name)


def _field(card: CardContent, style: CardStyle, field: Box, above: Box, origin: Origin) -> Iterator[Shape]:
    cut = Box(0, 0, *style.size)
    whole = cut.inset(-BLEED)
    if card.picture and (is_whole_face(card.picture, cut, whole) or _is_drawn_scene(card.picture, whole)):
        if not suits(card.picture, whole):
            shape = " x ".join(f"{side:g}" for side in style.size)
            fix = f"to choose what is kept, crop it to the proportions {shape}"
            note(f"'{card.name}': much of its picture is cut off, to cover the sheet", fix, origin)
        yield covering(card.picture, cut, whole)
        return
    if not style.low_ink:
        yield Rect(*whole, Style(style.colour))
    ground = None if style.low_ink else mix(style.colour, PAPER, 0.85)
    paint = Style(ground, style.dark, 0.4 * style.unit)
    yield (
        style.outline.shape(paint, -4 * style.unit) if style.outline else Rect(*field, paint, 3 * style.unit)
    )
    if card.picture:
        yield framed_picture(card.picture, above)


def _is_drawn_scene(shown: Picture, whole: Box) -> bool:
    """An SVG that is painted all over, and has about the mat's shape."""
    from generator.drawing.samples import is_filled

    return suits(shown, whole) and is_filled(shown)


def _plate(card: CardContent, style: CardStyle, plate: Box) -> Iterator[Shape]:
    unit = style.unit
    yield Rect(*plate, Style(PAPER, style.dark, 0.4 * unit), 2 * unit)
    title, body = plate.inset(2.5 * unit, unit).split_top(6 * unit)
    yield from style.heading(card.title, title, 15, INK if style.low_ink else style.dark)
    yield from style.paragraph(card.body, body, style.points(8), style.points(5))
