"""A season's arithmetic, which the referees and the tables share. This runs in the browser too."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from generator.model.words import listed
from generator.racing.model.scenario import SeasonSoFar

G = TypeVar("G")


@dataclass(frozen=True)
class RaceScore:
    cars: dict[str, dict[str, int]]  # in order of place: the points that each rule gives
    teams: dict[str, int]  # the winner first, and absent teams last


class Scorer(Generic[G]):
    """A game's own scoring, which its referee uses too."""

    counts_turns_led = False
    grid_rule = ""  # the rule that moves the last winner's team up the next grid, if there is one

    def __init__(self, game: G) -> None:
        self.game = game

    @property
    def most_cars(self) -> int:
        """In one race."""
        raise NotImplementedError

    @property
    def per_turn_led(self) -> int:
        """The points for each, where a season does not say."""
        return 0

    def score(self, order: Sequence[str], led: Mapping[str, int], season: Any) -> RaceScore:
        """A finished race. `season` is one of `so_far`."""
        raise NotImplementedError

    def so_far(self, **fields: Any) -> SeasonSoFar:
        """The `season` of one of the game's scenarios."""
        return SeasonSoFar(**fields)

    def turns_led(self, state: Any) -> dict[str, int]:
        """By car, in a referee's state."""
        return {}


def dropped(results: Sequence[int], drop_worst: int) -> list[int]:
    """Which results do not count. One always does, and of equals the earliest goes first."""
    count = min(drop_worst, len(results) - 1)
    return sorted(range(len(results)), key=lambda race: results[race])[:count] if count > 0 else []


def total_of(results: Sequence[int], drop_worst: int) -> int:
    return sum(results) - sum([results[race] for race in dropped(results, drop_worst)])


def ranked(totals: Mapping[str, int], wins: Mapping[str, int], latest: Sequence[str]) -> list[str]:
    """Best first. `totals` is in the order of the table before, and `latest` is that of the last race."""
    places = {name: place for place, name in enumerate(latest)}
    return sorted(totals, key=lambda name: (-totals[name], -wins.get(name, 0), places.get(name, len(places))))


class SeasonAfter:
    """A scenario's season with one more race, whose `scores` have the winner first."""

    def __init__(self, season: SeasonSoFar, scores: Mapping[str, int], drop_worst: int) -> None:
        """`drop_worst` is the game's."""
        drop_worst = drop_worst if season.drop_worst is None else season.drop_worst
        races = max([len(each) for each in season.results.values()], default=0)
        totals: dict[str, int] = {}
        self._dropped: dict[str, list[int]] = {}
        for team in dict.fromkeys([*season.totals, *season.results, *scores]):
            known = season.results.get(team, ())
            before = [*[0] * (races - len(known)), *known]
            after = [*before, scores.get(team, 0)]
            counted = total_of(before, drop_worst)
            totals[team] = season.totals.get(team, counted) - counted + total_of(after, drop_worst)
            self._dropped[team] = [after[race] for race in dropped(after, drop_worst)]
        raced = [team for team in scores if team not in season.absent]
        self._wins = {team: season.wins.get(team, 0) + int(team in raced[:1]) for team in totals}
        self.totals = {team: totals[team] for team in ranked(totals, self._wins, raced)}

    def rulings(self) -> Iterator[tuple[str, str]]:
        """Each rule that the table calls on, and what it says."""
        totals, wins, teams = self.totals, self._wins, list(self.totals)
        if drops := [f"{team} drops {listed(self._dropped[team])}" for team in teams if self._dropped[team]]:
            yield "drop-worst", f"The worst results do not count: {'; '.join(drops)}"
        yield "season", f"The season stands at {', '.join([f'{team} {totals[team]}' for team in teams])}"
        for place, behind in enumerate(teams[1:]):
            ahead = teams[place]
            if totals[ahead] == totals[behind]:
                why = (
                    "has won more races" if wins[ahead] > wins[behind] else "did better when they last raced"
                )
                yield "season-tie", f"{ahead} is level with {behind}, but {why}"
