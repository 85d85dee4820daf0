"""The end of the race, and the points. Before it is over, the cars with a Position score as things stand."""

from __future__ import annotations

from generator.games.thunder_alley.rules.table import Table
from generator.model.words import listed, ordinal

_PUBLISHED_PLACES = 3


def end_race(table: Table, rule: str) -> None:
    race = table.race
    order = table.order()
    placed = dict(zip(order, race.places_left(), strict=True))
    if placed:
        places = listed([f"{car} {ordinal(place)}" for car, place in placed.items()])
        table.point(rule, f"The race is over, and the running order places {places}", order)
    for car, place in placed.items():
        table.lift(car)
        race.status[car], race.places[car] = "finished", place
    race.over = True
    if table.trace is not None:
        _announce_cars(table)
        _announce_teams(table)


def points(table: Table) -> dict[str, int]:
    """By car, in order of place."""
    race, game = table.race, table.book.game
    most = _most_led(table)
    return {
        car: game.points[race.places[car] - 1]
        + (game.bonuses.led if race.led[car] else 0)
        + (game.bonuses.most_led if car == most else 0)
        for car in sorted(race.places, key=lambda car: race.places[car])
    }


def scores(table: Table) -> dict[str, int]:
    race, penalty = table.race, table.book.game.bonuses.absent
    by_team = dict.fromkeys(race.teams.values(), 0)
    for car, scored in points(table).items():
        by_team[race.teams[car]] += scored
    if race.season and race.over:
        for team in race.season.stand_ins:
            by_team[team] -= penalty
        by_team.update(dict.fromkeys(race.season.absent, min(by_team.values()) - penalty))
    return by_team


def totals(table: Table) -> dict[str, int]:
    """For the season, this race included."""
    summed = dict(table.race.season.totals) if table.race.season else {}
    for team, score in scores(table).items():
        summed[team] = summed.get(team, 0) + score
    return summed


def winner(table: Table) -> str:
    by_team = scores(table)
    # Of equals, max gives the first: the team with the best-placed car.
    return max(table.race.teams_of(list(points(table))), key=lambda team: by_team[team])


def _most_led(table: Table) -> str | None:
    race = table.race
    places = dict(zip(table.order(), race.places_left(), strict=False)) | race.places
    leaders = [car for car in places if race.led[car]]
    return min(leaders, key=lambda car: (-race.led[car], places[car]), default=None)


def _announce_cars(table: Table) -> None:
    race, game = table.race, table.book.game
    cars = list(points(table))
    worth = [f"{car} {game.points[race.places[car] - 1]}" for car in cars]
    table.note("points", f"Points for places: {', '.join(worth[:_PUBLISHED_PLACES])}")
    if lower := worth[_PUBLISHED_PLACES:]:
        table.note("lower-points", f"Points for the lower places: {', '.join(lower)}")
    if leaders := [car for car in cars if race.led[car]]:
        table.note("lead-bonus", f"+{game.bonuses.led} for having led: {listed(leaders)}")
        table.note("most-led", f"+{game.bonuses.most_led} for the most turns led: {_most_led(table)}")


def _announce_teams(table: Table) -> None:
    season, penalty = table.race.season, table.book.game.bonuses.absent
    if season:
        for team in season.stand_ins:
            table.note("absent-team", f"{team} had a stand-in, and loses {penalty}")
        for team in season.absent:
            table.note("absent-team", f"{team} was absent, and scores {penalty} less than the last team")
    table.note("team-score", f"{winner(table)} wins: {_standings(scores(table))}")
    if season:
        table.note("season", f"The season stands at {_standings(totals(table))}")


def _standings(by_team: dict[str, int]) -> str:
    return ", ".join(f"{team} {by_team[team]}" for team in sorted(by_team, key=lambda team: -by_team[team]))
