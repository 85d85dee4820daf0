"""A team's sheet: a holding box for each car, the penalties and the turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from math import ceil

from generator.art.colours import mix
from generator.art.emblems import emblem
from generator.art.icons import icon
from generator.art.theme import CREAM, INK, MIST, PAPER, RED, STEEL
from generator.components.part import Component, Part
from generator.components.part_kinds import SHEETS
from generator.drawing.box import Box
from generator.drawing.shapes import Circle, Drawing, Polyline, Shape, Style, Use
from generator.games.thunder_alley.model.game import Team, ThunderAlley
from generator.games.thunder_alley.parts.art.body import STOCK_CAR
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.games.thunder_alley.parts.counters import entries
from generator.games.thunder_alley.parts.lean_team_sheets import lean_team_sheet
from generator.model.label import Label
from generator.racing.art.cars import car
from generator.racing.components.context import PartContext
from generator.racing.components.counters import MARKER
from generator.racing.components.panels import flow, written_panel
from generator.racing.components.sheet import CAPTION, FIGURE, WHOLE, Sheet, name_of
from generator.racing.model.drivers import Entrant

MOST_CARS = 6  # on one sheet
SLOT = MARKER + 0.4
_SHARES = (27, 3 * SLOT + 1.4, 3 * SLOT + 1.4, SLOT + 2)  # car, temporary, permanent, Turn Leader
_BOXES_WIDTH = sum(_SHARES)
_BANNER, _HEADS, _GAP = 19.0, 7.0, 1.6
_OCTAGON = ((-0.41, -1), (0.41, -1), (1, -0.41), (1, 0.41), (0.41, 1), (-0.41, 1), (-1, 0.41), (-1, -0.41))


def team_sheets(context: PartContext[ThunderAlley]) -> Part:
    common = cache(partial(_common, context))
    components = []
    for team, count in entries(context):
        sheets = ceil(count / MOST_CARS)
        each = ceil(count / sheets)
        for page in range(sheets):
            numbers = range(page * each + 1, min((page + 1) * each, count) + 1)
            cars = [context.game.roster[f"{team.id}-{number}"] for number in numbers]
            front = (
                lean_team_sheet(context, team, cars)
                if context.edition.lean
                else _team_sheet(context, team, cars, *common())
            )
            name = f"team-{team.id}" + (f"-{page + 1}" if page else "")
            components.append(Component(id=name, name=team.name, front=front, subject=team.id))
    return context.part("team-sheets", SHEETS, components)


def _common(context: PartContext[ThunderAlley]) -> tuple[Drawing, Box]:
    """What every team's sheet has, and the room left for its cars."""
    sheet = Sheet(context, WHOLE, "team sheet")
    _, rest = sheet.area.split_top(_BANNER, gap=2.5)
    rest, key = rest.split_bottom(15, gap=2)
    boxes, side = rest.split_left(_BOXES_WIDTH, gap=3)
    heads, boxes = boxes.split_top(_HEADS, gap=0.5)
    for name, cell in zip(
        ("car", "temporary", "permanent", "turns-led"), heads.columns(_SHARES), strict=True
    ):
        sheet.text(sheet.label(name), cell.inset(0.5, 0), replace(CAPTION, size=13), INK)
    side = _penalties(sheet, context.game, side)
    flow(sheet, [written_panel(context, "turn", numbered=True)], side, size=10)
    _wear_key(sheet, context.game, key)
    return sheet.drawing(""), boxes


def _team_sheet(
    context: PartContext[ThunderAlley], team: Team, cars: Sequence[Entrant], common: Drawing, boxes: Box
) -> Drawing:
    sheet = Sheet(context, WHOLE, "team sheet")
    sheet.shapes.append(Use(common))
    badge = emblem(team.emblem, sheet.on(team.colour))
    sheet.banner(sheet.area._replace(height=_BANNER), name_of(team), team.colour, badge)
    for entrant, box in zip(cars, boxes.rows(len(cars), _GAP), strict=True):
        _holding_box(sheet, team, entrant, box)
    return sheet.drawing(f"{team.name}: team sheet")


def _holding_box(sheet: Sheet, team: Team, entrant: Entrant, box: Box) -> None:
    number, driver = entrant.number, entrant.driver
    garage, temporary, permanent, led = box.columns(_SHARES)
    for area, tint in (
        (garage, mix(team.colour, PAPER, 0.8)),
        (permanent, mix(MIST, PAPER, 0.3)),
        (led, CREAM),
    ):
        sheet.fill(area, tint)
    figure, bay = garage.centre(garage.width, 32 if driver.name else 28).split_top(13 if driver.name else 14)
    if driver.name:
        name, bay = bay.split_top(7.6)
        sheet.name(driver.name, driver.origin, name.inset(0.7, 0), replace(CAPTION, size=10, fill=INK))
    sheet.text(number, figure, replace(FIGURE, size=36, font="display-italic"))
    sheet.art(
        car(STOCK_CAR, team.colour, team.emblem, str(number), low_ink=sheet.low_ink), bay.centre(24, 12)
    )
    rows = int((box.height - 1) / SLOT)
    for slot in temporary.centre(3 * SLOT, rows * SLOT).grid(3, rows):
        sheet.shapes.append(
            Circle(*slot.middle, MARKER * 0.42, Style(stroke=STEEL, width=0.2, dash=(0.8, 0.8)))
        )
    sheet.shapes += map(_octagon, permanent.centre(3 * SLOT, rows * SLOT).grid(3, rows))
    for slot in led.centre(SLOT, rows * SLOT).rows(rows):
        sheet.art(icon("laurel", mix(STEEL, PAPER, 0.5)), slot.inset(2.2))
    for area in (temporary, permanent, led):
        sheet.line((area.x, area.y), (area.x, area.bottom), STEEL)
    sheet.outline(box)


def _octagon(slot: Box) -> Shape:
    (x, y), reach = slot.middle, MARKER * 0.42
    corners = tuple((x + across * reach, y + down * reach) for across, down in _OCTAGON)
    return Polyline(corners, Style(stroke=STEEL, width=0.35), closed=True)


def _penalties(sheet: Sheet, game: ThunderAlley, room: Box) -> Box:
    """Draws the table, and gives the room under it."""
    rows: list[tuple[str, Label | str]] = []
    for lost, run in groupby(enumerate(game.penalties), lambda pair: pair[1]):
        first, *others = (count for count, _ in run)
        rows.append((f"{first}–{others[-1]}" if others else str(first), f"−{lost}" if lost else "0"))
    rows.append((f"{len(game.penalties)}+", sheet.label("retires")))
    heading, room = room.split_top(6)
    sheet.heading(heading, sheet.label("penalties"))
    heads, room = room.split_top(7)
    for name, cell in zip(("markers", "lost"), heads.columns(2), strict=True):
        sheet.text(sheet.label(name), cell, replace(CAPTION, size=11), INK)
    table, room = room.split_top(min(8 * len(rows), 76), gap=4)
    for (count, penalty), row in zip(rows, table.rows(len(rows), 0.5), strict=True):
        out = isinstance(penalty, Label)
        written = sheet.plate(row, RED if out else CREAM, None if out else MIST, radius=1)
        left, right = row.columns(2)
        sheet.text(count, left, FIGURE, written)
        sheet.text(penalty, right.inset(0.5, 0), replace(FIGURE, size=11) if out else FIGURE, written)
    return room


def _wear_key(sheet: Sheet, game: ThunderAlley, box: Box) -> None:
    kinds = sorted(game.wear, key=lambda wear: wear.kind == "permanent")
    for wear, cell in zip(kinds, box.grid(max(ceil(len(kinds) / 2), 4), 2, gap=1), strict=False):
        token, name = cell.split_left(cell.height, gap=1.5)
        sheet.art(wear_token(wear, sheet.low_ink), token)
        sheet.text(name_of(wear), name, replace(CAPTION, size=10, align="start"), INK)
