"""A season's tables as text, as JSON and as CSV."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from io import StringIO
from typing import Any

from generator.racing.seasons.standings import Round, Standing, Standings

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def as_text(standings: Standings) -> Iterator[str]:
    season, game = standings.season, standings.game
    simulated = ", simulated" if season.simulation else ""
    yield season.title
    yield f"{game.title}{simulated}: {len(standings.run)} of {len(standings.rounds)} races run"
    if standings.run:
        yield from _table("Team", [(standings.seats[row.id].name, row) for row in standings.teams])
        named = [(game.billing(row.id) or standings.name_of(row.id), row) for row in standings.cars]
        yield from _table("Driver", named)
        yield ""
    if standings.drop_worst:
        yield f"Worst results dropped: {standings.drop_worst}, by a house rule."
    if coming := standings.next_round:
        yield f"Next: {', '.join(filter(None, (f'race {coming.number}', coming.name, coming.race.date)))}."
    if standings.moves_up:
        yield f"{standings.seats[standings.moves_up].name} moves up on the next grid."


def _table(noun: str, rows: list[tuple[str, Standing]]) -> Iterator[str]:
    names, ids = max(len(noun), *(len(name) for name, _ in rows)), max(len(row.id) for _, row in rows)
    yield from ("", f"     {noun:{names}}  {'':{ids}}  Points    Gap  Wins")
    for place, (name, row) in enumerate(rows, 1):
        gap = row.points - rows[0][1].points or ""
        yield f"{place:3}  {name:{names}}  {row.id:{ids}}  {row.points:6}  {gap:>5}  {row.wins:4}"


def as_json(standings: Standings) -> dict[str, Any]:
    def row(each: Standing, **facts: object) -> dict[str, Any]:
        figures = {"points": each.points, "wins": each.wins, "results": each.results}
        return {
            "id": each.id,
            **facts,
            **figures,
            "dropped": [standings.run[at].number for at in each.dropped],
        }

    roster = standings.game.roster
    return {
        "title": standings.season.title,
        "game": standings.game.id,
        "simulation": standings.season.simulation,
        "teams": [row(each, name=standings.seats[each.id].name) for each in standings.teams],
        "cars": [
            row(each, team=car.seat, number=car.number, driver=car.driver.name or None)
            for each in standings.cars
            for car in [roster[each.id]]
        ],
        "races": [_race(each) for each in standings.rounds],
        "moves_up": standings.moves_up or None,
    }


def _race(each: Round) -> dict[str, Any]:
    race, score = each.race, each.score
    cars, teams = (score.cars, score.teams) if score else ({}, {})
    return {
        "number": each.number,
        "name": each.name or None,
        "circuit": race.circuit,
        "date": race.date or None,
        "run": score is not None,
        "cars": [
            {"id": car, "points": sum(parts.values()), "led": race.led.get(car, 0), "by_rule": parts}
            for car, parts in cars.items()
        ],
        "teams": [{"id": team, "points": points} for team, points in teams.items()],
        "absent": list(race.absent),
        "stand_ins": list(race.stand_ins),
    }


def as_csv(standings: Standings) -> bytes:
    """Both tables. The byte-order mark tells Excel that it is UTF-8."""
    rows: list[list[object]] = [["table", "place", "id", "name", "number", "team", "points", "wins"]]
    rows[0] += [f"race {each.number}" for each in standings.run]
    for place, row in enumerate(standings.teams, 1):
        name = standings.seats[row.id].name
        rows.append(["teams", place, row.id, name, "", name, row.points, row.wins, *row.results])
    for place, row in enumerate(standings.cars, 1):
        car = standings.game.roster[row.id]
        names = standings.name_of(car.id), car.number, standings.seats[car.seat].name
        rows.append(["drivers", place, row.id, *names, row.points, row.wins, *row.results])
    text = StringIO()
    # With every text in quotes, a spreadsheet that parts cells at semicolons cannot cut a formula out of one.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([map(_as_text, row) for row in rows])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell
