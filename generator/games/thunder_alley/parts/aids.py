"""The player aid and the score sheet."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from math import ceil

from generator.art.icons import icon
from generator.art.theme import CREAM, MIST, YELLOW
from generator.components.part import Part
from generator.components.stock import PAD_STOCK
from generator.drawing.box import Box
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.parts.art.scenes import movement_scene
from generator.games.thunder_alley.parts.counters import entries
from generator.model.label import Label
from generator.racing.components.aids import AidSide, player_aid_part
from generator.racing.components.context import PartContext
from generator.racing.components.panels import Gallery, Panel, Reminder, written_panel
from generator.racing.components.sheet import BODY, CAPTION, FIGURE, WHOLE, Sheet, headed, name_of
from generator.racing.components.tables import blocks_for, entrant, table

SEASON = 8  # races
_POINTS_ACROSS = 21


def player_aids(context: PartContext[ThunderAlley]) -> Part:
    panel, movements, runs = partial(written_panel, context), context.game.movements, context.typesetter.runs
    title = context.labels.label("movement-title")
    if context.edition.lean:
        reminders = (
            Reminder((*runs(f"{each.name}: ", "bold"), *runs(each.text)), name_of(each), icon(each.id))
            for each in movements
        )
        types = panel("movement") if "movement" in context.game.labels else Panel(title, tuple(reminders))
        return player_aid_part(context, AidSide([panel("turn", numbered=True), types, panel("steps")]))
    # Under a picture there is no room for a variant's own wording of the rule.
    changed = {rule.id for rule in context.game.rules.values() if rule.authority == "variant"}
    summed = (replace(each, text=f"[rule:{each.id}]") if each.id in changed else each for each in movements)
    gallery = Gallery(
        title, [(each, each.id, movement_scene(each.id, context.look.low_ink)) for each in summed]
    )
    front = AidSide([panel("steps"), panel("wear")], gallery)
    return player_aid_part(
        context, front, AidSide([panel(key) for key in ("set-up", "flags", "pits", "finish")])
    )


def score_sheets(context: PartContext[ThunderAlley]) -> Part:
    teams, lean = entries(context), context.edition.lean
    depth = 50 + 12 * ceil(len(context.game.points) / _POINTS_ACROSS) + 8 * len(teams)
    sheet, room = headed(context, (WHOLE[0], depth) if lean else WHOLE, "score-sheet")
    room = _points(sheet, context.game, room)
    cars = max(count for _, count in teams)
    label = sheet.label
    race: list[tuple[Label | int, float]] = [(number, 6 / max(cars, 6)) for number in range(1, cars + 1)]
    season: list[tuple[Label | int, float]] = [(number, 1) for number in range(1, SEASON + 1)]
    race += [(label("led-bonus"), 1), (label("most-led-bonus"), 1)]
    boxes = [room] if lean else blocks_for(room, len(teams))
    for box in boxes:
        title, columns = ("season-score", season) if box is boxes[-1] and not lean else ("race-score", race)
        heading, box = box.split_top(6, gap=1.5)
        sheet.heading(heading, label(title))
        rows = table(sheet, box, [(label("team"), 2.6), *columns, (label("total"), 1.3)], len(teams))
        for (team, _), row in zip(teams, rows, strict=True):
            entrant(sheet, team, row[0])
    return sheet.alone("score-sheet", PAD_STOCK)


def _points(sheet: Sheet, game: ThunderAlley, room: Box) -> Box:
    """Draws the points for each place, and gives the room under them."""
    heading, room = room.split_top(6, gap=1.5)
    sheet.heading(heading, sheet.label("points"))
    rows = ceil(len(game.points) / _POINTS_ACROSS)
    strip, room = room.split_top(12 * rows, gap=1)
    cells = strip.grid(ceil(len(game.points) / rows), rows, gap=0.5)
    for place, (points, cell) in enumerate(zip(game.points, cells, strict=False), 1):
        sheet.plate(cell, YELLOW if place == 1 else CREAM, MIST, radius=1)
        above, below = cell.split_top(4.6)
        sheet.text(place, above, CAPTION)
        sheet.text(points, below.inset(0.3), replace(FIGURE, size=13))
    note, room = room.split_top(7 if sheet.context.edition.lean else 10, gap=1)
    sheet.text(sheet.label("points-note"), note, BODY)
    return room
