"""A circuit's pace chart: for each row, the lane that a rival makes for and the speed that it can take.

A person reads the same chart from paper, so all the planning that a rival needs is done here.
"""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property

from generator.games.world_supercars.model.game import MPH_PER_SPACE, Weather, WorldSupercars
from generator.games.world_supercars.rules.weather import limit_of
from generator.racing.model.circuit import PIT_LANE, Circuit, Space

_Run = tuple[int, tuple[str, ...]]  # a cost, and the spaces that come next
# Whole numbers, so that every machine finds the same line. A lane change only breaks ties.
_SLOWNESS, _LANE_CHANGE, _MISSED_STOP = 10**9, 1, 10**7


@dataclass(frozen=True)
class Pace:
    speed: int
    push: bool  # 20 mph more breaks just one corner's limit, by just that much

    def __str__(self) -> str:
        return f"{self.speed}{'+' if self.push else ''}"


@dataclass(frozen=True)
class ChartRow:
    row: int
    lane: str
    paces: list[Pace]  # by weather

    @property
    def speeds(self) -> list[int]:
        return [pace.speed for pace in self.paces]


class Line:
    """A way round the lap: the racing line, or the one through the pits."""

    def __init__(self, game: WorldSupercars, circuit: Circuit, *, stopping: bool) -> None:
        self.circuit, self.spaces, self.stopping = circuit, circuit.spaces, stopping
        self.costs, self.top_speed = game.costs, game.require_rivals().top_speed
        self._paces: dict[tuple[int, int], Pace] = {}
        self.lap = self._quickest_lap()
        whole = [arrow for arrow in circuit.arrows if all(name in self.lap for name in arrow.spaces)]
        self._arrows = {name: arrow for arrow in whole for name in arrow.spaces}
        spaces = [self.spaces[name] for name in self.lap]
        self._lanes = {space.row - back: space.lane for space in spaces for back in range(space.length)}

    def lane(self, row: int) -> str:
        return self._lanes[row]

    def nearest(self, row: int, names: Iterable[str]) -> str | None:
        """Of these spaces, the one nearest this row's lane; of two, the one nearer lane a."""
        aim = _across(self._lanes[row])
        lanes = {_across(self.spaces[name].lane): name for name in names}
        return lanes[min(lanes, key=lambda lane: (abs(lane - aim), lane))] if lanes else None

    def step_from(self, name: str, closed: Container[str] = ()) -> str | None:
        """The next space, if one is open. Only the line through the pits turns into them."""
        space = self.spaces[name]
        may_pit = self.stopping or space.lane == PIT_LANE
        exits = [each for each in space.steps if may_pit or self.spaces[each].lane != PIT_LANE]
        return self.nearest(space.row % self.circuit.rows + 1, (each for each in exits if each not in closed))

    def pace(self, row: int, weather: Weather) -> Pace:
        key = (row, weather.slower)
        if key not in self._paces:
            route = self._route_from(row)
            speeds = range(MPH_PER_SPACE, self.top_speed + 1, MPH_PER_SPACE)
            excess = {speed: self._excess(route, speed, weather) for speed in speeds}
            speed = max((speed for speed in speeds if not excess[speed]), default=MPH_PER_SPACE)
            self._paces[key] = Pace(speed, not self.stopping and excess.get(speed + MPH_PER_SPACE) == 1)
        return self._paces[key]

    def _route_from(self, row: int) -> list[Space]:
        """The longest move from a row, on an empty track."""
        route: list[Space] = []
        name = self.nearest(row, (space.name for space in self.spaces.values() if space.row == row))
        while name and len(route) <= self.top_speed // MPH_PER_SPACE + self.costs.slipstream:
            route.append(self.spaces[name])
            name = self.step_from(name)
        return route[1:]

    def _excess(self, route: list[Space], speed: int, weather: Weather) -> int:
        """By how many steps of 20 mph this speed breaks the limits, added up over the corners."""
        costs, steps = self.costs, speed // MPH_PER_SPACE
        if speed > costs.pit_speed and any(
            each.lane == PIT_LANE for each in route[: steps + costs.slipstream]
        ):
            return steps
        worst: dict[int | None, int] = {}
        for space in route[:steps]:
            if (limit := limit_of(space, weather, self._arrows.get(space.name))) is not None:
                worst[space.corner] = max(worst.get(space.corner, 0), -((limit - speed) // MPH_PER_SPACE))
        return sum(worst.values())

    def _quickest_lap(self) -> list[str]:
        """Worked backwards over three laps, of which the middle one has no ends to bend it."""
        pit_rows = {space.row for space in self.spaces.values() if space.lane == PIT_LANE}
        runs = {name: self._runs(space, pit_rows) for name, space in self.spaces.items()}
        last_row = {name: space.row == self.circuit.rows for name, space in self.spaces.items()}
        best: list[dict[str, _Run]] = [{}, {}, {}, dict.fromkeys(runs, (0, ()))]  # by lap
        for lap in (2, 1, 0):
            for name in list(runs)[::-1]:
                onward = best[lap + last_row[name]]
                best[lap][name] = min((cost + onward[run[-1]][0], run) for cost, run in runs[name])
        lap, name = 0, self.circuit.grid[0]
        line: list[str] = []
        while lap < 2:
            run = best[lap][name][1]
            lap, name = lap + last_row[name], run[-1]
            line += run if lap == 1 else ()
        return line

    def _runs(self, space: Space, pit_rows: set[int]) -> list[_Run]:
        """Each single step and each whole arrow that leads on from a space, with its cost."""
        runs: list[_Run] = []
        for name in space.steps:
            onward = self.spaces[name]
            cost = _LANE_CHANGE * (onward.lane != space.lane)
            if onward.row in pit_rows and (onward.lane == PIT_LANE) != self.stopping:
                cost += _MISSED_STOP
            runs.append((cost + self._slowness(onward.limit), (name,)))
            for arrow in (arrow for arrow in self.circuit.arrows if arrow.spaces[0] == name):
                runs.append((cost + len(arrow.spaces) * self._slowness(arrow.limit), arrow.spaces))
        return runs

    def _slowness(self, limit: int | None) -> int:
        """Squared, because a low limit slows a whole move, and the next one too."""
        speed = min(limit or self.top_speed, self.top_speed)
        return _SLOWNESS // (speed * speed)


class PaceChart:
    """Each line is worked out when it is first read."""

    def __init__(self, game: WorldSupercars, circuit: Circuit) -> None:
        self.game, self.circuit = game, circuit
        boxes = [space for space in circuit.spaces.values() if space.box]
        self.last_box = next((box.name for box in boxes if not circuit.spaces[box.steps[0]].box), None)
        self.last_call = circuit.rows // 2  # on its last lap, a rival beyond this row is due no stop

    @cached_property
    def racing(self) -> Line:
        return Line(self.game, self.circuit, stopping=False)

    @cached_property
    def stopping(self) -> Line:
        return Line(self.game, self.circuit, stopping=True)

    @cached_property
    def rows(self) -> list[ChartRow]:
        return [self._row(self.racing, row) for row in range(1, self.circuit.rows + 1)]

    @cached_property
    def pit_rows(self) -> list[ChartRow]:
        """Those in which the line through the pits differs, in driving order."""
        if not self.last_box:
            return []
        far_side = (self.circuit.spaces[self.last_box].row + self.circuit.rows // 3) % self.circuit.rows
        usual = self.rows[far_side:] + self.rows[:far_side]
        pairs = [(each, self._row(self.stopping, each.row)) for each in usual]
        return [own for each, own in pairs if (own.lane, own.speeds) != (each.lane, each.speeds)]

    @cached_property
    def weathers(self) -> list[list[Weather]]:
        """Those with the same limits share their paces."""
        alike: dict[int, list[Weather]] = {}
        for weather in self.game.weathers:
            alike.setdefault(weather.slower, []).append(weather)
        return list(alike.values())

    def _row(self, line: Line, row: int) -> ChartRow:
        return ChartRow(row, line.lane(row), [line.pace(row, alike[0]) for alike in self.weathers])


def _across(lane: str) -> int:
    return -1 if lane == PIT_LANE else ord(lane) - ord("a")
