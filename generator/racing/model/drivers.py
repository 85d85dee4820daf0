"""Who drives a car, and the number on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from generator.model.fields import Between
from generator.model.names import fold
from generator.model.problems import NOWHERE, Origin


@dataclass(frozen=True, kw_only=True)
class Driver:
    """A car's driver and number. Either may be left out."""

    SHORTHAND: ClassVar[str] = "name"

    number: Annotated[int | None, Between(0, 999), "on the car, in place of its usual one"] = None
    name: Annotated[str, Between(0, 40)] = ""
    origin: Origin = NOWHERE


NO_DRIVER = Driver()


@dataclass(frozen=True)
class Entrant:
    """One of a game's cars."""

    id: str  # "red-1", whatever its number
    seat: str  # the id of its team or livery
    number: int
    driver: Driver

    @property
    def billing(self) -> str:
        """What a variant adds to its id: "#24 Wanda", or nothing."""
        number = "" if self.driver.number is None else f"#{self.number}"
        return f"{number} {self.driver.name}".strip()

    @property
    def aliases(self) -> list[str]:
        """What else people call it."""
        number = "" if self.driver.number is None else str(self.number)
        return [name for name in (number, self.driver.name, self.billing) if name]


def entrant(car: str, seat: str, usual_number: int, drivers: Sequence[Driver]) -> Entrant:
    """A car that takes the first of these drivers, if there is one."""
    driver = drivers[0] if drivers else NO_DRIVER
    return Entrant(car, seat, usual_number if driver.number is None else driver.number, driver)


def clashes(entrants: Iterable[Entrant]) -> Iterator[tuple[Origin, str, str]]:
    """Two counters of one team must differ, and a name must stand for one car."""
    numbered: dict[tuple[str, int], Entrant] = {}
    named: dict[str, Entrant] = {}
    for car in entrants:
        first = numbered.setdefault((car.seat, car.number), car)
        if first is not car:
            origin = (first if car.driver.number is None else car).driver.origin
            yield origin, f"{first.id} and {car.id} both have the number {car.number}", "give one another"
        first = named.setdefault(fold(car.driver.name), car)
        if car.driver.name and first is not car:
            yield car.driver.origin, f"{car.driver.name} drives {first.id} already", "tell the two apart"
