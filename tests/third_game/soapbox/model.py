from dataclasses import dataclass, field
from typing import Annotated

from generator.model.fields import CarName, Colour, Copies, Count, Defines, Id, Name, SpaceName
from generator.model.icons import Emblem
from generator.racing.game import RacingGame
from generator.racing.model.scenario import Expect, Scenario, Step


@dataclass(frozen=True, kw_only=True)
class Cart:
    id: Annotated[str, Defines("cart")]
    name: Name
    colour: Colour
    emblem: Emblem


@dataclass(frozen=True, kw_only=True, repr=False)
class Soapbox(RacingGame):
    carts: tuple[Cart, ...]
    slopes: dict[Count, Copies]

    @property
    def seats(self):
        return self.carts


@dataclass(frozen=True, kw_only=True)
class Placed:
    at: SpaceName | None = None


@dataclass(frozen=True, kw_only=True)
class SoapboxExpect(Expect):
    cars: dict[CarName, Placed] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Roll(Step):
    slope: Count
    rows: Count | None = None
    expect: SoapboxExpect | None = None


@dataclass(frozen=True, kw_only=True)
class SoapboxScenario(Scenario):
    cars: dict[Id, Placed]
    steps: tuple[Roll, ...] = ()
    expect: SoapboxExpect | None = None
