"""A season's tables, chart and schedule, as a sheet for the club's wall."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.art.colours import on, on_white
from generator.art.emblems import emblem
from generator.art.motifs import chequer
from generator.art.theme import ASPHALT, CREAM, INK, MIST, PAPER, RED, SMALLEST_TYPE, STEEL, YELLOW
from generator.drawing.box import Box
from generator.drawing.shapes import (
    Circle,
    Drawing,
    Font,
    Group,
    Page,
    Polyline,
    Rect,
    Shape,
    Style,
    Text,
    Use,
    at,
    centred,
)
from generator.drawing.text import SHARE, TextError, cap_height, clean, width
from generator.model.problems import NOWHERE, Origin, input_error
from generator.printing.options import Paper, full_page
from generator.racing.seasons.chart import GapChart
from generator.racing.seasons.page import filled, rules_in_force
from generator.racing.seasons.standings import Round, Standing, Standings
from generator.racing.seasons.words import season_words

MOST_COLUMNS = 12  # of races: the latest, and those to come
_WIDTH, _MARGIN = 210.0, 10.0  # it is laid out on A4's width, and scaled to the paper's
_BANNER, _NEWS, _HEAD, _GAP, _FOOT = 25.0, 13.0, 6.5, 4.0, 6.0
_LOWER = 56.0  # the least depth of the chart and the schedule
_THINNEST, _THICKEST = 4.4, 8.5  # a row
_TEAM_ROW = 1.25  # times a driver's


def wall_sheet(standings: Standings, paper: Paper, low_ink: bool) -> list[Page]:
    across, down = full_page(paper, "the wall sheet")
    scale = across / _WIDTH
    sheet = _WallSheet(standings, Box(0, 0, _WIDTH, down / scale).inset(_MARGIN), low_ink)
    title = standings.season.title
    return [
        Page(Drawing(across, down, (Group(tuple(each), at(0, 0, scale)),), title)) for each in sheet.pages()
    ]


class _WallSheet:
    def __init__(self, standings: Standings, area: Box, low_ink: bool) -> None:
        self._standings, self._area, self._low_ink = standings, area, low_ink
        self._words = season_words(standings.game)
        self._pages: list[list[Shape]] = []
        self._room = area
        rounds, latest = standings.rounds, standings.run[-1].number if standings.run else 0
        first = max(0, min(latest + 2, len(rounds)) - MOST_COLUMNS)
        self._shown = rounds[first : first + MOST_COLUMNS]

    def pages(self) -> list[list[Shape]]:
        standings = self._standings
        self._new_page()
        self._news()
        spare = self._room.height - _LOWER - 2 * (_HEAD + _GAP)
        row = spare / max(1, _TEAM_ROW * len(standings.teams) + len(standings.cars))
        row = max(_THINNEST, min(_THICKEST, row))
        if standings.run:
            self._table("team", standings.teams, row * _TEAM_ROW)
            self._table("driver", standings.cars, row)
        if self._room.height < _LOWER - 0.01:
            self._new_page()
        lower = self._room._replace(height=min(self._room.height, 100))
        if standings.run:
            chart, lower = lower.columns((1.2, 1), _GAP + 2)
            self._chart(chart)
        self._schedule(lower)
        return self._pages

    def _say(self, key: str, **blanks: object) -> str:
        return filled(self._words[key], **blanks)

    def _add(self, *shapes: Shape) -> None:
        self._pages[-1] += shapes

    def _text(
        self,
        words: object,
        box: Box,
        size: float,
        font: Font = "condensed",
        fill: str = INK,
        align: str = "middle",
        origin: Origin = NOWHERE,
    ) -> None:
        """One line. What is too long is set smaller, and then cut short."""
        line = " ".join(clean(str(words)).split())
        try:
            size = max(min(size, SMALLEST_TYPE), min(size, box.width / max(width(line, font, 1), 0.01)))
            while len(line) > 1 and width(line, font, size) > box.width + 0.01:
                line = f"{line[:-2]}…"
        except TextError as error:
            where = origin if origin.file else self._standings.season.origin
            raise input_error(f"on the wall sheet, {error.cause}", error.fix, where) from None
        x = box.x + (box.width - width(line, font, size)) * SHARE[align]
        if line:
            self._add(Text(x, box.middle[1] + cap_height(font, size) / 2, line, font, size, fill))

    def _band(self, box: Box, colour: str, radius: float = 1) -> str:
        """Only outlined in low ink. Gives the colour to write on it in."""
        style = Style(stroke=on_white(colour), width=0.3) if self._low_ink else Style(colour)
        self._add(Rect(*box, style, radius))
        return INK if self._low_ink else on(colour)

    def _new_page(self) -> None:
        standings, season = self._standings, self._standings.season
        self._pages.append([])
        banner, room = self._area.split_top(_BANNER, _GAP - 1)
        self._room, foot = room.split_bottom(_FOOT)
        written = self._band(banner, INK, 1.6)
        words, flag = banner.split_right(_BANNER * 0.8, 2)
        squares = chequer(4, 5, _BANNER / 5, MIST if self._low_ink else PAPER)
        self._add(Group((Use(squares, at(flag.x, flag.y)),), clip=Rect(*banner.inset(0.15), radius=1.5)))
        kicker, title = words.inset(5, 3).split_top(5.5)
        progress = self._say("progress", run=len(standings.run), races=len(standings.rounds))
        facts = [standings.game.title, progress, *[self._say("simulation")] * season.simulation]
        self._text(
            "  ·  ".join(facts).upper(), kicker, 10.5, fill=RED if self._low_ink else YELLOW, align="start"
        )
        self._text(season.title, title, 36, "display-italic", written, "start")
        self._text(self._small_print(), foot.split_bottom(3.5)[1], SMALLEST_TYPE, fill=STEEL, align="start")

    def _small_print(self) -> str:
        standings, game = self._standings, self._standings.game
        house = [
            game.rules[rule].title
            for rule in rules_in_force(standings)
            if game.rules[rule].authority == "house"
        ]
        drops = [self._say("drops", number=standings.drop_worst)] * bool(standings.drop_worst)
        return " ".join([*drops, *[self._say("house-rules", rules="; ".join(house))] * bool(house)])

    def _news(self) -> None:
        standings, coming = self._standings, self._standings.next_round
        facts = []
        if standings.run:
            last = standings.run[-1]
            facts.append(("last-winner", f"{standings.name_of(last.race.order[0])} · {self._name(last)}"))
        if coming:
            facts.append(("next", " · ".join(filter(None, (self._name(coming), coming.race.date)))))
        if standings.moves_up:
            facts.append(("moves-up", standings.seats[standings.moves_up].name))
        if not facts:
            return
        strip, self._room = self._room.split_top(_NEWS, _GAP)
        shares = [min(max(len(fact), 24), 50) for _, fact in facts]
        for (key, fact), cell in zip(facts, strip.columns(shares, 2), strict=True):
            self._add(Rect(*cell, Style(None if self._low_ink else CREAM, MIST), 1.2))
            name, value = cell.inset(3, 1.6).split_top(4)
            self._text(self._say(key).upper(), name, 7.5, fill=RED, align="start")
            self._text(fact, value, 12, align="start")

    def _name(self, race: Round) -> str:
        return race.name or self._say("race-number", number=race.number)

    def _heading(self, box: Box, key: str) -> str:
        written = self._band(box, RED)
        self._text(
            self._say(key), box._replace(width=56).inset(2.5, 0), 13, "display-italic", written, "start"
        )
        return written

    def _table(self, noun: str, table: Sequence[Standing], depth: float) -> None:
        races = min(11, 98 / len(self._shown))
        shares = [
            8,
            self._area.width - 44 - races * len(self._shown),
            *[races] * len(self._shown),
            10,
            12,
            14,
        ]
        heads = [*(each.number for each in self._shown), *map(self._say, ("wins", "gap", "points"))]
        for place, row in enumerate(table, 1):
            if is_full := self._room.height < depth + (_HEAD if place == 1 else 0):
                self._new_page()
            if place == 1 or is_full:
                head, self._room = self._room.split_top(_HEAD)
                written = self._heading(head, f"{noun}s")
                for words, cell in zip(heads, head.columns(shares)[2:], strict=True):
                    self._text(words, cell.inset(0.3, 0), 9, fill=written)
            line, self._room = self._room.split_top(depth)
            if place % 2 == 0 and not self._low_ink:
                self._add(Rect(*line, Style(CREAM)))
            self._add(
                Polyline(((line.x, line.bottom), (line.right, line.bottom)), Style(stroke=MIST, width=0.2))
            )
            figure, name, *results, wins, gap, points = line.columns(shares)
            size, behind = min(15, depth * 1.85 + 1), table[0].points - row.points
            self._text(place, figure, size, "display-italic", RED if place == 1 else INK)
            self._entrant(row.id, noun == "team", name, size)
            self._results(row, results, min(size - 1, 10.5))
            self._text(row.wins or "", wins, size - 1)
            self._text(f"−{behind}" if behind else "", gap, size - 1, fill=STEEL)
            self._text(row.points, points, size + 1, "display")
        _, self._room = self._room.split_top(_GAP)

    def _entrant(self, name: str, is_team: bool, cell: Box, size: float) -> None:
        car = None if is_team else self._standings.game.roster[name]
        seat, side = self._standings.seats[car.seat if car else name], min(cell.height - 0.9, 7)
        mark, words = cell.split_left(side * (1.45 if car else 1), 2)
        mark = mark.centre(mark.width, side)
        edge = on_white(seat.colour) if self._low_ink else STEEL
        self._add(Rect(*mark, Style(None if self._low_ink else seat.colour, edge, 0.2), 0.8))
        written = on_white(seat.colour) if self._low_ink else on(seat.colour)
        if car:
            self._text(car.number, mark.inset(0.3, 0), size - 0.5, "display", written)
        else:
            self._add(centred(emblem(seat.emblem, written), *mark.middle, side * 0.72))
        if car and car.driver.name:
            words, team = words.columns((1.25, 1), 1)
            self._text(car.driver.name, words, size, align="start", origin=car.driver.origin)
            self._text(seat.name, team, size - 2, fill=STEEL, align="start", origin=seat.origin)
        else:
            self._text(seat.name, words, size, align="start", origin=seat.origin)

    def _results(self, row: Standing, cells: list[Box], size: float) -> None:
        """A race to come has an empty cell, to write in."""
        run = {each.number: index for index, each in enumerate(self._standings.run)}
        for each, cell in zip(self._shown, cells, strict=True):
            self._add(Polyline(((cell.x, cell.y), (cell.x, cell.bottom)), Style(stroke=MIST, width=0.2)))
            if not each.score:
                continue
            points, (x, y) = row.results[run[each.number]], cell.middle
            is_dropped = run[each.number] in row.dropped
            if row.id in (next(iter(each.score.teams)), each.race.order[0]):
                badge = cell.centre(cell.width - 1.2, min(cell.height - 0.9, 5.6))
                self._add(
                    Rect(*badge, Style(stroke=INK, width=0.25) if self._low_ink else Style(YELLOW), 0.8)
                )
            self._text(
                "–" if points is None else points,
                cell.inset(0.7, 0),
                size,
                fill=STEEL if is_dropped else ASPHALT,
            )
            if is_dropped:
                self._add(Polyline(((x - 2.6, y + 1), (x + 2.6, y - 1)), Style(stroke=RED, width=0.3)))
        edge = cells[-1]
        self._add(Polyline(((edge.right, edge.y), (edge.right, edge.bottom)), Style(stroke=MIST, width=0.2)))

    def _chart(self, box: Box) -> None:
        head, box = box.split_top(_HEAD, 4)
        self._heading(head, "gaps")
        plot = Box(box.x + 8, box.y, box.width - 40, box.height - 5.5)
        chart, seats = GapChart(self._standings, plot.width, plot.height, 3.2), self._standings.seats
        for y, words in chart.down:
            self._add(
                Polyline(((plot.x, plot.y + y), (plot.right, plot.y + y)), Style(stroke=MIST, width=0.2))
            )
            self._text(words, Box(box.x, plot.y + y, 7, 0), 7.5, fill=STEEL, align="end")
        for x, words in chart.across:
            self._text(words, Box(plot.x + x - 4, plot.bottom + 3.2, 8, 0), 7.5, fill=STEEL)
        for team in reversed(chart.lines):
            seat, y = seats[team], plot.y + chart.names[team]
            line = tuple((plot.x + x, plot.y + down) for x, down in chart.lines[team])
            style, mark = (
                Style(stroke=seat.colour, width=0.6, rounded=True),
                Style(seat.colour, ASPHALT, 0.15),
            )
            if len(line) > 1:
                self._add(Polyline(line, replace(style, stroke=ASPHALT, width=0.8)), Polyline(line, style))
            self._add(
                *(
                    Circle(*point, 0.75, mark)
                    for point in (line if chart.has_dots else line[-1:])
                    if point[0] > plot.x
                )
            )
            self._add(Rect(plot.right + 2.5, y - 1, 2, 2, mark, 0.4))
            self._text(seat.name, Box(plot.right + 5.5, y, 26.5, 0), 8.5, align="start", origin=seat.origin)

    def _schedule(self, box: Box) -> None:
        head, box = box.split_top(_HEAD)
        self._heading(head, "schedule")
        depth = min(_THICKEST, box.height / max(1, len(self._shown)))
        size = min(11, depth * 1.85 + 0.5)
        for each in self._shown:
            line, box = box.split_top(depth)
            self._add(
                Polyline(((line.x, line.bottom), (line.right, line.bottom)), Style(stroke=MIST, width=0.2))
            )
            number, name, last = line.columns((1, 5.6, 4.6), 1)
            self._text(each.number, number, size, "display-italic", RED)
            self._text(self._name(each), name, size, align="start", origin=each.race.origin)
            fact = (
                self._standings.name_of(each.race.order[0])
                if each.score
                else each.race.date or self._say("to-come")
            )
            self._text(
                fact,
                last,
                size - 1,
                fill=ASPHALT if each.score else STEEL,
                align="end",
                origin=each.race.origin,
            )
