"""A lean kit's car sheet, which serves for any model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.art.emblems import emblem
from generator.art.theme import INK, MIST, SAFE
from generator.components.part import Component, Part
from generator.components.part_kinds import SHEETS
from generator.drawing.box import Box
from generator.drawing.shapes import Use
from generator.games.world_supercars.model.game import CarModel, WorldSupercars
from generator.games.world_supercars.parts.sheet_tracks import CELL, SPECIFICATION, draw_track, tracks_of
from generator.model.label import Label
from generator.racing.components.context import PartContext
from generator.racing.components.sheet import BODY, CAPTION, HALF, TITLE, Sheet, name_of

_LINE = 3.3  # of the table of models


def lean_car_sheets(context: PartContext[WorldSupercars]) -> Part:
    """A sheet for each player, which lists every model and has tracks long enough for any."""
    models = context.game.models
    longest = [
        max(kind, key=lambda track: len(track.values)) for kind in zip(*map(tracks_of, models), strict=True)
    ]
    depth = _LINE * (len(models) + 1) + 1
    size = (HALF[0], depth + len(longest) * (CELL + 0.8) + 2 * SAFE)
    common = Sheet(context, size, "car sheet")
    head, room = common.area.split_top(depth, gap=0.8)
    head, table = head.split_left(44, gap=2)
    _models(common, models, table)
    name, note = head.split_top(13, gap=1.5)
    common.text(context.words.label("pick-model"), note.inset(1, 0), replace(BODY, valign="top"))
    for track, box in zip(longest, room.rows(len(longest), 0.8), strict=True):
        draw_track(common, replace(track, marked=-1), box)
    components = []
    for livery in context.entrants(context.game.seats)[: context.players]:
        sheet = Sheet(context, size, "car sheet")
        sheet.shapes.append(Use(common.drawing("")))
        written = sheet.plate(name, livery.colour)
        mark, words = name.inset(2, 1.5).split_left(9, gap=2)
        sheet.art(emblem(livery.emblem, sheet.on(livery.colour)), mark)
        entrant = context.game.roster[livery.id]
        if entrant.billing:
            words, line = words.inset(0, -1).split_bottom(5.2)
            sheet.name(
                entrant.billing, entrant.driver.origin, line, replace(CAPTION, align="start", fill=written)
            )
        sheet.text(name_of(livery), words, replace(TITLE, size=22, smallest=7), written)
        front = sheet.drawing(f"{livery.name}: car sheet")
        components.append(
            Component(id=f"car-sheet-{livery.id}", name=livery.name, front=front, subject=livery.id)
        )
    return context.part("car-sheets", SHEETS, components)


def _models(sheet: Sheet, models: Sequence[CarModel], box: Box) -> None:
    shares = (1.6, 1.15, 1.2, 1.2, 1.1, 0.8, 0.8, 0.8)
    lines: list[list[Label | str]] = [[sheet.context.words.label("model"), *map(sheet.label, SPECIFICATION)]]
    lines += [
        [name_of(model), *(str(getattr(model, key.replace("-", "_"))) for key in SPECIFICATION)]
        for model in models
    ]
    for number, (line, row) in enumerate(zip(lines, box.rows(len(lines)), strict=True)):
        for words, cell in zip(line, row.columns(shares), strict=True):
            sheet.text(
                words, cell, replace(CAPTION, size=8, align="start" if words is line[0] else "middle"), INK
            )
        sheet.line((row.x, row.bottom), (row.right, row.bottom), MIST if number else INK)
