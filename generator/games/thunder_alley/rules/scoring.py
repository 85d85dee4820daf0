"""The end of the race, and the points. Before it is over, the cars with a Position score as things stand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import Season
from generator.games.thunder_alley.rules.state import State
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import listed, ordinal
from generator.racing.engine.scoring import RaceScore, Scorer, SeasonAfter

_PUBLISHED_PLACES = 3


class AlleyScorer(Scorer[ThunderAlley]):
    counts_turns_led = True
    grid_rule = "season-grid"

    @property
    def most_cars(self) -> int:
        return len(self.game.points)

    @property
    def per_turn_led(self) -> int:
        return self.game.bonuses.per_turn_led

    def score(self, order: Sequence[str], led: Mapping[str, int], season: Season) -> RaceScore:
        cars = _car_points(self.game, {car: place for place, car in enumerate(order, 1)}, led, season)
        teams = {car: self.game.roster[car].seat for car in order}
        return RaceScore(cars, _best_first(_team_scores(self.game, cars, teams, season), cars, teams))

    def so_far(self, **fields: Any) -> Season:
        return Season(**fields)

    def turns_led(self, state: State) -> dict[str, int]:
        return {car: turns for car, turns in state.led.items() if turns}


def _car_points(
    game: ThunderAlley, places: Mapping[str, int], led: Mapping[str, int], season: Season | None
) -> dict[str, dict[str, int]]:
    """In order of place: the points that each rule gives a car."""
    order = sorted(places, key=lambda car: places[car])
    # Of equals, max gives the first: the one that finished better.
    most = max(order, key=lambda car: led.get(car, 0), default=None)
    per_turn = game.bonuses.per_turn_led if not season or season.per_turn_led is None else season.per_turn_led
    found = {}
    for car in order:
        found[car] = {"points": game.points[places[car] - 1]}
        if led.get(car):
            found[car]["lead-bonus"] = game.bonuses.led
            if car == most:
                found[car]["most-led"] = game.bonuses.most_led
            if per_turn:
                found[car]["per-turn-led"] = per_turn * led[car]
    return found


def _team_scores(
    game: ThunderAlley, cars: Mapping[str, Mapping[str, int]], teams: Mapping[str, str], season: Season | None
) -> dict[str, int]:
    by_team = dict.fromkeys(teams.values(), 0)
    for car, parts in cars.items():
        by_team[teams[car]] += sum(parts.values())
    if season:
        for team in season.stand_ins:
            by_team[team] -= game.bonuses.absent
        by_team.update(dict.fromkeys(season.absent, min(by_team.values()) - game.bonuses.absent))
    return by_team


def _best_first(
    by_team: Mapping[str, int], cars: Mapping[str, object], teams: Mapping[str, str]
) -> dict[str, int]:
    """Of equals, the team with the best-placed car."""
    order = dict.fromkeys([*[teams[car] for car in cars], *by_team])
    return {team: by_team[team] for team in sorted(order, key=lambda team: -by_team[team])}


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


def _earned(table: Table) -> dict[str, dict[str, int]]:
    """By the cars that have a Position. One that is still racing may have led the most."""
    cars = _car_points(table.course.game, places_as_they_stand(table), table.led, table.season)
    return {car: parts for car, parts in cars.items() if car in table.places}


def points(table: Table) -> dict[str, int]:
    """By car, in order of place."""
    return {car: sum(parts.values()) for car, parts in _earned(table).items()}


def scores(table: Table) -> dict[str, int]:
    return _team_scores(table.course.game, _earned(table), table.teams, table.season if table.over else None)


def _result(table: Table) -> dict[str, int]:
    return _best_first(scores(table), _earned(table), table.teams)


def season_after(table: Table) -> SeasonAfter:
    return SeasonAfter(table.season or Season(), _result(table), table.course.game.drop_worst)


def winner(table: Table) -> str:
    return next(iter(_result(table)))


def places_as_they_stand(table: Table) -> dict[str, int]:
    racing = table.order() + [car for car in table.teams if car not in table.at and car not in table.places]
    return dict(zip(racing, table.places_left(), strict=True)) | table.places


def _announce_cars(table: Table) -> None:
    bonuses, cars = table.course.game.bonuses, _earned(table)
    worth = [f"{car} {parts['points']}" for car, parts in cars.items()]
    table.tell("points", f"Points for places: {', '.join(worth[:_PUBLISHED_PLACES])}")
    if lower := worth[_PUBLISHED_PLACES:]:
        table.tell("lower-points", f"Points for the lower places: {', '.join(lower)}")
    if leaders := [car for car in cars if table.led[car]]:
        most = next(car for car in leaders if "most-led" in cars[car])
        table.tell("lead-bonus", f"+{bonuses.led} for having led: {listed(leaders)}")
        table.tell("most-led", f"+{bonuses.most_led} for the most turns led: {most}")
    if extra := [f"{car} +{parts['per-turn-led']}" for car, parts in cars.items() if "per-turn-led" in parts]:
        table.tell("per-turn-led", f"For each turn led: {', '.join(extra)}")


def _announce_teams(table: Table) -> None:
    season, penalty = table.season, table.course.game.bonuses.absent
    if season:
        for team in season.stand_ins:
            table.tell("absent-team", f"{team} had a stand-in, and loses {penalty}")
        for team in season.absent:
            table.tell("absent-team", f"{team} was absent, and scores {penalty} less than the last team")
    standings = ", ".join([f"{team} {score}" for team, score in _result(table).items()])
    table.tell("team-score", f"{winner(table)} wins: {standings}")
    for rule, text in season_after(table).rulings() if season else ():
        table.tell(rule, text)
