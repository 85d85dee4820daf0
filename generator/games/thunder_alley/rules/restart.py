"""The yellow flag: the field lines up, cars pit, and the grid forms again."""

from __future__ import annotations

from collections.abc import Sequence

from generator.games.thunder_alley.rules.pits import go_back_on_apron, service
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted, doing, listed


class Restart:
    """A grid place counts from 0: even places are inside, and each pair is a sector further back."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.front = table.distances[table.order()[0]]

    def line_up(self, crashed: Sequence[str]) -> None:
        table = self.table
        order, lapped = table.order(), [car for car in table.order() if car in table.lap_down]
        rear = [car for car in order if car in crashed]
        self._place(dict(enumerate(sorted(order, key=lambda car: 2 if car in rear else car in lapped))))
        table.tell("line-up", f"The field lines up two abreast from sector {table.course.sector(self.front)}")
        if lapped:
            text = doing(lapped, "lines up at the back, and has", "line up at the back, and have")
            table.trace_cars("lap-back", f"{text} a lap back", lapped)
        if rear:
            table.trace_cars("to-the-rear", f"{doing(rear, 'lines', 'line')} up behind all others", rear)
        if rear and order[0] in rear:
            table.trace_cars(
                "restart-order", f"The front row still takes {order[0]}'s sector", table.order()[:2]
            )
        elif rear and any(car not in rear for car in lapped):
            table.trace_cars("restart-order", "Cars hit in a Collision come even after lapped cars", rear)

    def pit(self, cars: list[str]) -> None:
        if not cars:
            return
        table = self.table
        grid = table.order()
        self._drop([car for car in grid if car in cars])
        out = self._close_up(grid, cars)
        pitted = [car for car in table.order() if car in cars]
        self._place(dict(enumerate(pitted, len(out))))
        table.trace_cars("rejoin", f"{doing(pitted, 'rejoins', 'rejoin')} in the next grid places", pitted)

    def hold_at_restart_line(self) -> None:
        circuit = self.table.course.circuit
        lap, row = self.front // circuit.rows, self.table.course.sector(self.front)
        if lap == circuit.laps and row > circuit.restart_row:
            self.front -= row - circuit.restart_row
            self._place(dict(enumerate(self.table.order())))
            text = f"It is the last lap, so the front row moves back to sector {circuit.restart_row}"
            self.table.tell("restart-line", f"{text}, behind the green restart line")

    def _drop(self, cars: list[str]) -> None:
        table, stops = self.table, self.table.course.game.pit_stops
        delays = {}
        for car in cars:
            delays[car] = stops.per_marker * sum(m in stops.slow_under_yellow for m in self.table.wear[car])
            start = self.table.at[car]
            space = go_back_on_apron(table, car, 0)
            table.tell("yellow-stop", f"{car} drops to the apron", car, [start, space])
            service(table, car)
        if "variable-pit-stops" in table.course.options:
            # The car with less far to go reaches a space first, and so is lower in its stack.
            for car in sorted((car for car in cars if delays[car]), key=lambda car: delays[car]):
                start = self.table.at[car]
                space = go_back_on_apron(table, car, delays[car])
                text = f"Repairs move {car} back {counted(delays[car], 'apron space')}"
                table.tell("variable-yellow", text, car, [start, space])
                table.cross_line()

    def _close_up(self, grid: list[str], pitted: list[str]) -> list[str]:
        """Returns the cars that stayed out."""
        places = {}
        for lane in (0, 1):
            cars = [car for car in grid[lane::2] if car not in pitted]
            places.update({lane + 2 * row: car for row, car in enumerate(cars)})
        if moved := self._place(places):
            self.table.trace_cars("close-up", f"{doing(moved, 'closes', 'close')} up, staying in lane", moved)
        out = [places[place] for place in sorted(places)]
        if moved := self._place(dict(enumerate(out))):
            text = f"That leaves a gap in the grid, so it forms up again, which moves {listed(moved)}"
            self.table.trace_cars("form-again", text, moved)
        return out

    def _place(self, places: dict[int, str]) -> list[str]:
        """Returns the cars that this moves."""
        table, circuit = self.table, self.table.course.circuit
        before = dict(self.table.at)
        for car in places.values():
            table.lift(car)
        for place, car in places.items():
            distance = self.front - place // 2
            space = f"{table.course.sector(distance)}{circuit.restart_lanes[place % 2]}"
            table.put(car, space, distance)
        return [car for car in places.values() if self.table.at[car] != before[car]]
