"""A car model's sheet: its specification, the tracks that its markers stand on, and the costs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from math import ceil

from generator.art.colours import mix
from generator.art.emblems import emblem
from generator.art.icons import icon
from generator.art.motifs import speed_lines
from generator.art.profiles import profile
from generator.art.theme import ASPHALT, BLUE, CREAM, GREEN, INK, MIST, PAPER, RED, SAFE, YELLOW
from generator.components.context import Workshop, variant_tag
from generator.components.counters import MARKER
from generator.components.fixed_words import phrase
from generator.components.part import Component, Part
from generator.components.sheet import BODY, CAPTION, FIGURE, HALF, TITLE, WHOLE, Sheet, name_of
from generator.components.stock import SHEET_STOCK
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Use, centred
from generator.games.world_supercars.model.game import DEFAULT_MODEL, MPH_PER_SPACE, CarModel, WorldSupercars
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.model.game import Label
from generator.model.icons import Icon

SPECIFICATION = ("start-speed", "acceleration", "deceleration", "top-speed", "tyres", "brakes", "engine")
ACROSS = 11  # boxes in a row of a track
CELL = MARKER + 0.2
_GAP = 1.3
_MOST_LISTED, _LINE = 12, 3.3  # of the models on a lean sheet
_PAINTS = (RED, BLUE, YELLOW, GREEN)


@dataclass(frozen=True)
class Track:
    key: str  # of its label
    icon: Icon
    values: Sequence[int]
    marked: int  # the box that stands out: Start Speed, or a full stock

    @property
    def rows(self) -> int:
        return ceil(len(self.values) / ACROSS)


def car_sheets(shop: Workshop[WorldSupercars]) -> Part:
    """A sheet for each model. The Standard is also on the backs of others, so that everyone can drive it."""
    models, field = shop.game.models, shop.players + shop.rivals
    size = HALF if all(track.rows == 1 for model in models for track in _tracks(model)) else WHOLE
    if shop.edition.lean and size == HALF and len(models) <= _MOST_LISTED:
        return _lean_sheets(shop)
    faces = {model.id: _car_sheet(shop, model, size, paint) for model, paint in zip(models, cycle(_PAINTS))}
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
    return Part(id="car-sheets", title="Car sheets", kind="sheets", stock=SHEET_STOCK, components=components)


def _tracks(model: CarModel) -> list[Track]:
    return [
        Track("speed", "speed", range(0, model.top_speed + 1, MPH_PER_SPACE), model.start_speed),
        Track("tyres", "tyre", range(model.tyres + 1), model.tyres),
        Track("brakes", "brake-disc", range(model.brakes + 1), model.brakes),
        Track("engine", "piston", range(model.engine + 1), model.engine),
    ]


def _car_sheet(
    shop: Workshop[WorldSupercars], model: CarModel, size: tuple[float, float], paint: str
) -> Drawing:
    sheet = Sheet(shop, size, f"sheet of '{model.name}'")
    head, room = sheet.area.split_top(21, gap=_GAP)
    _head(sheet, model, head, paint)
    specification, room = room.split_top(12, gap=_GAP + 0.7)
    _specification(sheet, model, specification)
    for track in _tracks(model):
        box, room = room.split_top(track.rows * CELL, gap=_GAP)
        _track(sheet, track, box)
    _costs(sheet, _tracks(model), room._replace(height=min(room.height, 30)))
    if shop.game.change_to("models", model.id):
        sheet.shapes.append(variant_tag(shop.game, head.right - 1, head.y + 1, sheet.low_ink))
    return sheet.drawing(f"{model.name}: car sheet")


def _lean_sheets(shop: Workshop[WorldSupercars]) -> Part:
    """A sheet for each car, which lists every model and has tracks long enough for any."""
    models = shop.game.models
    longest = [
        max(kind, key=lambda track: len(track.values)) for kind in zip(*map(_tracks, models), strict=True)
    ]
    depth = _LINE * (len(models) + 1) + 1
    size = (HALF[0], depth + len(longest) * (CELL + 0.8) + 2 * SAFE)
    common = Sheet(shop, size, "car sheet")
    head, room = common.area.split_top(depth, gap=0.8)
    head, table = head.split_left(44, gap=2)
    _models(common, models, table)
    name, note = head.split_top(13, gap=1.5)
    common.text(phrase(shop.game, "pick-model"), note.inset(1, 0), replace(BODY, valign="top"))
    for track, box in zip(longest, room.rows(len(longest), 0.8), strict=True):
        _track(common, replace(track, marked=-1), box)
    components = []
    for livery in shop.entrants(shop.game.seats):
        sheet = Sheet(shop, size, "car sheet")
        sheet.shapes.append(Use(common.drawing("")))
        written = sheet.plate(name, livery.colour)
        mark, words = name.inset(2, 1.5).split_left(9, gap=2)
        sheet.art(emblem(livery.emblem, sheet.on(livery.colour)), mark)
        sheet.text(name_of(livery), words, replace(TITLE, size=22, smallest=7), written)
        front = sheet.drawing(f"{livery.name}: car sheet")
        components.append(
            Component(id=f"car-sheet-{livery.id}", name=livery.name, front=front, subject=livery.id)
        )
    return Part(
        id="car-sheets", title="Car sheets", kind="sheets", stock=SHEET_STOCK, components=tuple(components)
    )


def _models(sheet: Sheet, models: Sequence[CarModel], box: Box) -> None:
    shares = (1.6, 1.15, 1.2, 1.2, 1.1, 0.8, 0.8, 0.8)
    lines: list[list[Label | str]] = [[phrase(sheet.shop.game, "model"), *map(sheet.label, SPECIFICATION)]]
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


def _track(sheet: Sheet, track: Track, box: Box) -> None:
    # A track takes the colour of the marker that stands on it.
    colour = next((marker.colour for marker in sheet.shop.game.markers if marker.icon == track.icon), ASPHALT)
    head, boxes = box.split_right(ACROSS * CELL, gap=0.8)
    written = sheet.plate(head, colour)
    mark, name = head.centre(head.width - 0.8, CELL - 1.4).split_top(8)
    sheet.art(icon(track.icon, written), mark.inset(0.4))
    sheet.text(sheet.label(track.key), name, replace(CAPTION, leading=0.95), written)
    cells = boxes.grid(ACROSS, track.rows)
    last = cells[len(track.values) - 1]
    spare = boxes.right - last.right - 1
    if sheet.shop.edition.lean and spare > 2.5 * CELL:
        words = Box(last.right + 2, last.y, spare - 1, last.height)
        if sheet.fits(cost := sheet.label(f"{track.key}-cost"), words, BODY):
            sheet.text(cost, words, replace(BODY, size=8.5))
    elif spare > CELL:
        streaks = speed_lines(spare, CELL - 4, mix(MIST, PAPER, 0.4))
        sheet.shapes.append(centred(streaks, boxes.right - spare / 2, last.middle[1], angle=180))
    for value, cell in zip(track.values, cells, strict=False):
        sheet.fill(cell, mix(PAPER, colour, 0.2 * value / max(track.values[-1], 1)))
        sheet.outline(cell)
        if value == track.marked:
            sheet.outline(cell.inset(0.9))
        figure = cell.inset(1.2)
        if track.key == "speed":
            figure, spaces = figure.split_top(8.5)
            sheet.text(f"{value // MPH_PER_SPACE} →", spaces, CAPTION)
        sheet.text(value, figure, replace(FIGURE, size=19))


def _costs(sheet: Sheet, tracks: list[Track], box: Box) -> None:
    for track, cell in zip(tracks, box.columns(len(tracks), _GAP), strict=True):
        sheet.plate(cell, CREAM, MIST)
        mark, words = cell.inset(1.5, 0.8).split_left(6, gap=1.5)
        sheet.art(icon(track.icon), mark)
        sheet.text(sheet.label(f"{track.key}-cost"), words, replace(BODY, size=8.5, leading=1.15))
