"""The log sheet, the player aid and the score sheet."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from generator.art.theme import INK
from generator.components.part import NO_PART, Part
from generator.components.stock import PAD_STOCK
from generator.drawing.box import Box
from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.parts.art.weather import weather_scene
from generator.model.label import Label
from generator.racing.components.aids import AidSide, player_aid_part
from generator.racing.components.context import PartContext
from generator.racing.components.panels import Gallery, written_panel
from generator.racing.components.sheet import CAPTION, HALF, WHOLE, Sheet, headed
from generator.racing.components.tables import blocks_for, entrant, table

_LOG_BLOCKS, _LOG_ROWS = 3, 15


def log_sheets(context: PartContext[WorldSupercars]) -> Part:
    if context.edition.lean:
        return NO_PART
    sheet, room = headed(context, HALF, "log-sheet")
    room = _blanks(sheet, ("driver", "car", "circuit"), room)
    # With its figures copied here, a model whose sheet someone else has taken can still be driven.
    room = _blanks(sheet, ("start-speed", "acceleration", "deceleration", "top-speed"), room)
    stocks = [(Label(text=f"[{name}]"), 1.0) for name in ("tyre", "brake-disc", "piston")]
    columns = [(Label(text="#"), 0.9), (sheet.label("mph"), 1.7), *stocks, (sheet.label("path"), 3.2)]
    for block, box in enumerate(room.columns(_LOG_BLOCKS, gap=2.5)):
        for turn, row in enumerate(table(sheet, box, columns, _LOG_ROWS), block * _LOG_ROWS + 1):
            sheet.text(turn, row[0], CAPTION)
    return sheet.alone("log-sheet", PAD_STOCK, context.players)


def player_aids(context: PartContext[WorldSupercars]) -> Part:
    panel, low_ink = partial(written_panel, context), context.look.low_ink
    front = AidSide([panel("turn", numbered=True), *map(panel, ("changing-speed", "moving", "corners"))])
    if context.edition.lean:  # the rest is in the quick start
        return player_aid_part(context, front)
    weathers = [(each, each.id, weather_scene(each.id, low_ink)) for each in context.game.weathers]
    back = AidSide(
        [*map(panel, ("pits", "finish", "water"))], Gallery(context.labels.label("weather-title"), weathers)
    )
    return player_aid_part(context, front, back)


def score_sheets(context: PartContext[WorldSupercars]) -> Part:
    if context.edition.lean:
        return NO_PART
    sheet, room = headed(context, WHOLE, "score-sheet")
    shares = {"livery": 2, "driver": 3.2, "car": 2.6, "grid": 1, "stops": 1, "turns": 1, "place": 1.2}
    columns = [(sheet.label(key), share) for key, share in shares.items()]
    field = context.entrants(context.game.seats)
    for box in blocks_for(room, len(field)):
        box = _blanks(sheet, ("circuit", "laps", "date"), box)
        for livery, row in zip(field, table(sheet, box, columns, len(field)), strict=True):
            entrant(sheet, livery, row[0])
    return sheet.alone("score-sheet", PAD_STOCK)


def _blanks(sheet: Sheet, keys: tuple[str, ...], room: Box) -> Box:
    """Draws a row of lines to write on, and gives the room under it."""
    row, room = room.split_top(5.5, gap=2)
    for key, cell in zip(keys, row.columns(len(keys), gap=2.5), strict=True):
        sheet.text(sheet.label(key), cell._replace(width=cell.width / 2), replace(CAPTION, align="start"))
        sheet.line((cell.x, cell.bottom), (cell.right, cell.bottom), INK)
    return room
