"""A race being changed by one step, and the trace of that step."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from generator.engine.trace import Entry
from generator.games.thunder_alley.rules.course import Rulebook, on_apron
from generator.games.thunder_alley.rules.state import Race
from generator.model.words import ordinal

# A car, the space that it goes to, and how many sectors forward that is.
Shift = tuple[str, str, int]


class Table:
    def __init__(self, book: Rulebook, race: Race, trace: list[Entry] | None = None) -> None:
        """Without a trace to add to, nothing is noted, which is several times quicker."""
        self.book, self.race, self.trace = book, race, trace
        self._crossings: list[tuple[str, bool]] = []

    def note(self, rule: str, text: str, car: str | None = None, spaces: Sequence[str] = ()) -> None:
        if self.trace is not None:
            self.trace.append(Entry(rule, text, self.race.copy(), car, tuple(spaces)))

    def point(self, rule: str, text: str, cars: Sequence[str]) -> None:
        """Note something about these cars, which stay where they are."""
        if self.trace is not None:
            spaces = [self.race.at[car] for car in cars if car in self.race.at]
            self.note(rule, text, cars[0] if len(cars) == 1 else None, spaces)

    def row(self, car: str) -> int:
        return self.book.spaces[self.race.at[car]].row

    def distance(self, car: str) -> int:
        return self.race.laps[car] * self.book.circuit.rows + self.row(car) - 1

    def order(self) -> list[str]:
        """The running order. The sort is stable, so the bottom of a stack comes first."""
        at = self.race.at
        return sorted(at, key=lambda car: (-self.distance(car), on_apron(at[car]), at[car][-1]))

    def lapped(self) -> list[str]:
        order = self.order()
        a_lap_down = self.distance(order[0]) - self.book.circuit.rows if order else 0
        return [car for car in order if self.distance(car) <= a_lap_down]

    def on_track(self) -> list[str]:
        """The running order without the cars on the apron."""
        return [car for car in self.order() if not on_apron(self.race.at[car])]

    def cars_on(self, spaces: Iterable[str | None]) -> list[str]:
        holders = self.race.holders
        return [holders[space] for space in spaces if space is not None and space in holders]

    def lift(self, car: str) -> None:
        self.race.holders.pop(self.race.at.pop(car), None)

    def put(self, car: str, space: str, lap: int) -> None:
        self.race.at[car], self.race.laps[car] = space, lap
        if not on_apron(space):
            self.race.holders[space] = car

    def shift(self, shifts: Sequence[Shift]) -> None:
        """Move cars all at once. Note the move, and then call `cross_line`."""
        race, spaces, rows = self.race, self.book.spaces, self.book.circuit.rows
        for car, _, _ in shifts:
            self.lift(car)
        for car, space, sectors in shifts:
            laps = -((spaces[space].row - 1 - sectors) // rows)
            self.put(car, space, race.laps[car] + laps)
            if laps:
                self._crossings.append((car, laps > 0))

    def cross_line(self) -> None:
        """Deal with the cars that the last shift took over the line."""
        crossings, self._crossings = self._crossings, []
        for car, forward in crossings:
            lap = self.race.laps[car]
            if not forward:
                self.point("back-over-the-line", f"{car} is back behind the line, on lap {lap}", [car])
            elif lap > self.book.circuit.laps:
                self._finish(car)
            elif lap == 1:
                self.point("laps", f"{car} crosses the line to start lap 1, and has completed none", [car])
            else:
                self.point("laps", f"{car} crosses the line and starts lap {lap}", [car])

    def _finish(self, car: str) -> None:
        race = self.race
        space, first = race.at[car], not race.has_finisher
        self.lift(car)
        race.status[car], race.places[car] = "finished", race.places_left()[0]
        self.note("finish", f"{car} crosses the line and finishes {ordinal(race.places[car])}", None, [space])
        if first:
            race.led[car] += 1
            self.note("winner", f"{car} wins, and takes a Turn Leader marker")

    def retire(self, car: str, rule: str, text: str) -> None:
        race = self.race
        space = race.at[car]
        self.point(rule, text, [car])
        self.lift(car)
        race.status[car], race.places[car] = "retired", race.places_left()[-1]
        place = ordinal(race.places[car])
        self.note("lowest-position", f"{car} takes the lowest Position left: {place}", None, [space])

    def give(self, car: str, markers: tuple[str, ...], rule: str, text: str) -> None:
        before = len(self.race.wear[car])
        self.race.wear[car] += markers
        self.point(rule, text, [car])
        count = before + len(markers)
        if before < self.book.game.wear_limit <= count and car in self.race.at:
            text = f"{car} now has {count} markers, but races on until it is next activated"
            self.point("last-marker-waits", text, [car])
