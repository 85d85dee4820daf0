"""The rival card, the rivals' tracks and each circuit's pace chart."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from generator.art.colours import mix
from generator.art.theme import BLUE, CREAM, GREEN, INK, MIST, PAPER, RED, STEEL, YELLOW
from generator.components.part import Component, Part
from generator.components.part_kinds import SHEETS
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing
from generator.games.world_supercars.model.game import MPH_PER_SPACE, Livery, Rivals, WorldSupercars
from generator.games.world_supercars.parts.pace import pace_table
from generator.games.world_supercars.parts.sheet_tracks import CELL, Track, draw_track
from generator.games.world_supercars.rules.pace_chart import ChartRow, PaceChart
from generator.model.label import Label
from generator.racing.components.context import PartContext
from generator.racing.components.panels import flow, written_panel
from generator.racing.components.sheet import BODY, CAPTION, HALF, HEADING, Sheet, headed
from generator.racing.components.tables import entrant
from generator.racing.game import PaceTable
from generator.racing.model.scenario import Level

_ACROSS = 22  # rows of the circuit in one strip of the chart
_LINE, _GAP = 4.7, 1.6  # a strip's lines, and the gap under it
_LANE_TINTS = {"b": BLUE, "c": GREEN, "p": RED}  # so that a run in one lane is seen at a glance
_NOTE = replace(BODY, size=8, font="italic", align="middle")


def rival_cards(context: PartContext[WorldSupercars]) -> Part:
    fronts: dict[str, Drawing] = {}
    if context.rivals:
        rivals, liveries = (
            context.game.require_rivals(),
            context.entrants(context.game.seats)[-context.rivals :],
        )
        tracks = [
            Track("speed", "speed", range(0, rivals.top_speed + 1, MPH_PER_SPACE), 0),
            Track("tyres", "tyre", range(rivals.tyres + 1), rivals.tyres),
        ]
        each = 3 if tracks[0].rows == 1 else 2
        fronts["rival-card"] = _card(context, rivals)
        for first in range(0, len(liveries), each):
            fronts[f"rival-sheet-{first // each + 1}"] = _tracks(
                context, liveries[first : first + each], tracks
            )
    return _part(context, "rival-cards", fronts)


def pace_charts(context: PartContext[WorldSupercars]) -> Part:
    """It goes wherever its circuit does, but for a lean kit that has no rivals."""
    fronts: dict[str, Drawing] = {}
    if context.game.rivals and (context.rivals or not context.edition.lean):
        sheets = _chart(context, PaceChart(context.game, context.game.circuits[context.circuit]))
        fronts = {f"pace-chart-{number}": front for number, front in enumerate(sheets, 1)}
    return _part(context, "pace-charts", fronts)


def _part(context: PartContext[WorldSupercars], name: str, fronts: dict[str, Drawing]) -> Part:
    title = context.words[name]
    components = tuple(Component(id=key, name=title, front=front) for key, front in fronts.items())
    return context.part(name, SHEETS, components)


def _card(context: PartContext[WorldSupercars], rivals: Rivals) -> Drawing:
    sheet, room = headed(context, HALF, "rival-card")
    room, foot = room.split_bottom(3.5, gap=0.5)
    sheet.text(sheet.label("rival-card-note"), foot, _NOTE, STEEL)
    leads = {level: getattr(rivals.lead, level) for level in get_args(Level)}
    if None not in leads.values():  # otherwise each circuit has its own
        box, room = room.split_top(9, gap=1.5)
        _figures(sheet, "chases", {level: _chases_when(context, leads[level]) for level in leads}, box)
    old, costs = context.labels["rival-old-speed"], context.game.costs
    ceilings = {
        "moving": f"{old} + {rivals.acceleration}",
        "at-rest": rivals.start_speed,
        "in-water": f"{old} + {costs.water_change}",
        "sprayed": old,
        "in-pit-lane": costs.pit_speed,
        "not-chasing": rivals.cruising_speed,
    }
    box, room = room.split_top(9, gap=1.5)
    _figures(sheet, "ceilings", ceilings, box)
    panels = [written_panel(context, "rival-turn", numbered=True), written_panel(context, "rival-rest")]
    flow(sheet, panels, room, columns=2)
    return sheet.drawing(f"{context.game.title}: rival card")


def _chases_when(context: PartContext[WorldSupercars], lead: int) -> str:
    key = "not-far-ahead" if lead > 0 else "far-behind" if lead else "behind"
    return context.labels[f"rival-{key}"].replace("{rows}", str(lead if lead > 0 else 1 - lead))


def _figures(sheet: Sheet, key: str, figures: Mapping[str, object], box: Box) -> None:
    """A title, and a row of named figures."""
    title, box = box.split_left(22, gap=1.5)
    sheet.text(sheet.label(f"rival-{key}"), title, HEADING)
    for (name, figure), cell in zip(figures.items(), box.columns(len(figures), 1.2), strict=True):
        sheet.plate(cell, CREAM, MIST)
        top, bottom = cell.inset(0.8, 0.4).split_top(3.6)
        sheet.text(sheet.label(f"rival-{name}"), top, replace(CAPTION, size=8.5))
        sheet.text(str(figure), bottom, replace(CAPTION, size=10, font="bold"), INK)


def _tracks(context: PartContext[WorldSupercars], liveries: Sequence[Livery], tracks: list[Track]) -> Drawing:
    sheet = Sheet(context, HALF, "rivals' sheet")
    room = sheet.area
    for livery in liveries:
        head, room = room.split_top(6.5, gap=0.4)
        entrant(sheet, livery, head)
        sheet.text(sheet.label("rival-sheet"), head, replace(CAPTION, align="end"))
        for track in tracks:
            box, room = room.split_top(track.rows * CELL, gap=1)
            draw_track(sheet, track, box)
    return sheet.drawing(f"{context.game.title}: rivals' speeds and Tyres")


def _chart(context: PartContext[WorldSupercars], chart: PaceChart) -> list[Drawing]:
    """Strips of the racing line and then of the pit rows, on as many sheets as they need."""
    sheet, room = _chart_sheet(context, chart)
    sheets, paces = [sheet], pace_table(chart.game, chart.circuit)
    box, room = room.split_top(len(paces) * 4.2, gap=_GAP)
    _levels(sheet, paces, box)
    height = (2 + len(chart.weathers)) * _LINE
    for stopping, rows in ((False, chart.rows), (True, chart.pit_rows)):
        for first in range(0, len(rows), _ACROSS):
            if room.height < height + _LINE * stopping:
                sheet, room = _chart_sheet(context, chart)
                sheets.append(sheet)
            if stopping:
                words, room = room.split_top(_LINE)
                label = sheets[-1].label("pace-pit-rows")
                title = replace(label, text=label.text.replace("{row}", str(chart.last_call)))
                sheets[-1].text(title, words, replace(BODY, font="bold"))
            strip, room = room.split_top(height, gap=_GAP)
            _strip(sheets[-1], chart, rows[first : first + _ACROSS], strip, RED if stopping else INK)
    return [sheet.drawing(f"{chart.circuit.name}: pace chart") for sheet in sheets]


def _levels(sheet: Sheet, paces: PaceTable, box: Box) -> None:
    sheet.plate(box, CREAM, MIST)
    for number, (line, row) in enumerate(zip(paces, box.inset(2, 0.2).rows(len(paces)), strict=True)):
        for column, (text, cell) in enumerate(zip(line, row.columns(len(line)), strict=True)):
            setting = replace(CAPTION, align="middle" if column else "start")
            sheet.text(text, cell, setting if number else replace(setting, font="bold"), INK)


def _chart_sheet(context: PartContext[WorldSupercars], chart: PaceChart) -> tuple[Sheet, Box]:
    sheet = Sheet(context, HALF, "pace chart")
    banner, room = sheet.area.split_top(12.5, gap=2.5)
    title = sheet.label("pace-chart")
    sheet.banner(banner, replace(title, text=f"{title.text}: {chart.circuit.name}"), RED)
    room, foot = room.split_bottom(3.5)
    note, side = (
        sheet.label("pace-note"),
        "right" if context.game.plans[context.circuit].infield_side > 0 else "left",
    )
    sheet.text(replace(note, text=f"{note.text} {context.labels[f'pace-lanes-{side}']}"), foot, _NOTE, STEEL)
    return sheet, room


def _strip(sheet: Sheet, chart: PaceChart, rows: Sequence[ChartRow], box: Box, colour: str) -> None:
    names = [
        Label(text=sheet.context.words.listed((each.name for each in alike), "or"))
        for alike in chart.weathers
    ]
    heads, body = box.split_left(20)
    titles = (sheet.label("pace-row"), sheet.label("pace-lane"), *names)
    for title, cell in zip(titles, heads.rows(len(titles)), strict=True):
        sheet.text(title, cell.inset(0.5, 0), replace(CAPTION, align="start"), INK)
    for row, column in zip(rows, body.columns(_ACROSS), strict=False):
        number, lane, *cells = column.rows(len(titles))
        sheet.fill(number, colour)
        sheet.text(row.row, number, replace(CAPTION, font="bold"), sheet.on(colour))
        sheet.fill(lane, mix(_LANE_TINTS.get(row.lane, MIST), PAPER, 0.7))
        sheet.text(row.lane, lane, replace(CAPTION, size=11, font="bold"), INK)
        for pace, cell in zip(row.paces, cells, strict=True):
            if pace.push:
                sheet.fill(cell, mix(YELLOW, PAPER, 0.5))
            sheet.text(str(pace), cell, replace(CAPTION, size=8), INK)
        for cell in (lane, *cells):
            sheet.line((cell.x, cell.y), (cell.right, cell.y), STEEL)
        sheet.outline(column)
