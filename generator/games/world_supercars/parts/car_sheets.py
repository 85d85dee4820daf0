"""A car model's sheet: its specification, the tracks that its markers stand on, and the costs."""

from __future__ import annotations

from dataclasses import replace
from itertools import cycle

from generator.art.colours import mix
from generator.art.icons import icon
from generator.art.motifs import speed_lines
from generator.art.theme import BLUE, CREAM, GREEN, INK, MIST, PAPER, RED, YELLOW
from generator.components.part import Component, Part
from generator.components.part_kinds import SHEETS
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing
from generator.games.world_supercars.model.game import DEFAULT_MODEL, CarModel, WorldSupercars
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.games.world_supercars.parts.lean_car_sheets import lean_car_sheets
from generator.games.world_supercars.parts.sheet_tracks import CELL, Track, draw_track, tracks_of
from generator.model.label import Label
from generator.racing.art.profiles import profile
from generator.racing.components.context import PartContext, variant_tag
from generator.racing.components.sheet import BODY, CAPTION, FIGURE, HALF, TITLE, WHOLE, Sheet, name_of

_GAP = 1.3
_MOST_LISTED = 12  # of the models on a lean sheet
_PAINTS = (RED, BLUE, YELLOW, GREEN)


def car_sheets(context: PartContext[WorldSupercars]) -> Part:
    """A sheet for each model. The Standard is also on the backs of others, so that everyone can drive it."""
    models, field = context.game.models, context.players
    size = HALF if all(track.rows == 1 for model in models for track in tracks_of(model)) else WHOLE
    if context.edition.lean and size == HALF and len(models) <= _MOST_LISTED:
        return lean_car_sheets(context)
    faces = {
        model.id: _car_sheet(context, model, size, paint) for model, paint in zip(models, cycle(_PAINTS))
    }
    backed = [model.id for model in models if model.id != DEFAULT_MODEL][: field - 1]
    components = tuple(
        Component(
            id=f"car-sheet-{model.id}",
            name=model.name,
            front=faces[model.id],
            back=faces[DEFAULT_MODEL] if model.id in backed else None,
            copies=field - len(backed) if model.id == DEFAULT_MODEL else 1,
            subject=model.id,
        )
        for model in models
    )
    return context.part("car-sheets", SHEETS, components)


def _car_sheet(
    context: PartContext[WorldSupercars], model: CarModel, size: tuple[float, float], paint: str
) -> Drawing:
    sheet = Sheet(context, size, f"sheet of '{model.name}'")
    head, room = sheet.area.split_top(21, gap=_GAP)
    _head(sheet, model, head, paint)
    specification, room = room.split_top(12, gap=_GAP + 0.7)
    _specification(sheet, model, specification)
    for track in tracks_of(model):
        box, room = room.split_top(track.rows * CELL, gap=_GAP)
        draw_track(sheet, track, box)
    _costs(sheet, tracks_of(model), room._replace(height=min(room.height, 30)))
    if context.game.change_to("models", model.id):
        sheet.shapes.append(variant_tag(context.game, head.right - 1, head.y + 1, sheet.low_ink))
    return sheet.drawing(f"{model.name}: car sheet")


def _head(sheet: Sheet, model: CarModel, box: Box, paint: str) -> None:
    words, picture = box.split_right(72, gap=_GAP)
    written = sheet.plate(words, INK)
    name, character = words.inset(4, 1.2).split_top(10.5)
    sheet.text(name_of(model), name, TITLE, written)
    italic = replace(BODY, font="italic", leading=1.1)
    sheet.text(Label(text=model.text, origin=model.origin), character, italic, written)
    sheet.plate(picture, mix(paint, PAPER, 0.82), MIST)
    sheet.art(speed_lines(20, 9, paint), picture.inset(2).split_left(20)[0])
    sheet.art(profile(SUPERCAR, paint, low_ink=sheet.low_ink), picture.inset(2).split_right(56)[1])


def _specification(sheet: Sheet, model: CarModel, box: Box) -> None:
    figures = {
        "start-speed": model.start_speed,
        "acceleration": f"+{model.acceleration}",
        "deceleration": f"−{model.deceleration}",
        "top-speed": model.top_speed,
    }
    for (key, figure), cell in zip(figures.items(), box.columns(len(figures), _GAP), strict=True):
        sheet.plate(cell, CREAM, MIST)
        words, value = cell.inset(2.2, 0.8).split_right(16)
        name, unit = words.split_bottom(3.6)
        sheet.text(sheet.label(key), name, replace(CAPTION, size=11, align="start"), INK)
        sheet.text(sheet.label("mph"), unit, replace(CAPTION, size=8, align="start"))
        sheet.text(str(figure), value, replace(FIGURE, size=22, font="display-italic", align="end"))


def _costs(sheet: Sheet, tracks: list[Track], box: Box) -> None:
    for track, cell in zip(tracks, box.columns(len(tracks), _GAP), strict=True):
        sheet.plate(cell, CREAM, MIST)
        mark, words = cell.inset(1.5, 0.8).split_left(6, gap=1.5)
        sheet.art(icon(track.icon), mark)
        sheet.text(sheet.label(f"{track.key}-cost"), words, replace(BODY, size=8.5, leading=1.15))
