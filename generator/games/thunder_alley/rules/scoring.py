"""The end of the race, and the points. Before it is over, the cars with a Position score as things stand."""

from __future__ import annotations

from generator.games.thunder_alley.rules.table import Table
from generator.model.words import listed, ordinal

_PUBLISHED_PLACES = 3


def end_race(table: Table, rule: str) -> None:
    order = table.order()
    placed = dict(zip(order, table.places_left(), strict=True))
    if placed:
        places = listed([f"{car} {ordinal(place)}" for car, place in placed.items()])
        table.trace_cars(rule, f"The race is over, and the running order places {places}", order)
    for car, place in placed.items():
        table.lift(car)
        table.status[car], table.places[car] = "finished", place
    table.over = True
    if table.trace.on:
        _announce_cars(table)
        _announce_teams(table)


def points(table: Table) -> dict[str, int]:
    """By car, in order of place."""
    game = table.course.game
    most = _most_led(table)
    return {
        car: game.points[table.places[car] - 1]
        + (game.bonuses.led if table.led[car] else 0)
        + (game.bonuses.most_led if car == most else 0)
        for car in sorted(table.places, key=lambda car: table.places[car])
    }


def scores(table: Table) -> dict[str, int]:
    penalty = table.course.game.bonuses.absent
    by_team = dict.fromkeys(table.teams.values(), 0)
    for car, scored in points(table).items():
        by_team[table.teams[car]] += scored
    if table.season and table.over:
        for team in table.season.stand_ins:
            by_team[team] -= penalty
        by_team.update(dict.fromkeys(table.season.absent, min(by_team.values()) - penalty))
    return by_team


def totals(table: Table) -> dict[str, int]:
    """For the season, this race included."""
    summed = dict(table.season.totals) if table.season else {}
    for team, score in scores(table).items():
        summed[team] = summed.get(team, 0) + score
    return summed


def winner(table: Table) -> str:
    by_team = scores(table)
    # Of equals, max gives the first: the team with the best-placed car.
    return max(table.teams_of(list(points(table))), key=lambda team: by_team[team])


def places_as_they_stand(table: Table) -> dict[str, int]:
    racing = table.order() + [car for car in table.teams if car not in table.at and car not in table.places]
    return dict(zip(racing, table.places_left(), strict=True)) | table.places


def _most_led(table: Table) -> str | None:
    places = places_as_they_stand(table)
    leaders = [car for car in places if table.led[car]]
    return min(leaders, key=lambda car: (-table.led[car], places[car]), default=None)


def _announce_cars(table: Table) -> None:
    game = table.course.game
    cars = list(points(table))
    worth = [f"{car} {game.points[table.places[car] - 1]}" for car in cars]
    table.tell("points", f"Points for places: {', '.join(worth[:_PUBLISHED_PLACES])}")
    if lower := worth[_PUBLISHED_PLACES:]:
        table.tell("lower-points", f"Points for the lower places: {', '.join(lower)}")
    if leaders := [car for car in cars if table.led[car]]:
        table.tell("lead-bonus", f"+{game.bonuses.led} for having led: {listed(leaders)}")
        table.tell("most-led", f"+{game.bonuses.most_led} for the most turns led: {_most_led(table)}")


def _announce_teams(table: Table) -> None:
    season, penalty = table.season, table.course.game.bonuses.absent
    if season:
        for team in season.stand_ins:
            table.tell("absent-team", f"{team} had a stand-in, and loses {penalty}")
        for team in season.absent:
            table.tell("absent-team", f"{team} was absent, and scores {penalty} less than the last team")
    table.tell("team-score", f"{winner(table)} wins: {_standings(scores(table))}")
    if season:
        table.tell("season", f"The season stands at {_standings(totals(table))}")


def _standings(by_team: dict[str, int]) -> str:
    return ", ".join(f"{team} {by_team[team]}" for team in sorted(by_team, key=lambda team: -by_team[team]))
