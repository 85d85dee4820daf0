"""Cars as pieces: flat counters, and stand-ups."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from generator.art.colours import mix, on, on_white
from generator.art.emblems import emblem
from generator.art.theme import BLEED, INK, PAPER, SMALLEST_TYPE
from generator.components.part import Component
from generator.drawing.box import Box
from generator.drawing.cut_outs import FOLD_LINE
from generator.drawing.shapes import (
    IDENTITY,
    Drawing,
    Group,
    Polyline,
    Rect,
    Shape,
    Style,
    Text,
    Use,
    at,
    centred,
)
from generator.drawing.text import TextError, cap_height, width
from generator.model.game import Seat
from generator.racing.art.cars import car
from generator.racing.art.profiles import profile
from generator.racing.components.context import PartContext
from generator.racing.components.sheet import CAPTION, Sheet
from generator.racing.game import RacingGame
from generator.racing.model.drivers import Entrant
from generator.racing.model.sizes import CAR_LENGTH, CAR_WIDTH

CLEARANCE = 2.0  # between a car's art and the cut
_FACE, _FLAP = 15.0, 9.0  # of a stand-up, which is a tent on two flaps glued one over the other


def car_piece(context: PartContext[RacingGame], seat: Seat, entrant: Entrant, *, flips: bool) -> Component:
    """A car that flips has a dark side, to show that it has moved."""
    number, driver = entrant.number, entrant.driver.name
    title = f"{seat.name}, car {number}" + (f", {driver}" if driver else "")
    if context.edition.stand_ups:
        front, back = _stand_up(context, seat, entrant, title, flips=flips), None
    else:
        front = _counter(context, seat, entrant, title, dark=False)
        back = _counter(context, seat, entrant, f"{title}, dark side", dark=True) if flips else front
    name = " ".join(filter(None, (seat.name, str(number) if flips or entrant.billing else "", driver)))
    return Component(
        id=f"car-{entrant.id}", name=name, front=front, back=back, subject=seat.id, number=number
    )


def _ground(seat: Seat, *, dark: bool) -> str:
    return mix(seat.colour, INK, 0.78) if dark else mix(seat.colour, PAPER, 0.76)


def _number(sheet: Sheet, number: int, box: Box, *, dark: bool) -> None:
    sheet.shapes.append(Rect(*box, Style(INK if dark else PAPER, PAPER if dark else INK, 0.25), 1.3))
    size = min(18, (box.width - 1) / width(str(number), "display", 1))
    x, y = box.middle
    figure = Text(
        x, y + cap_height("display", size) / 2, str(number), "display", size, PAPER if dark else INK, "middle"
    )
    sheet.shapes.append(figure)


def _driver(sheet: Sheet, entrant: Entrant, box: Box, *, dark: bool) -> None:
    """The name on a strip. A long one is cut down to its last word, and then to that word's start."""
    name, room = entrant.driver.name, box.width - 1
    last = next((word.rstrip(",") for word in name.split()[::-1] if word[-1] != "."), name)  # not "Jr."
    shorter = (name, last, *(f"{last[:length]}." for length in range(len(last), 0, -1)))
    with suppress(TextError):  # a letter that the font lacks is reported below, with its line
        name = next(each for each in shorter if width(each, "condensed", SMALLEST_TYPE) <= room)
    sheet.shapes.append(Rect(*box, Style(INK if dark else PAPER, PAPER if dark else INK, 0.2), 0.7))
    setting = replace(CAPTION, size=SMALLEST_TYPE, fill=PAPER if dark else INK)
    sheet.name(name, entrant.driver.origin, box, setting)


def _counter(
    context: PartContext[RacingGame], seat: Seat, entrant: Entrant, title: str, *, dark: bool
) -> Drawing:
    sheet, whole = Sheet(context, (CAR_LENGTH, CAR_WIDTH), "car"), Box(0, 0, CAR_LENGTH, CAR_WIDTH)
    sheet.fill(whole.inset(-BLEED), _ground(seat, dark=dark))
    room, body = whole.inset(CLEARANCE), context.game.kind.body
    if entrant.driver.name:
        room, strip = whole.inset(CLEARANCE, 1.5).split_bottom(2.9, gap=0.3)
        _driver(sheet, entrant, strip, dark=dark)
    hollow = sheet.low_ink and not dark  # with no dark ground, only paint tells the sides apart
    # The body is drawn narrower to clear the cut; its number and emblem keep their shapes.
    shell = car(body, seat.colour, None, "", dark=dark, low_ink=hollow)
    across = room.width / shell.width
    sheet.shapes.append(Use(shell, (across, 0, 0, room.height / shell.height, room.x, room.y)))
    roof, bonnet = (
        Box(room.x + x * across, room.y, 0, room.height) for x in (body.top.number_x, body.top.emblem_x)
    )
    _number(sheet, entrant.number, roof.centre(6.4, 6.4), dark=dark)
    sheet.art(emblem(seat.emblem, (on_white if hollow else on)(seat.colour)), bonnet.centre(4, 4))
    return sheet.drawing(title)


def _stand_up(
    context: PartContext[RacingGame], seat: Seat, entrant: Entrant, title: str, *, flips: bool
) -> Drawing:
    """A car that flips is turned end for end, so both of its faces head right. Any other heads one way."""
    near = _face(context, seat, entrant, dark=False, heads_left=False)
    far = _face(context, seat, entrant, dark=flips, heads_left=not flips)
    ridge = _FLAP + _FACE
    creases = (Polyline(((0, y), (CAR_LENGTH, y)), FOLD_LINE) for y in (_FLAP, ridge, ridge + _FACE))
    shapes: tuple[Shape, ...] = (
        Use(near, at(0, ridge)),
        Use(far, at(CAR_LENGTH, ridge, angle=180)),
        *creases,
    )
    return Drawing(CAR_LENGTH, 2 * ridge, shapes, f"{title}, stand-up")


def _face(
    context: PartContext[RacingGame], seat: Seat, entrant: Entrant, *, dark: bool, heads_left: bool
) -> Drawing:
    sheet, whole = Sheet(context, (CAR_LENGTH, _FACE), "car"), Box(0, 0, CAR_LENGTH, _FACE)
    sheet.fill(whole.inset(-BLEED, 0), _ground(seat, dark=dark))
    badges, road = whole.inset(CLEARANCE, 1).split_top(6.8)
    side = profile(context.game.kind.body, seat.colour, "", sheet.low_ink and not dark)
    if dark and not sheet.low_ink:
        sheet.shapes.append(Rect(*road, Style(mix(seat.colour, PAPER, 0.6)), 1.3))
    flip = (-1, 0, 0, 1, CAR_LENGTH, 0) if heads_left else IDENTITY
    sheet.shapes.append(Group((centred(side, *road.middle, road.width),), flip))
    figure, mark = (cell.centre(6, 6) for cell in badges.inset(2, 0).columns(2))
    _number(sheet, entrant.number, figure, dark=dark)
    if entrant.driver.name:
        _driver(sheet, entrant, road.split_bottom(2.9)[1], dark=dark)
    sheet.plate(mark, seat.colour, PAPER if dark and not sheet.low_ink else None, radius=1.3)
    sheet.art(emblem(seat.emblem, sheet.on(seat.colour)), mark.inset(0.8))
    return sheet.drawing("")
