"""Markers, which are cut with straight cuts."""

from __future__ import annotations

from dataclasses import replace
from math import ceil

from generator.art.colours import mix, on, on_white
from generator.art.icons import icon
from generator.art.theme import BLEED, PAPER, SMALLEST_TYPE
from generator.components.part import Component, Part
from generator.components.part_kinds import TOKENS
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Group, Rect, Style
from generator.model.label import Label
from generator.racing.components.context import PartContext
from generator.racing.components.sheet import CAPTION, FIGURE, Sheet, name_of
from generator.racing.game import RacingGame
from generator.racing.model.marker import Marker

MARKER = 15.0
_MARGIN = 1.5  # what a careless cut may take


def trimmed(copies: int, share: float) -> int:
    return min(copies, ceil(copies * share - 1e-9))


def marker_part(context: PartContext[RacingGame], cars: int, share: float) -> Part:
    """A numbered marker for each car, and this share of a full kit's supply of the others."""
    components: list[Component] = []
    for marker in context.game.markers:
        if marker.numbered:
            last = marker.copies if context.for_any_number else min(marker.copies, cars)
            components += [_marker(context, marker, number, 1) for number in range(1, last + 1)]
        else:
            components.append(_marker(context, marker, None, trimmed(marker.copies, share)))
    return context.part("markers", TOKENS, components)


def _marker(context: PartContext[RacingGame], marker: Marker, number: int | None, copies: int) -> Component:
    front = back = _face(context, marker, name_of(marker), number)
    if marker.back:
        front = _face(
            context, replace(marker, colour=mix(marker.colour, PAPER, 0.85)), name_of(marker), number
        )
        back = _face(context, marker, Label(text=marker.back, origin=marker.origin), number)
    return Component(
        id=f"marker-{marker.id}" + (f"-{number}" if number else ""),
        name=front.title,
        front=front,
        back=back,
        copies=copies,
        subject=marker.id,
        number=number,
    )


def _face(context: PartContext[RacingGame], marker: Marker, name: Label, number: int | None) -> Drawing:
    sheet, room = captioned(context, name, marker.colour)
    room = room.inset(0.2)
    if number:
        room, figure = room.split_left(3.6, gap=0.5)
        sheet.text(number, figure, replace(FIGURE, size=24), on(sheet.ground(marker.colour)))
    sheet.art(icon(marker.icon, sheet.on(marker.colour)), room)
    return sheet.drawing(f"{name.text} {number}" if number else name.text)


def captioned(context: PartContext[RacingGame], name: Label, colour: str) -> tuple[Sheet, Box]:
    """A marker with its name at the foot, and the room above for its picture."""
    sheet, whole = Sheet(context, (MARKER, MARKER), f"marker '{name.text}'"), Box(0, 0, MARKER, MARKER)
    sheet.fill(whole.inset(-BLEED), colour)
    if sheet.low_ink:  # with no ground, nothing else shows where one marker ends
        sheet.shapes.append(
            Rect(*whole.inset(0.6), Style(stroke=mix(on_white(colour), PAPER, 0.4), width=0.2), 1.2)
        )
    room = whole.inset(_MARGIN)
    caption = replace(CAPTION, size=SMALLEST_TYPE, leading=0.92, fill=on(sheet.ground(colour)))
    # Type may not shrink, so a long name takes a second line, and after that narrower letters.
    for height, narrowing in (
        (2.9, 1.0),
        (2.9, 0.9),
        (2.9, 0.85),
        (4.8, 1.0),
        (4.8, 0.9),
        (4.8, 0.8),
        (7.0, 0.8),
    ):
        line = Box(0, room.bottom - height, room.width / narrowing, height)
        if sheet.fits(name, line, caption):
            break
    ground = len(sheet.shapes)
    sheet.text(name, line, caption)
    sheet.shapes[ground:] = [Group(tuple(sheet.shapes[ground:]), (narrowing, 0, 0, 1, room.x, 0))]
    return sheet, room._replace(height=room.height - height)
