"""Setting the grid."""

from __future__ import annotations

from collections.abc import Iterator

from generator.engine.referee import IllegalError, UnusableError
from generator.games.thunder_alley.rules.script import MissingChoiceError, Offer, Question, Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import ordinal


class Grid:
    def __init__(self, table: Table, script: Script) -> None:
        self.table, self.script, self.race = table, script, table.race
        self.waiting = list(self.race.teams)
        self.rule = next(
            (name for name in ("drawn-places", "drawn-grid") if name in table.book.options), "grid"
        )
        self.bars = 0  # how many have been turned up

    def place(self, written: tuple[str, ...]) -> None:
        table, race = self.table, self.race
        self._check_field()
        for number, team in enumerate(self._teams()):
            car = self._car(team, number, written[number] if number < len(written) else None)
            self.waiting.remove(car)
            table.put(car, table.book.circuit.grid[number], 0)
            table.point(self.rule, f"{team} places {car} {ordinal(number + 1)}", [car])
        if len(written) > len(race.teams):
            raise IllegalError("grid", f"{written[-1]} is already on the grid")
        if len(self.script.step.next_bars) >= self.bars:
            raise UnusableError("a Team Bar is never used", "remove the last of 'next-bars'")
        pole = next(iter(race.at))
        race.needs_grid, race.must_draw = False, bool(race.hands)
        race.make_first_player(race.teams[pole])
        table.point("first-player", f"{pole} is on pole, so {race.teams[pole]} is First Player", [pole])

    def _check_field(self) -> None:
        race, places = self.race, len(self.table.book.circuit.grid)
        if not race.needs_grid:
            raise IllegalError("grid", "The cars are already on the circuit")
        if len({len(race.cars_of(team)) for team in race.teams.values()}) > 1:
            raise IllegalError("team-size", "Every team must race the same number of cars")
        if len(race.teams) > places:
            raise IllegalError("team-size", f"The grid holds {places} cars, not {len(race.teams)}")

    def _teams(self) -> Iterator[str]:
        """The team for each place in turn."""
        order: list[str] = []
        while self.waiting:
            order = order[::-1] if order and self.rule == "grid" else self._turn_up_bar()
            yield from order

    def _turn_up_bar(self) -> list[str]:
        teams, season = self.race.teams_of(self.waiting), self.race.season
        winner = season.last_winner if season and not self.bars else None
        wanted = 1 if self.rule == "drawn-places" else len(teams)
        order: list[str] = []
        while len(order) < (len(teams) if winner else wanted):
            prompt = f"Which team comes {'next' if order else 'first'} on Team Bar {self.bars + 1}?"
            order.append(self.script.leftmost([t for t in teams if t not in order], prompt, self.bars))
        self.bars += 1
        if winner in order[1:]:
            place = order.index(winner)
            order[place - 1], order[place] = order[place], order[place - 1]
            self.table.note("season-grid", f"{winner} won the last race, and swaps with {order[place]}")
        self.table.note("team-bar-orders", f"The Team Bar gives {', '.join(order[:wanted])}")
        return order[:wanted]

    def _car(self, team: str, number: int, written: str | None) -> str:
        cars = [car for car in self.waiting if self.race.teams[car] == team]
        place = ordinal(number + 1)
        if written is None and (len(cars) > 1 or self.script.draft):
            space = self.table.book.circuit.grid[number]
            offers = [Offer("grid", car, car, space) for car in cars]
            raise MissingChoiceError(Question(f"Which car does {team} place {place}?", offers))
        if written is not None and written not in cars:
            raise IllegalError(self.rule, f"The {place} place is for {' or '.join(cars)}, not {written}")
        return written or cars[0]
