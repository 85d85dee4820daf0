"""A lean kit's team sheet: a row of slots for each car, with the penalties printed in them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from generator.art.colours import mix
from generator.art.emblems import emblem
from generator.art.icons import icon
from generator.art.theme import INK, PAPER, RED, SAFE, STEEL
from generator.drawing.box import Box
from generator.drawing.shapes import Circle, Drawing, Style
from generator.games.thunder_alley.model.game import Team, ThunderAlley
from generator.racing.components.context import PartContext
from generator.racing.components.counters import MARKER
from generator.racing.components.sheet import CAPTION, FIGURE, Sheet, name_of
from generator.racing.model.drivers import Entrant

_ACROSS = 6  # slots for wear, in a row
_SLOT, _CAR, _CAR_AND_DRIVER = MARKER + 0.4, 14.0, 27.0
_BANNER, _HEADS = 9.0, 5.0


def lean_team_sheet(context: PartContext[ThunderAlley], team: Team, cars: Sequence[Entrant]) -> Drawing:
    rows = ceil(context.game.wear_limit / _ACROSS)
    has_drivers = any(each.driver.name for each in cars)
    shares = (_CAR_AND_DRIVER if has_drivers else _CAR, _ACROSS * _SLOT, _SLOT + 1)
    size = (sum(shares) + 2 * SAFE, _BANNER + _HEADS + len(cars) * rows * (_SLOT + 0.6) + 2 * SAFE)
    sheet = Sheet(context, size, "team sheet")
    banner, room = sheet.area.split_top(_BANNER)
    sheet.banner(banner, name_of(team), team.colour, emblem(team.emblem, sheet.on(team.colour)))
    heads, room = room.split_top(_HEADS)
    for key, cell in zip(("car", "wear-title", "turns-led"), heads.columns(shares), strict=True):
        sheet.text(sheet.label(key), cell, replace(CAPTION, leading=0.9), INK)
    for entrant, row in zip(cars, room.rows(len(cars)), strict=True):
        figure, wear, led = row.columns(shares)
        if entrant.driver.name:
            figure, name = figure.inset(0.7, 0.4).split_bottom(5.2)
            sheet.name(entrant.driver.name, entrant.driver.origin, name, replace(CAPTION, fill=INK))
        sheet.text(
            entrant.number,
            figure,
            replace(FIGURE, size=28, font="display-italic"),
            sheet.on(team.colour) if sheet.low_ink else INK,
        )
        for count, slot in zip(range(1, context.game.wear_limit + 1), wear.grid(_ACROSS, rows), strict=False):
            _slot(sheet, context.game, count, slot)
        sheet.art(icon("laurel", mix(STEEL, PAPER, 0.5)), led.centre(10, 10))
        for area in (wear, led):
            sheet.line((area.x, area.y), (area.x, area.bottom), STEEL)
        sheet.outline(row)
    return sheet.drawing(f"{team.name}: team sheet")


def _slot(sheet: Sheet, game: ThunderAlley, count: int, slot: Box) -> None:
    """It says what this many markers cost."""
    ring = Style(stroke=STEEL, width=0.2, dash=(0.8, 0.8))
    sheet.shapes.append(Circle(*slot.middle, MARKER * 0.46, ring))
    if count == game.wear_limit:
        sheet.text(sheet.label("retires"), slot.inset(1.4), CAPTION, RED)
    elif lost := game.penalties[count]:
        figure, unit = slot.centre(12, 9).split_top(6)
        sheet.text(f"−{lost}", figure, FIGURE, RED)
        sheet.text(sheet.label("lost"), unit, replace(CAPTION, size=7))
