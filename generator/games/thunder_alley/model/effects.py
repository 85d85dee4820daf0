"""The vocabulary that Race card specials and events are written in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from generator.model.fields import Between, Count, Form, Ref

WearId = Annotated[str, Ref("wear")]
Markers = Annotated[tuple[WearId, ...], Form("words")]
MovementId = Literal["solo", "draft", "pursuit", "lead"]
Side = Literal["inward", "outward"]
Cost = Annotated[int, Between(1, 20)]
Pick = Literal[
    "nobody",
    "most-wear",
    "outermost-lane",
    "behind-a-car",
    "leader",
    "last",
    "best-of-each-team",
    "one-of-each-team",
    "adjacent",
    "chain",
]


@dataclass(frozen=True, kw_only=True)
class ExtraMove:
    """A move that a card gives to another car of the team."""

    speed: Cost
    movement: MovementId


@dataclass(frozen=True, kw_only=True)
class Special:
    """How a Race card overrides the rules. Any of these may be combined."""

    sideways: Annotated[Literal["any", "none", "inward", "outward"], "the lane changes that it allows"] = (
        "any"
    )
    forks: Annotated[Literal["any", "inner", "outer"], "the branch that the car and its line must take"] = (
        "any"
    )
    free_sideways: Annotated[bool, "sideways steps and shoves cost nothing"] = False
    swap: Annotated[Cost | None, "the MP for changing places with the car directly ahead"] = None
    diagonals: Annotated[int, Between(0, 3), "how many steps may go diagonally forward"] = 0
    slide: Annotated[Side | None, "afterwards the car slides one lane this way"] = None
    jump: Annotated[bool, "afterwards a car alone in its sector may jump the gap ahead"] = False
    then: Annotated[ExtraMove | None, "afterwards another car of the team moves"] = None


@dataclass(frozen=True, kw_only=True)
class Who:
    """The cars that an event picks."""

    SHORTHAND: ClassVar[str] = "pick"

    pick: Pick = "nobody"
    wear: Annotated[Markers, "with most-wear: the kinds that are counted together"] = ()
    optional: Annotated[bool, "with one-of-each-team: an owner may decline"] = False

    def problems(self) -> Iterator[tuple[str, str, str]]:
        if self.pick == "most-wear" and not self.wear:
            yield "pick", "most-wear needs the kinds of wear to count", "add, for instance, 'wear: [tires]'"
        if self.pick != "most-wear" and self.wear:
            yield "wear", f"{self.pick} does not pick by wear", "remove 'wear', or pick most-wear"
        if self.optional and self.pick != "one-of-each-team":
            yield "optional", f"{self.pick} cannot be declined", "remove it, or pick one-of-each-team"


@dataclass(frozen=True, kw_only=True)
class What:
    """What an event does to each car that it picks, in this order."""

    lose: Annotated[Markers, "temporary markers that the car sheds; without them, nothing happens to it"] = ()
    gain: Annotated[Markers, "markers that the car takes"] = ()
    gain_first: Annotated[
        tuple[Markers, ...], "what the first, second... car picked takes instead of `gain`"
    ] = ()
    spin: Annotated[Count | None, "it goes back this many sectors, to the inside lane"] = None
    pit: Annotated[Count | None, "it makes a green pit stop that goes back this many sectors"] = None
    forward: Annotated[Cost | None, "it moves this many sectors forward along its lane"] = None
    to_rear: Annotated[bool, "under a yellow flag, it lines up behind all others"] = False
    retire: bool = False
    draw: Annotated[Cost | None, "its team draws this many Race cards"] = None
    discard: Annotated[Cost | None, "its team then discards this many, of its own choice"] = None

    def problems(self) -> Iterator[tuple[str, str, str]]:
        moves = [sectors is not None for sectors in (self.spin, self.pit, self.forward)]
        if sum((*moves, self.to_rear, self.retire)) > 1:
            yield (
                "",
                "a car cannot be sent to two places",
                "keep one of spin, pit, forward, to-rear and retire",
            )
