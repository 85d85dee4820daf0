"""What a series of races adds up to."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from generator.model.words import counted
from generator.racing.engine.record import RaceRecord
from generator.racing.simulation.series import Series

_PER_RACE = ("turns", "finishers", "cautions", "spins", "pit_stops")


def summarise(series: Series, records: Iterable[RaceRecord]) -> dict[str, Any]:
    """The JSON that `simulate` prints. Records are tallied as they come, so memory does not grow."""
    figures = {name: Counter[int]() for name in _PER_RACE}
    grid_wins, starts, wins = Counter[int](), Counter[str](), Counter[str | None]()
    fair: dict[str, float] = defaultdict(float)
    peaks: dict[str, Counter[int]] = defaultdict(Counter)
    scores = Counter[str]()
    races = cars = won = 0
    for record in records:
        races, cars = races + 1, record.starters
        won += record.player_won
        for name, tally in figures.items():
            tally[getattr(record, name)] += 1
        grid_wins[record.winning_grid_place] += 1
        wins[record.winning_model] += 1
        starts.update(record.models)
        for model in record.models:
            fair[model] += 1 / record.starters
        for marker, peak in record.peak_markers.items():
            peaks[marker][peak] += 1
        scores.update(record.scores)
    setup = series.setup
    against = {"rivals": setup.rivals, "level": setup.level, "player_win_share": round(won / races, 3)}
    return {
        "game": series.game.id,
        "circuit": series.setup.circuit,
        "players": series.setup.players,
        "cars": cars,
        "options": list(series.setup.options),
        "seed": series.seed,
        "races": races,
        **(against if setup.rivals else {}),
        **{name: _spread(tally, races) for name, tally in figures.items()},
        "wins_by_grid_place": {str(place): grid_wins[place] for place in range(1, cars + 1)},
        "wins_by_model": {
            model: {
                "starts": count,
                "wins": wins[model],
                "of_fair_share": round(wins[model] / fair[model], 2),
            }
            for model, count in sorted(starts.items())
        },
        "peak_markers": {marker: _spread(tally, races) for marker, tally in sorted(peaks.items())},
        "points_by_team": dict(sorted(scores.items())),
    }


def _spread(tally: Counter[int], races: int) -> dict[str, float]:
    """A race that gave no figure counts as 0."""
    total = sum(value * count for value, count in tally.items())
    least = min(tally) if tally.total() == races else 0
    return {"mean": round(total / races, 2), "min": least, "max": max(tally)}


def as_text(summary: dict[str, Any]) -> Iterator[str]:
    races = summary["races"]
    options = f", with {', '.join(summary['options'])}" if summary["options"] else ""
    yield f"{counted(races, 'simulated race')} of {summary['game']} on {summary['circuit']}{options}"
    yield f"{counted(summary['players'], 'player')}, {summary['cars']} cars, seed {summary['seed']}"
    if "rivals" in summary:
        rivals = counted(summary["rivals"], f"{summary['level']} rival")
        yield f"Against {rivals}, a player won {summary['player_win_share']:.0%} of the races"
    yield from _spreads("Per race", {name.replace("_", " "): summary[name] for name in _PER_RACE})
    yield from ("", f"{'Wins by grid place':<24}{'wins':>8}{'share':>8}")
    for place, wins in summary["wins_by_grid_place"].items():
        yield f"  {place:<22}{wins:>8}{wins / races:>8.0%}"
    if summary["wins_by_model"]:
        yield from ("", f"{'Wins by car model':<24}{'starts':>8}{'wins':>8}  of fair share")
        for model, row in summary["wins_by_model"].items():
            yield f"  {model:<22}{row['starts']:>8}{row['wins']:>8}{row['of_fair_share']:>15.2f}"
    yield from _spreads("Peak demand for markers", summary["peak_markers"])
    if summary["points_by_team"]:
        yield from ("", f"{'Points by team':<24}{'total':>8}")
        yield from (f"  {team:<22}{points:>8}" for team, points in summary["points_by_team"].items())


def _spreads(title: str, rows: dict[str, dict[str, float]]) -> Iterator[str]:
    yield from ("", f"{title:<24}{'mean':>8}{'least':>8}{'most':>8}")
    for name, row in rows.items():
        yield f"  {name:<22}{row['mean']:>8.1f}{row['min']:>8}{row['max']:>8}"
