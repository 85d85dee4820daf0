"""Where the chart of the gaps has its lines, for the page and the wall sheet. It runs in the browser too."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.racing.seasons.standings import Standings

_MOST_ACROSS, _MOST_DOWN = 12, 5  # ticks
_STEPS: list[int] = [step * 10**power for power in range(9) for step in (1, 2, 5)]


class GapChart:
    """Each team's points behind the leader after each race, in a box with the leader along its top."""

    def __init__(self, standings: Standings, width: float, height: float, line_height: float) -> None:
        teams, races = standings.teams, len(standings.run)
        best = [max([row.totals[race] for row in teams]) for race in range(races)]
        gaps = {
            row.id: [(race + 1, best[race] - row.totals[race]) for race in range(_debut(row.results), races)]
            for row in teams
        }
        widest = max([1, *[gap for line in gaps.values() for _, gap in line]])
        step = _round_step(widest, _MOST_DOWN)
        depth = -(-widest // step) * step
        self.lines = {
            team: [
                (width * race / races, height * gap / depth)
                for race, gap in [(0, 0)] * (line[0][0] == 1) + line
            ]
            for team, line in gaps.items()
        }
        self.down = [(height * gap / depth, f"−{gap}" if gap else "0") for gap in range(0, depth + 1, step)]
        every = _round_step(races, _MOST_ACROSS)
        self.across = [
            (width * race / races, str(standings.run[race - 1].number))
            for race in range(every, races + 1, every)
        ]
        self.has_dots = races <= 2 * _MOST_ACROSS
        ends = _spread([line[-1][1] for line in self.lines.values()], line_height, height)
        self.names = dict(zip(self.lines, ends, strict=True))  # how far down each team's name stands


def _debut(results: list[int | None]) -> int:
    return next(race for race, points in enumerate(results) if points is not None)


def _round_step(span: int, most: int) -> int:
    return next(step for step in _STEPS if step * most >= span)


def _spread(wanted: list[float], apart: float, height: float) -> list[float]:
    """As near as may be to where they are wanted, from the top down, without overlapping."""
    placed: list[float] = []
    for index, y in enumerate(wanted):
        lowest = height - apart * (len(wanted) - 1 - index)
        placed.append(max(min(y, lowest), placed[-1] + apart if placed else 0))
    return placed
