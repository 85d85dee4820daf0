"""A car model's sheet: its specification, the tracks that its markers stand on, and the costs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from generator.components.art.colours import mix
from generator.components.art.icons import icon
from generator.components.art.profiles import profile
from generator.components.box import Box
from generator.components.counters import MARKER
from generator.components.look import ASPHALT, BLUE, CREAM, GREEN, INK, MIST, PAPER, RED, STEEL, YELLOW
from generator.components.part import Component, Part
from generator.components.sheet import BODY, CAPTION, FIGURE, HALF, TITLE, WHOLE, Sheet, name_of
from generator.components.stock import SHEET_STOCK
from generator.components.workshop import Workshop
from generator.model.game import Label
from generator.model.icons import Icon
from generator.model.world_supercars.game import MPH_PER_SPACE, CarModel, WorldSupercars

ACROSS = 11  # boxes in a row of a track
CELL = MARKER + 0.2
_GAP = 1.3
_PAINTS = (RED, BLUE, YELLOW, GREEN)


@dataclass(frozen=True)
class Track:
    key: str  # of its label
    icon: Icon
    colour: str
    values: Sequence[int]

    @property
    def rows(self) -> int:
        return ceil(len(self.values) / ACROSS)


def car_sheets(shop: Workshop[WorldSupercars]) -> Part:
    models = shop.game.models
    size = HALF if all(track.rows == 1 for model in models for track in _tracks(model)) else WHOLE
    components = tuple(
        Component(
            id=f"car-sheet-{model.id}",
            name=model.name,
            front=_car_sheet(shop, model, size, _PAINTS[index % len(_PAINTS)]).drawing(
                f"{model.name}: car sheet"
            ),
            subject=model.id,
        )
        for index, model in enumerate(models)
    )
    return Part(id="car-sheets", title="Car sheets", kind="sheets", stock=SHEET_STOCK, components=components)


def _tracks(model: CarModel) -> list[Track]:
    return [
        Track("speed", "speed", INK, range(0, model.top_speed + 1, MPH_PER_SPACE)),
        Track("tyres", "tyre", ASPHALT, range(model.tyres + 1)),
        Track("brakes", "brake-disc", RED, range(model.brakes + 1)),
        Track("engine", "piston", YELLOW, range(model.engine + 1)),
    ]


def _car_sheet(
    shop: Workshop[WorldSupercars], model: CarModel, size: tuple[float, float], paint: str
) -> Sheet:
    sheet = Sheet(shop, size, f"sheet of '{model.name}'")
    head, room = sheet.area.split_top(21, gap=_GAP)
    _head(sheet, model, head, paint)
    specification, room = room.split_top(12, gap=_GAP + 0.7)
    _specification(sheet, model, specification)
    for track in _tracks(model):
        box, room = room.split_top(track.rows * CELL, gap=_GAP)
        _track(sheet, track, box)
    costs = room._replace(height=min(room.height, 40)).columns(4, gap=3)
    for track, box in zip(_tracks(model), costs, strict=True):
        mark, words = box.inset(0, 0.5).split_left(5, gap=1.2)
        sheet.art(icon(track.icon), mark._replace(height=5))
        sheet.text(
            sheet.label(f"{track.key}-cost"), words, replace(BODY, size=8.5, valign="top", leading=1.15)
        )
    return sheet


def _head(sheet: Sheet, model: CarModel, box: Box, paint: str) -> None:
    written = sheet.plate(box, INK)
    words, picture = box.inset(4, 1.2).split_right(58, gap=3)
    name, character = words.split_top(10)
    sheet.text(name_of(model), name, TITLE, written)
    sheet.text(
        Label(text=model.text, origin=model.origin),
        character,
        replace(BODY, font="italic", leading=1.1),
        written,
    )
    sheet.art(profile("supercar", paint, low_ink=sheet.low_ink), picture)


def _specification(sheet: Sheet, model: CarModel, box: Box) -> None:
    figures = {
        "start-speed": model.start_speed,
        "acceleration": f"+{model.acceleration}",
        "deceleration": f"−{model.deceleration}",
        "top-speed": model.top_speed,
    }
    for (key, figure), cell in zip(figures.items(), box.columns(len(figures), _GAP), strict=True):
        sheet.plate(cell, CREAM, MIST)
        name, value = cell.inset(2.2, 0.5).split_right(17)
        sheet.text(sheet.label(key), name, replace(CAPTION, size=10.5, align="start"))
        sheet.text(str(figure), value, replace(FIGURE, size=22, font="display-italic", align="end"))


def _track(sheet: Sheet, track: Track, box: Box) -> None:
    head, boxes = box.split_right(ACROSS * CELL, gap=0.8)
    written = sheet.plate(head, track.colour)
    mark, name = head.centre(head.width - 0.8, CELL - 2).split_top(8)
    sheet.art(icon(track.icon, written), mark)
    sheet.text(sheet.label(track.key), name, replace(CAPTION, leading=0.95), written)
    cells = boxes.grid(ACROSS, track.rows)
    for value, cell in zip(track.values, cells, strict=False):
        sheet.fill(cell, mix(PAPER, track.colour, 0.22 * value / max(track.values[-1], 1)))
        sheet.outline(cell)
        if track.key == "speed":
            figure, spaces = cell.inset(0.5, 1.5).split_top(8.5)
            sheet.text(value, figure, replace(FIGURE, size=19))
            sheet.text(f"{value // MPH_PER_SPACE} →", spaces, CAPTION)
        else:
            sheet.text(value, cell, replace(FIGURE, size=19), INK if value else STEEL)
