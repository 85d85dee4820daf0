"""Cars and markers. All are cut with straight cuts."""

from __future__ import annotations

from dataclasses import replace
from math import ceil

from generator.art.branding import body_of
from generator.art.cars import car
from generator.art.colours import mix, on
from generator.art.icons import icon
from generator.art.theme import BLEED, INK, PAPER, SMALLEST_TYPE
from generator.components.context import Workshop
from generator.components.part import Component, Part
from generator.components.sheet import CAPTION, FIGURE, Sheet, name_of
from generator.components.stock import COUNTER_STOCK
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Group
from generator.model.game import Game, Label, Marker, Seat
from generator.track.sizes import CAR_LENGTH, CAR_WIDTH

MARKER = 15.0
_MARGIN = 0.7  # what a careless cut may take


def _blank(shop: Workshop[Game], size: tuple[float, float], colour: str, noun: str) -> tuple[Sheet, Box]:
    """A counter of one colour, and the room on it."""
    sheet, whole = Sheet(shop, size, noun), Box(0, 0, *size)
    sheet.fill(whole.inset(-BLEED), colour)
    return sheet, whole.inset(_MARGIN)


def car_counter(shop: Workshop[Game], owner: Seat, number: int, *, dark: bool = False) -> Drawing:
    ground = mix(owner.colour, INK, 0.8) if dark else mix(owner.colour, PAPER, 0.85)
    sheet, room = _blank(shop, (CAR_LENGTH, CAR_WIDTH), ground, "car")
    body = body_of(shop.game)
    sheet.art(
        car(body, owner.colour, owner.emblem, str(number), dark=dark, low_ink=sheet.low_ink),
        room.inset(0, -0.3),
    )
    return sheet.drawing(f"{owner.name}, car {number}" + (", dark side" if dark else ""))


def trimmed(copies: int, share: float) -> int:
    return min(copies, ceil(copies * share - 1e-9))


def marker_part(shop: Workshop[Game], cars: int, share: float) -> Part:
    """A numbered marker for each car, and this share of a full kit's supply of the others."""
    components: list[Component] = []
    for marker in shop.game.markers:
        if marker.numbered:
            last = marker.copies if shop.players is None else min(marker.copies, cars)
            components += [_marker(shop, marker, number, 1) for number in range(1, last + 1)]
        else:
            components.append(_marker(shop, marker, None, trimmed(marker.copies, share)))
    return Part(
        id="markers", title="Markers", kind="counters", stock=COUNTER_STOCK, components=tuple(components)
    )


def _marker(shop: Workshop[Game], marker: Marker, number: int | None, copies: int) -> Component:
    front = back = _face(shop, marker, name_of(marker), number)
    if marker.back:
        front = _face(shop, replace(marker, colour=mix(marker.colour, PAPER, 0.85)), name_of(marker), number)
        back = _face(shop, marker, Label(text=marker.back, origin=marker.origin), number)
    return Component(
        id=f"marker-{marker.id}" + (f"-{number}" if number else ""),
        name=front.title,
        front=front,
        back=back,
        copies=copies,
        subject=marker.id,
        number=number,
    )


def _face(shop: Workshop[Game], marker: Marker, name: Label, number: int | None) -> Drawing:
    sheet, room = captioned(shop, name, marker.colour)
    room = room.inset(0.5)
    if number:
        room, figure = room.split_left(3.6, gap=0.5)
        sheet.text(number, figure, replace(FIGURE, size=24), on(sheet.ground(marker.colour)))
    sheet.art(icon(marker.icon, sheet.on(marker.colour)), room)
    return sheet.drawing(f"{name.text} {number}" if number else name.text)


def captioned(shop: Workshop[Game], name: Label, colour: str) -> tuple[Sheet, Box]:
    """A marker with its name at the foot, and the room above for its picture."""
    sheet, room = _blank(shop, (MARKER, MARKER), colour, f"marker '{name.text}'")
    room = room.inset(0.3)
    caption = replace(CAPTION, size=SMALLEST_TYPE, leading=0.92, fill=on(sheet.ground(colour)))
    # Type may not shrink, so a long name takes a second line, and after that narrower letters.
    for height, narrowing in ((2.9, 1.0), (2.9, 0.9), (4.8, 1.0), (4.8, 0.9), (4.8, 0.8), (7.0, 0.8)):
        line = Box(0, room.bottom - height, room.width / narrowing, height)
        if sheet.fits(name, line, caption):
            break
    ground = len(sheet.shapes)
    sheet.text(name, line, caption)
    sheet.shapes[ground:] = [Group(tuple(sheet.shapes[ground:]), (narrowing, 0, 0, 1, room.x, 0))]
    return sheet, room._replace(height=room.height - height)
