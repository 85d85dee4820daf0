"""Setting the grid."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from generator.games.thunder_alley.rules.deck import TeamBar, check_bar_cards
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import ordinal
from generator.racing.engine.decision import Choice
from generator.racing.engine.referee import IllegalError, UnusableError


class Grid:
    def __init__(self, table: Table, script: Script) -> None:
        self.table, self.script = table, script
        self.waiting = list(self.table.teams)
        self.rule = next(
            (name for name in ("drawn-places", "drawn-grid") if name in table.course.options), "grid"
        )
        self.bars: list[TeamBar] = []

    def place(self, written: tuple[str, ...]) -> None:
        table = self.table
        self._check_field()
        for number, team in enumerate(self._teams()):
            car = self._car(team, number, written[number] if number < len(written) else None)
            self.waiting.remove(car)
            space = table.course.circuit.grid[number]
            table.put(car, space, table.course.offsets[space])
            table.trace_cars(
                "rival-grid" if team in table.rivals else self.rule,
                f"{team} places {car} {ordinal(number + 1)}",
                [car],
            )
        if len(written) > len(table.teams):
            raise IllegalError("grid", f"{written[-1]} is already on the grid")
        if len(self.script.step.next_bars) >= len(self.bars):
            raise UnusableError("a Team Bar is never used", "remove the last of 'next-bars'")
        check_bar_cards(self.script, self.bars)
        pole = next(iter(table.at))
        table.needs_grid, table.must_draw = False, bool(table.hands)
        table.make_first_player(table.teams[pole])
        table.trace_cars("first-player", f"{pole} is on pole, so {table.teams[pole]} is First Player", [pole])

    def _check_field(self) -> None:
        table, places = self.table, len(self.table.course.circuit.grid)
        if not table.needs_grid:
            raise IllegalError("grid", "The cars are already on the circuit")
        if len({len(table.cars_of(team)) for team in table.teams.values()}) > 1:
            raise IllegalError("team-size", "Every team must race the same number of cars")
        if len(table.teams) > places:
            raise IllegalError("field-limit", f"The grid holds {places} cars, not {len(table.teams)}")

    def _teams(self) -> Iterator[str]:
        """The team for each place in turn."""
        order: list[str] = []
        while self.waiting:
            order = order[::-1] if order and self.rule == "grid" else self._turn_up_bar()
            yield from order

    def _turn_up_bar(self) -> list[str]:
        teams, season = self.table.teams_of(self.waiting), self.table.season
        winner = season.last_winner if season and not self.bars else None
        wanted = 1 if self.rule == "drawn-places" else len(teams)
        self.bars.append(TeamBar(self.table, self.script, len(self.bars)))
        order: list[str] = []
        while len(order) < (len(teams) if winner else wanted):
            prompt = f"Which team comes {'next' if order else 'first'} on Team Bar {len(self.bars)}?"
            order.append(self.bars[-1].leftmost([team for team in teams if team not in order], prompt))
        if winner in order[1:]:
            place = order.index(winner)
            order[place - 1], order[place] = order[place], order[place - 1]
            self.table.tell("season-grid", f"{winner} won the last race, and swaps with {order[place]}")
        elif winner in order:
            self.table.tell("season-grid-neighbour", f"{winner} won the last race, and is first already")
        self.table.tell("team-bar-orders", f"The Team Bar gives {', '.join(order[:wanted])}")
        return order[:wanted]

    def _car(self, team: str, number: int, written: str | None) -> str:
        cars = [car for car in self.waiting if self.table.teams[car] == team]
        place = ordinal(number + 1)
        if team in self.table.rivals and written in (None, *cars):
            lowest = min(cars, key=lambda car: (len(car), car))
            if written not in (None, lowest):
                raise IllegalError(
                    "rival-grid", f"A rival places its lowest number first: {lowest}, not {written}"
                )
            return lowest
        if written is not None:
            if written not in cars:
                raise IllegalError(self.rule, f"The {place} place is for {' or '.join(cars)}, not {written}")
            return written
        if len(cars) == 1:
            return cars[0]
        choices = {car: Choice(car, replace(self.script.step, grid=(*self.table.at, car))) for car in cars}
        return self.script.ask(team, "grid", f"Which car does {team} place {place}?", choices)
