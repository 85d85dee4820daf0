"""The points of a season, all by house rules. A race that stands alone has none."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.state import State
from generator.racing.engine.scoring import RaceScore, Scorer, SeasonAfter
from generator.racing.model.scenario import SeasonSoFar


class SupercarsScorer(Scorer[WorldSupercars]):
    @property
    def most_cars(self) -> int:
        return len(self.game.liveries)

    def score(self, order: Sequence[str], led: Mapping[str, int], season: SeasonSoFar) -> RaceScore:
        points = dict(zip(order, [*self.game.points, *[0] * len(order)], strict=False))
        teams = {
            car: max(0, points[car] - self.game.stand_in) if car in season.stand_ins else points[car]
            for car in order
        }
        cars = {car: {"season-points": points[car]} for car in order}
        return RaceScore(cars, teams | dict.fromkeys(season.absent, 0))


def standings(course: Course, state: State) -> tuple[str, ...]:
    racing = [car for car in state.cars if car.status == "racing"]
    placed = sorted(state.cars, key=lambda car: car.place or len(state.cars))
    cars = [
        *(car for car in placed if car.status == "finished"),
        *course.running_order(car for car in racing if car.at),
        *(car for car in racing if not car.at),
        *(car for car in placed if car.status == "retired"),
    ]
    return tuple(car.name for car in cars)


def is_over(state: State) -> bool:
    return all(car.parked or car.status != "racing" for car in state.cars)


def _score(course: Course, state: State, season: SeasonSoFar) -> RaceScore:
    return SupercarsScorer(course.game).score(standings(course, state), {}, season)


def scores(course: Course, state: State) -> dict[str, int]:
    """Nothing until the race is over."""
    return _score(course, state, state.season).teams if state.season and is_over(state) else {}


def rulings(course: Course, state: State, season: SeasonSoFar) -> Iterator[tuple[str, str]]:
    """What is said as the race ends."""
    score = _score(course, state, season)
    worth = [f"{car} {parts['season-points']}" for car, parts in score.cars.items()]
    yield "season-points", f"Points for places: {', '.join(worth)}"
    for car in season.stand_ins:
        yield "absent-team", f"{car} had a stand-in, and scores {score.teams[car]}"
    for car in season.absent:
        yield "absent-team", f"{car} was absent, and scores nothing"
    yield from SeasonAfter(season, score.teams, course.game.drop_worst).rulings()
