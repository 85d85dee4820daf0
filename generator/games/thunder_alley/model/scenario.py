"""A Thunder Alley scenario."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from generator.games.thunder_alley.model.effects import Markers
from generator.games.thunder_alley.model.game import CardId, EventId, Flag, TeamId
from generator.model.fields import CarName, Cars, Count, Form, Id, Ref, SpaceName, Spaces
from generator.model.problems import NOWHERE, Origin
from generator.model.scenario import Expect, Scenario, Status, Step

Teams = Annotated[tuple[TeamId, ...], Form("words")]
Cards = Annotated[tuple[CardId, ...], Form("words")]

# Each kind of step, and the keys that go with it.
_STEP_KEYS = {
    "activate": ("card", "path", "bump", "through", "jump", "then", "shove"),
    "retire": (),
    "end_turn": ("team_bar", "choose", "pit", "discard"),
    "grid": ("team_bar", "next_bars"),
    "draw": (),
}


@dataclass(frozen=True, kw_only=True)
class StockCar:
    """A car, as it is placed or as it should be found."""

    SHORTHAND: ClassVar[str] = "at"

    at: SpaceName | None = None
    lap: Count | None = None  # 1 by default, 0 on the grid
    status: Status | None = None
    place: Count | None = None  # its final position
    wear: Markers | None = None  # in any order
    led: Count | None = None  # Turn Leader markers
    points: int | None = None  # only in `expect`
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class AlleyExpect(Expect):
    """What should be found. Only what is listed is compared."""

    cars: dict[CarName, StockCar] = field(default_factory=dict)
    flag: Flag | None = None  # that of the last `end-turn`
    scores: dict[TeamId, int] | None = None  # for this race
    totals: dict[TeamId, int] | None = None  # for the season, this race included
    winner: TeamId | None = None  # the winning team, once the race is over
    first_player: TeamId | None = None  # with `seats`
    hands: dict[TeamId, Cards] | None = None  # in any order


@dataclass(frozen=True, kw_only=True)
class SecondMove:
    """The move of a second car, with Teamwork."""

    car: CarName | None = None  # needed only if there are several to pick from
    path: Spaces = ()
    through: Spaces = ()
    bump: SpaceName | None = None


@dataclass(frozen=True, kw_only=True)
class AlleyStep(Step):
    """One of `activate`, `retire`, `end-turn`, `grid` and `draw`, with its choices."""

    activate: CarName | None = None
    card: CardId | None = None
    path: Spaces = ()  # every space that the car enters
    bump: SpaceName | None = None  # after the path
    through: Spaces = ()  # the branches that other cars take at forks
    jump: SpaceName | None = None
    then: SecondMove | None = None
    shove: Spaces = ()  # with a card that swaps: shove at these spaces instead
    retire: CarName | None = None
    end_turn: Annotated[str, Ref("event", also=("none",))] | None = None  # the event drawn, or `none`
    team_bar: Teams = ()
    choose: Cars = ()  # the owners' picks
    pit: Cars = ()
    discard: dict[TeamId, Cards] = field(default_factory=dict)  # with `hands`
    grid: Cars | None = None  # the cars in the order that they are placed, pole first
    next_bars: tuple[Teams, ...] = ()  # for a drawn grid: the bars turned up after `team-bar`
    draw: dict[TeamId, Cards] | None = None  # with `hands`: the cards that fill them
    expect: AlleyExpect | None = None

    def problems(self) -> Iterator[tuple[str, str, str]]:
        kinds = [kind for kind in _STEP_KEYS if getattr(self, kind) is not None]
        if len(kinds) != 1:
            yield "", "a step does one thing", f"give exactly one of {_spelt(', '.join(_STEP_KEYS))}"
            return
        for key in dict.fromkeys(key for keys in _STEP_KEYS.values() for key in keys):
            if getattr(self, key) and key not in _STEP_KEYS[kinds[0]]:
                yield key, _spelt(f"'{key}' is never used in this '{kinds[0]}' step"), "remove it"
        for bar in (self.team_bar, *self.next_bars):
            if len(set(bar)) < len(bar):
                yield "team_bar", "a Team Bar shows each team once", "remove the repeat"


def _spelt(fields: str) -> str:
    return fields.replace("_", "-")


@dataclass(frozen=True, kw_only=True)
class Season:
    """The season that a race is part of."""

    totals: dict[TeamId, int] = field(default_factory=dict)  # before this race
    last_winner: TeamId | None = None  # the team of the car that won the last race
    stand_ins: Teams = ()  # teams that someone else drives
    absent: Teams = ()  # teams that do not race


@dataclass(frozen=True, kw_only=True)
class AlleyScenario(Scenario):
    """Thunder Alley cars on a circuit, the steps that they play and the outcome to expect."""

    cars: dict[Id, StockCar]  # each named for its team: red-1
    seats: Teams = ()  # clockwise from the First Player; with it, players must take turns
    hands: dict[TeamId, Cards] = field(default_factory=dict)  # these teams play only cards that they hold
    event_deck: Annotated[tuple[EventId, ...], Form("words")] | None = None  # the events left, in any order
    set_aside: EventId | None = None  # the first Rain, if it has been drawn
    season: Season | None = None
    steps: tuple[AlleyStep, ...] = ()
    expect: AlleyExpect | None = None
