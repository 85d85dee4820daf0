"""Edits to a position. Each changes one thing, and what cannot stay as it was because of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, cast

from generator.model.problems import input_error
from generator.model.words import ordinal
from generator.racing.desk.fields import Field, Several, numbers
from generator.racing.desk.laps import relapped
from generator.racing.desk.records import Path, with_value

if TYPE_CHECKING:
    from generator.racing.desk.game_desk import AnyDesk
    from generator.racing.model.scenario import Scenario, Status

TITLE = "A position at the desk"
MORE = "More"
LEVELS = {"Easy": "easy", "Normal": "normal", "Hard": "hard"}


class Car(Protocol):
    """What every game's scenario says of a car."""

    at: str | None
    lap: int | None
    status: Status | None
    place: int | None


class Editor:
    def __init__(self, desk: AnyDesk, position: Scenario) -> None:
        self.desk, self.circuit = desk, desk.game.circuit_of(position)
        self.position = replace(position, title=TITLE, id="", note="", rules=())
        self.cars = cast("dict[str, Car]", position.cars)

    def fields(self, car: str | None) -> list[Field]:
        """A car's, or else the table's."""
        return list(self._table_fields() if car is None else self._car_fields(self._known(car)))

    def set(self, car: str | None, label: str, option: str, amount: int) -> Scenario:
        field = next((field for field in self.fields(car) if field.label == label), None)
        if field is None:
            raise input_error(f"{label} cannot be set here")
        return self._with(field.path, field.after(option, amount))

    def spare(self, seat: str) -> list[str]:
        return [name for name in self.desk.car_names()[seat] if name not in self.cars]

    def put(self, name: str, space: str) -> Scenario:
        """Add a car, or move one. A car that had left the race is back in it."""
        if space not in self.circuit.spaces:
            raise input_error(f"{self.circuit.name} has no space '{space}'")
        car = self.cars.get(name) or cast("Car", self.desk.new_car())
        for key, value in (("at", space), ("status", None), ("place", None)):
            car = with_value(car, (key,), value)
        # Last in the list, which is the top of a stack; a car that only changes lane keeps its turn.
        stacks = any(other.at == space for other in self.cars.values())
        cars = {other: self.cars[other] for other in self.cars if other != name or not stacks} | {name: car}
        old = self._racing(self.cars)
        laps = relapped(self.circuit, old, name, space)
        for other, lap in laps.items():
            if other not in old or lap != old[other][1]:
                cars[other] = with_value(cars[other], ("lap",), lap)
        return self.desk.mended(replace(self.position, cars=cars), ("cars", name, "at"))

    def remove(self, name: str) -> Scenario:
        cars = {other: car for other, car in self.cars.items() if other != self._known(name)}
        for other, car in cars.items():
            if car.place and car.place > len(cars):
                cars[other] = with_value(car, ("place",), None)
        position = self._with(("cars",), cars)
        seats = {self.seat_of(other) for other in cars}
        return replace(position, rivals=tuple([seat for seat in position.rivals if seat in seats]))

    def rename(self, name: str, new: str) -> Scenario:
        if new not in self.spare(self.seat_of(self._known(name))):
            raise input_error(f"{name} cannot be called {new}")
        return self._with(
            ("cars",), {new if other == name else other: car for other, car in self.cars.items()}
        )

    def seat_of(self, car: str) -> str:
        return next((seat for seat, names in self.desk.car_names().items() if car in names), car)

    def _known(self, name: str) -> str:
        if name not in self.cars:
            raise input_error(f"there is no car '{name}'")
        return name

    def _with(self, path: Path, value: object) -> Scenario:
        position = with_value(self.position, path, value)
        # A position that had rivals keeps their pace, recorded or not, until the level is changed.
        if path == ("level",) or (path == ("rivals",) and not self.position.rivals):
            position = self.desk.paced(position)
        return self.desk.mended(position, path)

    def _racing(self, cars: dict[str, Car]) -> dict[str, tuple[str, int]]:
        """Each racing car's space and lap."""
        return {
            name: (car.at, 1 if car.lap is None else car.lap)
            for name, car in cars.items()
            if car.at and car.status in (None, "racing")
        }

    def _car_fields(self, name: str) -> Iterator[Field]:
        car, racing = self.cars[name], self._racing(self.cars)
        yield from self.desk.car_fields(self.position, name)
        if name in racing:
            yield Field("Lap", ("cars", name, "lap"), numbers(0, self.circuit.laps), racing[name][1])
        if car.at or car.status:
            out = with_value(car, ("at",), None)
            states = {"Racing": car} if name in racing else {}
            states |= {each.title(): with_value(out, ("status",), each) for each in ("finished", "retired")}
            now = states.get((car.status or "racing").title())
            yield Field("In the race", ("cars", name), states, now, MORE)
        if car.status not in (None, "racing"):
            taken = [other.place for other in self.cars.values() if other is not car]
            places = {ordinal(n): n for n in range(1, len(self.cars) + 1) if n not in taken}
            yield Field("Place", ("cars", name, "place"), {"The next": None, **places}, car.place)

    def _table_fields(self) -> Iterator[Field]:
        position, racing = self.position, self._racing(self.cars)
        if racing:
            laps = [lap for _, lap in racing.values()]
            fields = {}
            for lap in range(max(laps) - min(laps), self.circuit.laps + 1):
                cars = dict(self.cars)
                for name, (_, own) in racing.items():
                    cars[name] = with_value(cars[name], ("lap",), own + lap - max(laps))
                fields[str(lap)] = cars
            yield Field("The leader’s lap", ("cars",), fields, fields[str(max(laps))])
        yield from self.desk.table_fields(position)
        usual = self.desk.game.circuits[self.circuit.id].laps
        fewest = max([1, *[lap for _, lap in racing.values()]])
        lengths = {
            str(n): None if n == usual else n for n in range(fewest, max(6, usual, self.circuit.laps) + 1)
        }
        yield Field("Laps in the race", ("laps",), lengths, position.laps, MORE)
        options = {option.name: option.id for option in self.desk.game.options}
        yield Several("Optional rules", ("options",), options, position.options)
        seats = {self.seat_of(name): self.seat_of(name) for name in self.cars}
        if self.desk.has_rivals():
            yield Several("Driven by the rival rules", ("rivals",), seats, position.rivals, "Rivals")
        if position.rivals:
            yield Field("Level", ("level",), LEVELS, position.level, "Rivals")
