"""The pictures that World Supercars' lessons can name, and the spots that their keys can number."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Point
from generator.games.world_supercars.model.game import DEFAULT_MODEL, CarModel, WorldSupercars
from generator.games.world_supercars.parts import aids, cards, counters
from generator.games.world_supercars.parts.car_sheets import car_sheets
from generator.games.world_supercars.parts.sheet_tracks import ACROSS, CELL, tracks_of
from generator.racing.components.context import PartContext
from generator.racing.components.display import Display, Start, board_marks, fronts
from generator.racing.model.circuit import Space

Context = PartContext[WorldSupercars]
_FIRST_BOX = (26.6, 48.9)  # the middle of the 0 of a car sheet's first track


def box(context: Context) -> Display:
    display, speeds = Display(330, 190), cards.speed_cards(context).components
    Start(context, []).lay_in(display, Box(8, 8, 170, 88))
    display.rows(fronts(counters.cars(context)), Box(188, 26, 34, 52), 1, 1.3)
    sheet = _sheet(context)
    display.lay(sheet, 277, 52, min(0.5, 88 / sheet.height))
    display.fan([speeds[0].back or speeds[0].front, *(each.front for each in speeds[1:4])], 50, 146)
    display.rows(fronts(counters.markers(context))[:8], Box(108, 122, 80, 48), 4, 1.15)
    display.lay(fronts(aids.log_sheets(context))[0], 236, 146, 0.36)
    display.fan(fronts(cards.weather_cards(context))[:1], 301, 146, 0.66)
    spots = {"circuit": (16, 16), "cars": (205, 16), "car-sheets": (236, 16), "speed-cards": (14, 116)}
    for name, to in (spots | {"markers": (112, 116), "logs": (204, 116), "weather": (280, 116)}).items():
        display.point(name, to)
    return display


def table(context: Context) -> Display:
    display, speeds = Display(860, 630), cards.speed_cards(context).components
    display.point("grid", _start(context).lay_in(display, Box(20, 16, 820, 420)), (-9, -9))
    sheet = _set_sheet(context)
    for seat, x, hand in zip(context.edition.teams, (115, 745), (275, 585), strict=False):
        own = [card for card in speeds if card.subject == seat]
        display.lay(sheet, x, 535, min(1, 170 / sheet.height))
        display.fan([card.front for card in own[1:]], hand, 575)
        display.lay(own[0].back or own[0].front, hand, 490)
    display.rows(fronts(counters.markers(context))[:3] * 2, Box(394, 490, 72, 50), 3, 1.2)
    display.point("car-sheets", (175, 560))
    display.point("speed-cards", (312, 585), (7, 0))
    display.point("chosen", (295, 475), (6, 0))
    display.point("markers", (430, 542), (0, 6))
    return display


def track(context: Context) -> Display:
    start = _start(context)

    def first(has: Callable[[Space], object]) -> Point | None:
        return next((start.place(name, 8) for name, each in start.circuit.spaces.items() if has(each)), None)

    spots = {
        "row": (first(lambda space: space.row == 2 and space.lane == "c"), (0, 8)),
        "space": (first(lambda space: space.row == 5 and space.lane == "b"), (0, 12)),
        "line": (start.place(start.circuit.grid[0], 15), (0, 16)),
        "grid": (start.place(start.circuit.grid[0], -12), (0, -9)),
        "corner": (first(lambda space: space.limit and space.lane == "b"), (0, 12)),
        "pits": (first(lambda space: space.box), (-4, -11)),
    }
    return start.close_up(spots, 62)


def marks(context: Context) -> Display:
    names = ("grid", "line", "direction", "limit", "water", "barrier", "pit-box", "crossover")
    renamed = {"arrow": "arrow-limit", "pit-way": "fork", "diamond": "rival-line"}
    return board_marks(context, {name: name for name in names} | renamed)


def car_sheet(context: Context) -> Display:
    sheet = _set_sheet(context)
    display = Display(222, 137)
    display.lay(sheet, 121, 5 + sheet.height / 2)
    display.point("figures", (29, 36), (-8, 0))
    for each, top in zip(tracks_of(_model(context)), _tops(_model(context)), strict=False):
        display.point(each.key, (29, 5 + top), (-8, 0))
    return display


def speed_card(context: Context) -> Display:
    own = [card for card in cards.speed_cards(context).components if card.subject == context.edition.teams[0]]
    display, card = Display(140, 74), own[min(1, len(own) - 1)]
    display.lay(card.front, 41, 37)
    display.lay(card.back or card.front, 109, 37)
    display.point("speed", (29, 15), (-15, 0))
    display.point("spaces", (60.5, 26), (8, 0))
    display.point("other-end", (29, 58), (-15, 0))
    display.point("back", (88, 58), (-7, 0))
    return display


def _start(context: Context) -> Start:
    return Start(context, fronts(counters.cars(context)))


def _model(context: Context) -> CarModel:
    return next(model for model in context.game.models if model.id == DEFAULT_MODEL)


def _sheet(context: Context) -> Drawing:
    return fronts(car_sheets(replace(context, game=replace(context.game, models=(_model(context),)))))[0]


def _tops(model: CarModel) -> list[float]:
    """How far down the sheet the middle of each track's first row is."""
    return list(accumulate((each.rows * CELL + 1.3 for each in tracks_of(model)), initial=_FIRST_BOX[1]))


def _set_sheet(context: Context) -> Drawing:
    """With its markers where they start: at rest, and with every stock full."""
    sheet, model = _sheet(context), _model(context)
    display = Display(sheet.width, sheet.height)
    markers = {each.subject: each.front for each in counters.markers(context).components}
    for each, top in zip(tracks_of(model), _tops(model), strict=False):
        down, across = divmod(0 if each.key == "speed" else each.marked, ACROSS)
        if marker := markers.get(f"{each.key}-peg"):
            display.lay(marker, _FIRST_BOX[0] + across * CELL, top + down * CELL, 0.9, -6)
    return replace(sheet, shapes=(*sheet.shapes, *display.shapes))


PICTURES = {
    "box": box,
    "table": table,
    "track": track,
    "marks": marks,
    "car-sheet": car_sheet,
    "speed-card": speed_card,
}
