"""A season's tables, race by race. This runs in the browser too."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from generator.model.to_yaml import to_yaml
from generator.racing.engine.scoring import dropped, ranked, total_of

if TYPE_CHECKING:
    from generator.model.game import Seat
    from generator.racing.engine.scoring import RaceScore, Scorer
    from generator.racing.game import RacingGame
    from generator.racing.model.scenario import SeasonSoFar
    from generator.racing.seasons.model import SeasonFile, SeasonRace

_SHORT_ORDER = 8  # cars, which fit on a line as a list


@dataclass
class Standing:
    """A row of a table: a team's or a car's."""

    id: str
    results: list[int | None]  # in each race that has been run; None where it had no part
    totals: list[int] = field(default_factory=list)  # after each of them
    dropped: list[int] = field(default_factory=list)  # which of the results do not count
    wins: int = 0

    @property
    def points(self) -> int:
        return self.totals[-1]


@dataclass(frozen=True)
class Round:
    """A race of the schedule."""

    number: int
    name: str
    race: SeasonRace
    score: RaceScore | None  # None while it is still to come


class Standings:
    def __init__(self, scorer: Scorer[Any], season: SeasonFile, circuits: dict[str, str]) -> None:
        self.scorer, self.season, self.circuits = scorer, season, circuits
        self.game: RacingGame = scorer.game
        self.seats: dict[str, Seat] = {seat.id: seat for seat in self.game.seats}
        self.drop_worst = self.game.drop_worst if season.drop_worst is None else season.drop_worst
        self.rounds = [self._round(number, race) for number, race in enumerate(season.races, 1)]
        self.run = [each for each in self.rounds if each.score]
        self.scores = scores = [each.score for each in self.run if each.score]
        self.teams = _table(
            [score.teams for score in scores], [each.race.absent for each in self.run], self.drop_worst
        )
        by_car = [{car: sum(parts.values()) for car, parts in score.cars.items()} for score in scores]
        self.cars = _table(by_car, [()] * len(scores), self.drop_worst)

    def _round(self, number: int, race: SeasonRace) -> Round:
        name = race.name or self.circuits.get(race.circuit or "", "")
        if not race.order:
            return Round(number, name, race, None)
        season = self._rules(absent=race.absent, stand_ins=race.stand_ins)
        return Round(number, name, race, self.scorer.score(race.order, race.led, season))

    def _rules(self, **fields: Any) -> SeasonSoFar:
        if self.season.per_turn_led is not None:
            fields["per_turn_led"] = self.season.per_turn_led
        return self.scorer.so_far(drop_worst=self.season.drop_worst, **fields)

    @property
    def next_round(self) -> Round | None:
        return next((each for each in self.rounds if not each.score), None)

    def moves_up_after(self, race: SeasonRace) -> str:
        """The team that gains a place on the next grid, if the game has such a rule."""
        return self.game.roster[race.order[0]].seat if self.scorer.grid_rule else ""

    @property
    def moves_up(self) -> str:
        return self.moves_up_after(self.run[-1].race) if self.run else ""

    def so_far(self) -> SeasonSoFar:
        """The `season` of the next race's scenario."""
        results = {row.id: tuple([points or 0 for points in row.results]) for row in self.teams}
        return self._rules(
            totals={row.id: row.points for row in self.teams},
            wins={row.id: row.wins for row in self.teams if row.wins},
            results=results if self.drop_worst else {},
            **({"last_winner": self.moves_up} if self.moves_up else {}),
        )

    def name_of(self, car: str) -> str:
        """Its driver's, or else the one on its counter."""
        entrant = self.game.roster[car]
        team = self.seats[entrant.seat].name
        return entrant.driver.name or (f"{team} {entrant.number}" if self.game.has_teams else team)

    def whole_file(self) -> SeasonFile:
        """The season as one file, which names no other."""
        return replace(self.season, races=tuple([replace(race, replay=None) for race in self.season.races]))

    def as_yaml(self) -> str:
        """That file's text. A long order takes one line, as a person would type it."""
        whole: Any = self.whole_file()
        races = [
            replace(race, order=" ".join(race.order)) if len(race.order) > _SHORT_ORDER else race
            for race in whole.races
        ]
        return to_yaml(replace(whole, races=tuple(races)))


def _table(races: list[dict[str, int]], absences: list[tuple[str, ...]], drop_worst: int) -> list[Standing]:
    """Each race has its winner first. A race that was missed counts as 0."""
    rows = {name: Standing(name, []) for race in races for name in race}
    sums, order = dict.fromkeys(rows, 0), list(rows)
    lowest: dict[str, list[int]] = {name: [] for name in rows}  # enough to tell what is dropped
    for race, absent in zip(races, absences, strict=True):
        raced = [name for name in race if name not in absent]
        rows[raced[0]].wins += 1
        for name, row in rows.items():
            row.results.append(race.get(name))
            sums[name] += race.get(name, 0)
            low = lowest[name] = sorted([*lowest[name], race.get(name, 0)])[: drop_worst + 1]
            row.totals.append(sums[name] - sum(low) + total_of(low, drop_worst))
        totals = {name: rows[name].points for name in order}
        order = ranked(totals, {name: rows[name].wins for name in order}, raced)
    for row in rows.values():
        row.dropped = dropped([points or 0 for points in row.results], drop_worst)
    return [rows[name] for name in order]
