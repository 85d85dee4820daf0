"""A season as HTML, for the site, the page that stands alone and the phone.

It uses no template, since it runs in the browser too. Only `Html` passes unescaped.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.racing.seasons.chart import GapChart

if TYPE_CHECKING:
    from generator.racing.engine.scoring import RaceScore
    from generator.racing.seasons.standings import Round, Standing, Standings

_PLOT = (208, 180)
_LEFT, _TOP, _NAMES, _FOOT = 32, 12, 122, 36
_LONGEST_NAME = 19  # letters, beside the chart


class Html:
    def __init__(self, text: str) -> None:
        self.text = text


def _escaped(content: object) -> str:
    if isinstance(content, Html):
        return content.text
    if isinstance(content, list):
        return "".join([_escaped(each) for each in content])
    text = str(content).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;")


def tag(name: str, content: object = "", **attributes: object) -> Html:
    """`name` may end in its classes, as "p.lead" does. An attribute that is None is left out."""
    name, _, classes = name.partition(".")
    start = f'{name} class="{classes.replace(".", " ")}"' if classes else name
    for key, value in attributes.items():
        start += "" if value is None else f' {key.replace("_", "-")}="{_escaped(value)}"'
    return Html(f"<{start}>{_escaped(content)}</{name}>")


def filled(label: str, **blanks: object) -> str:
    """In one pass, so that braces in a name stay as they are."""
    first, *rest = label.split("{")
    parts = [part.partition("}") for part in rest]
    return first + "".join([f"{blanks.get(name, '')}{after}" for name, _, after in parts])


def rules_in_force(standings: Standings) -> list[str]:
    """Those of the game's rules that have a say in these tables."""
    used = {rule: None for score in standings.scores for parts in score.cars.values() for rule in parts}
    wanted = ["season", *used, *["lower-points"] * ("points" in used), "team-score", "absent-team"]
    wanted += [*["drop-worst"] * bool(standings.drop_worst), "season-tie", standings.scorer.grid_rule]
    return [rule for rule in standings.game.rules if rule in wanted]


class SeasonPage:
    def __init__(
        self,
        standings: Standings,
        words: dict[str, str],
        rules: dict[str, list[str]],
        replays: dict[int, str] | None = None,
    ) -> None:
        """`rules` has each rule's title, authority, badge and address; `replays` an address by race."""
        self._standings, self._words, self._rules, self._replays = standings, words, rules, replays or {}

    def html(self, tools: Html | None = None, whole: bool = True) -> str:
        """Unless `whole`, the results that start closed are only titles, to be filled from `result`."""
        standings = self._standings
        parts: list[object] = [self._head(), tools or "", self._news()]
        if standings.run:
            teams = self._section("teams", self._table(standings.teams, "team"))
            gaps = self._section("gaps", self._chart())
            parts.append(tag("div.season-pair", [teams, gaps]))
            parts.append(self._section("drivers", self._table(standings.cars, "driver")))
        if standings.rounds:
            parts.append(self._section("schedule", self._schedule()))
        if standings.run:
            results = [self._folded(each, whole) for each in standings.run]
            parts += [self._section("results", results), self._section("scoring", self._scoring())]
        return tag("div.season", parts).text

    def _say(self, key: str, **blanks: object) -> str:
        return filled(self._words[key], **blanks)

    def _section(self, key: str, content: object) -> Html:
        return tag("section", [tag("h2", self._say(key), id=f"season-{key}"), content])

    def _head(self) -> Html:
        standings, season = self._standings, self._standings.season
        progress = self._say("progress", run=len(standings.run), races=len(standings.rounds))
        lead: list[object] = [tag("span.badge.house", self._say("simulation")), " "] * season.simulation
        lead.append(season.note)
        return tag(
            "header.page-head",
            [
                tag(
                    "p.kicker",
                    f"{standings.game.title} · {progress}" if standings.rounds else standings.game.title,
                ),
                tag("h1", season.title),
                tag("p.lead", lead) if season.simulation or season.note else "",
            ],
        )

    def _news(self) -> Html | str:
        standings, coming = self._standings, self._standings.next_round
        facts: list[tuple[str, object]] = []
        if standings.run:
            facts.append(("top-team", self._team(standings.teams[0].id)))
            facts.append(("top-driver", self._car(standings.cars[0].id)))
        if coming:
            facts.append(("next", " · ".join(filter(None, (self._name(coming), coming.race.date)))))
        if standings.moves_up:
            facts.append(("moves-up", self._team(standings.moves_up)))
        items = [tag("div", [tag("dt", self._say(key)), tag("dd", fact)]) for key, fact in facts]
        return tag("dl.season-news", items) if items else ""

    def _name(self, race: Round) -> str:
        return race.name or self._say("race-number", number=race.number)

    def _team(self, team: str) -> Html:
        seat = self._standings.seats[team]
        return tag("span.season-name", [tag("i.season-swatch", style=f"background:{seat.colour}"), seat.name])

    def _car(self, car: str) -> Html:
        standings, entrant = self._standings, self._standings.game.roster[car]
        seat = standings.seats[entrant.seat]
        number = tag("b.season-number", entrant.number, style=f"border-color:{seat.colour}")
        name = [entrant.driver.name, " ", tag("small", seat.name)] if entrant.driver.name else seat.name
        return tag("span.season-name", [number, tag("span", name)], title=car)

    def _grid(self, label: str, heads: list[object], rows: list[list[object]], kind: str = "") -> Html:
        """The second cell of a row names it."""
        head = tag("tr", [tag("th", each, scope="col") for each in heads])
        body = [
            tag("tr", [tag("td", first), tag("th", name, scope="row"), [tag("td", cell) for cell in cells]])
            for first, name, *cells in rows
        ]
        table = tag(f"table.season-table{kind}", [tag("thead", head), tag("tbody", body)])
        return tag("div.season-box", table, tabindex=0, role="group", aria_label=label)

    def _table(self, table: list[Standing], noun: str) -> Html:
        run = self._standings.run
        heads: list[object] = [self._say(key) for key in ("place", noun, "points", "gap", "wins")]
        heads += [tag("a", each.number, href=f"#race-{each.number}", title=self._name(each)) for each in run]
        rows: list[list[object]] = []
        for place, row in enumerate(table, 1):
            gap = table[0].points - row.points
            results: list[object] = ["–" if points is None else points for points in row.results]
            for race in row.dropped:
                results[race] = tag("s", results[race], title=self._say("dropped"))
            name = self._team(row.id) if noun == "team" else self._car(row.id)
            rows.append([place, name, row.points, f"−{gap}" if gap else "", row.wins, *results])
        return self._grid(self._say(f"{noun}s"), heads, rows, ".standings")

    def _chart(self) -> Html:
        width, height = _PLOT
        chart, seats = GapChart(self._standings, width, height, 15), self._standings.seats
        shapes = []
        for y, words in chart.down:
            shapes.append(tag("path.rule-line", d=f"M0 {y:.1f}H{width}"))
            shapes.append(tag("text.tick", words, x=-6, y=f"{y + 4:.1f}", text_anchor="end"))
        for x, words in chart.across:
            shapes.append(tag("text.tick", words, x=f"{x:.1f}", y=height + 17, text_anchor="middle"))
        shapes.append(tag("text.tick", self._say("race"), x=width // 2, y=height + 32, text_anchor="middle"))
        for team in reversed(list(chart.lines)):
            line, seat, y = chart.lines[team], seats[team], chart.names[team]
            route = "M" + "L".join([f"{x:.1f} {down:.1f}" for x, down in line])
            shapes += [tag("path.casing", d=route), tag("path.gap-line", d=route, stroke=seat.colour)]
            for x, down in [point for point in line if point[0]] if chart.has_dots else line[-1:]:
                shapes.append(tag("circle", cx=f"{x:.1f}", cy=f"{down:.1f}", r=3, fill=seat.colour))
            name = seat.name if len(seat.name) <= _LONGEST_NAME else f"{seat.name[: _LONGEST_NAME - 1]}…"
            shapes.append(
                tag("rect", x=width + 9, y=f"{y - 4:.1f}", width=8, height=8, rx=2, fill=seat.colour)
            )
            # A page that stands alone may be shown in a wider font.
            fitted = (
                {"textLength": 5 * len(name), "lengthAdjust": "spacingAndGlyphs"} if len(name) > 12 else {}
            )
            shapes.append(tag("text", name, x=width + 21, y=f"{y + 4:.1f}", **fitted))
        view = f"{-_LEFT} {-_TOP} {_LEFT + width + _NAMES} {_TOP + height + _FOOT}"
        picture = tag("svg", shapes, viewBox=view, role="img", aria_label=self._say("gaps-about"))
        return tag("figure.season-chart", [picture, tag("figcaption", self._say("gaps-about"))])

    def _schedule(self) -> Html:
        rows: list[list[object]] = []
        for each in self._standings.rounds:
            name = tag("a", self._name(each), href=f"#race-{each.number}") if each.score else self._name(each)
            winners: list[object] = [tag("small", self._say("to-come")), ""]
            if each.score:
                winners = [self._car(each.race.order[0]), self._team(next(iter(each.score.teams)))]
            circuit = self._standings.circuits.get(each.race.circuit or "") if each.race.name else ""
            when = " · ".join(filter(None, (circuit, each.race.date)))
            rows.append([each.number, [name, " ", tag("small", when)], *winners])
        heads: list[object] = [self._say(key) for key in ("place", "circuit", "winner", "winning-team")]
        return self._grid(self._say("schedule"), heads, rows, ".schedule")

    def _folded(self, each: Round, whole: bool) -> Html:
        name = tag("span", [self._name(each), " ", tag("small", each.race.date)], id=f"race-{each.number}")
        is_last = each is self._standings.run[-1]
        parts = [tag("summary", [tag("b", each.number), name]), self.result(each) if whole or is_last else ""]
        return tag("details.season-result", parts, open="" if is_last else None)

    def result(self, each: Round) -> Html:
        standings, race, score = self._standings, each.race, each.score
        assert score
        counts_led = standings.scorer.counts_turns_led
        heads = ["place", "driver", "points", *["sum", "turns-led"] * counts_led]
        cars: list[list[object]] = [
            [
                place,
                self._car(car),
                sum(parts.values()),
                *[self._parts(parts), race.led.get(car) or ""] * counts_led,
            ]
            for place, (car, parts) in enumerate(score.cars.items(), 1)
        ]
        teams: list[list[object]] = [
            [place, self._team(team), points, self._sum(team, each, score)]
            for place, (team, points) in enumerate(score.teams.items(), 1)
        ]
        name, moves_up = self._name(each), standings.moves_up_after(race)
        team_heads: list[object] = [self._say(key) for key in ("place", "team", "points", "sum")]
        aside: list[object] = [self._grid(f"{name}: {self._say('teams')}", team_heads, teams, ".sums")]
        if moves_up:
            aside.append(tag("p", self._say("moved-up", team=standings.seats[moves_up].name)))
        if each.number in self._replays:
            aside.append(tag("p", tag("a.button", self._say("replay"), href=self._replays[each.number])))
        table = self._grid(name, [self._say(key) for key in heads], cars, ".sums")
        return tag("div.season-pair", [table, tag("div", aside)])

    def _parts(self, parts: dict[str, int]) -> list[object]:
        """How a car's points come about: those for its place, and then its bonuses."""
        (_, for_place), *bonuses = parts.items()
        earned = [self._say(f"for-{rule}", points=points) for rule, points in bonuses if points]
        return [for_place, *[[" ", tag("span", bonus)] for bonus in earned]]

    def _sum(self, team: str, each: Round, score: RaceScore) -> str:
        """How a team's score comes about."""
        if team in each.race.absent:
            return self._say("absent")
        roster = self._standings.game.roster
        points = [sum(parts.values()) for car, parts in score.cars.items() if roster[car].seat == team]
        added = " + ".join([str(part) for part in points])
        if team not in each.race.stand_ins:
            return added
        return self._say("stand-in", sum=added, lost=sum(points) - score.teams[team])

    def _scoring(self) -> list[Html]:
        items = []
        for title, authority, badge, address in [
            self._rules[rule] for rule in rules_in_force(self._standings)
        ]:
            name = tag("a", title, href=address) if address else title
            items.append(tag("li", [name, " ", tag(f"span.badge.{authority}", badge)]))
        drops = self._standings.drop_worst
        return [*[tag("p", self._say("drops", number=drops))] * bool(drops), tag("ul.season-rules", items)]
