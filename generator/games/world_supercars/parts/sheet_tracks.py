"""The tracks of a car sheet, on which its markers stand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from generator.art.colours import mix
from generator.art.icons import icon
from generator.art.motifs import speed_lines
from generator.art.theme import ASPHALT, MIST, PAPER
from generator.drawing.box import Box
from generator.drawing.shapes import centred
from generator.games.world_supercars.model.game import MPH_PER_SPACE, CarModel
from generator.model.icons import Icon
from generator.racing.components.counters import MARKER
from generator.racing.components.sheet import BODY, CAPTION, FIGURE, Sheet

SPECIFICATION = ("start-speed", "acceleration", "deceleration", "top-speed", "tyres", "brakes", "engine")
ACROSS = 11  # boxes in a row of a track
CELL = MARKER + 0.2


@dataclass(frozen=True)
class Track:
    key: str  # of its label
    icon: Icon
    values: Sequence[int]
    marked: int  # the box that stands out: Start Speed, or a full stock

    @property
    def rows(self) -> int:
        return ceil(len(self.values) / ACROSS)


def tracks_of(model: CarModel) -> list[Track]:
    return [
        Track("speed", "speed", range(0, model.top_speed + 1, MPH_PER_SPACE), model.start_speed),
        Track("tyres", "tyre", range(model.tyres + 1), model.tyres),
        Track("brakes", "brake-disc", range(model.brakes + 1), model.brakes),
        Track("engine", "piston", range(model.engine + 1), model.engine),
    ]


def draw_track(sheet: Sheet, track: Track, box: Box) -> None:
    # A track takes the colour of the marker that stands on it.
    colour = next(
        (marker.colour for marker in sheet.context.game.markers if marker.icon == track.icon), ASPHALT
    )
    head, boxes = box.split_right(ACROSS * CELL, gap=0.8)
    written = sheet.plate(head, colour)
    mark, name = head.centre(head.width - 0.8, CELL - 1.4).split_top(8)
    sheet.art(icon(track.icon, written), mark.inset(0.4))
    sheet.text(sheet.label(track.key), name, replace(CAPTION, leading=0.95), written)
    cells = boxes.grid(ACROSS, track.rows)
    last = cells[len(track.values) - 1]
    spare = boxes.right - last.right - 1
    if sheet.context.edition.lean and spare > 2.5 * CELL:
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
