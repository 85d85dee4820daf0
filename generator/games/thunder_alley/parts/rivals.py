"""The rival card, from which a player drives the teams that have no player."""

from __future__ import annotations

from dataclasses import replace

from generator.art.theme import CREAM, MIST, STEEL
from generator.components.part import Part
from generator.components.part_kinds import SHEETS
from generator.components.stock import SHEET_STOCK
from generator.drawing.box import Box
from generator.games.thunder_alley.model.game import Paces, ThunderAlley
from generator.games.thunder_alley.parts.pace import signed
from generator.games.thunder_alley.rules.course import NO_RIVALS
from generator.model.problems import input_error
from generator.racing.components.context import PartContext
from generator.racing.components.panels import flow, written_panel
from generator.racing.components.sheet import BODY, CAPTION, FIGURE, HALF, HEADING, Sheet, headed


def rival_cards(context: PartContext[ThunderAlley]) -> Part:
    if not context.rivals:
        return context.part("rival-cards", SHEETS, ())
    if context.game.rivals is None:
        raise input_error(*NO_RIVALS)
    sheet, room = headed(context, HALF, "rival-card")
    room, foot = room.split_bottom(3.5, gap=0.5)
    sheet.text(
        sheet.label("rival-card-note"), foot, replace(BODY, size=8, font="italic", align="middle"), STEEL
    )
    if None not in vars(context.game.rivals.pace).values():  # otherwise each circuit has its own
        levels, room = room.split_top(8.5, gap=2.5)
        _levels(sheet, context.game.rivals.pace, levels)
    numbered = {"go": True, "rest": False, "steps": True, "forks": False}
    flow(
        sheet,
        [written_panel(context, f"rival-{key}", numbered=numbered[key]) for key in numbered],
        room,
        columns=2,
    )
    return sheet.alone("rival-card", SHEET_STOCK)


def _levels(sheet: Sheet, pace: Paces, row: Box) -> None:
    title, *cells = row.columns(4, gap=2)
    sheet.text(sheet.label("rival-pace"), title.inset(2, 0), HEADING)
    for cell, (level, change) in zip(cells, vars(pace).items(), strict=True):
        sheet.plate(cell, CREAM, MIST)
        name, figure = cell.inset(2, 0.5).columns(2)
        sheet.text(sheet.label(f"rival-{level}"), name, replace(CAPTION, size=12))
        sheet.text(f"{signed(change)} {sheet.label('speed-unit').text}", figure, FIGURE)
