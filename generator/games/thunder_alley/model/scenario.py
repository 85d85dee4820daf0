"""A Thunder Alley scenario."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from generator.games.thunder_alley.model.effects import Markers
from generator.games.thunder_alley.model.game import CardId, EventId, Flag, Pace, TeamId
from generator.model.fields import Between, CarName, Cars, Count, Form, Id, Ref, SpaceName, Spaces
from generator.model.problems import NOWHERE, Origin
from generator.racing.model.scenario import Expect, Scenario, SeasonSoFar, Status, Step

Teams = Annotated[tuple[TeamId, ...], Form("words")]
Cards = Annotated[tuple[CardId, ...], Form("words")]

# Each kind of step, and the keys that go with it.
_STEP_KEYS = {
    "activate": ("card", "path", "bump", "through", "jump", "then", "shove"),
    "retire": (),
    "end_turn": ("team_bar", "bar_cards", "choose", "event_draw", "event_discard", "pit", "discard"),
    "grid": ("team_bar", "next_bars", "bar_cards"),
    "draw": (),
    "correct": (),
}


@dataclass(frozen=True, kw_only=True)
class StockCar:
    """A car, as it is placed or as it should be found."""

    SHORTHAND: ClassVar[str] = "at"

    at: SpaceName | None = None
    lap: Annotated[Count | None, "1 by default, 0 on the grid"] = None
    status: Status | None = None
    place: Annotated[Count | None, "its final position"] = None
    wear: Annotated[Markers | None, "in any order"] = None
    led: Annotated[Count | None, "Turn Leader markers"] = None
    lap_down: Annotated[bool | None, "it has a Lap Down marker; by default, if it is a full lap behind"] = (
        None
    )
    activated: Annotated[bool | None, "it has had its go this turn"] = None
    points: Annotated[int | None, "only in `expect`"] = None
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class AlleyExpect(Expect):
    """What should be found. Only what is listed is compared."""

    cars: dict[CarName, StockCar] = field(default_factory=dict)
    flag: Annotated[Flag | None, "that of the last `end-turn`"] = None
    scores: Annotated[dict[TeamId, int] | None, "for this race"] = None
    totals: Annotated[dict[TeamId, int] | None, "for the season, this race included"] = None
    standings: Annotated[Teams | None, "the season's table, best first, once the race is over"] = None
    winner: Annotated[TeamId | None, "the winning team, once the race is over"] = None
    first_player: Annotated[TeamId | None, "with `seats`"] = None
    hands: Annotated[dict[TeamId, Cards] | None, "in any order"] = None


@dataclass(frozen=True, kw_only=True)
class SecondMove:
    """The move of a second car, with Teamwork."""

    car: Annotated[CarName | None, "needed only if there are several to pick from"] = None
    path: Spaces = ()
    through: Spaces = ()
    bump: SpaceName | None = None


@dataclass(frozen=True, kw_only=True)
class CarCorrection:
    """What is put right about a car. The rest stays as it is."""

    SHORTHAND: ClassVar[str] = "at"

    at: SpaceName | None = None
    lap: Annotated[Count | None, "by default, it goes to its new space the short way"] = None
    wear: Annotated[Markers | None, "all that it has"] = None


@dataclass(frozen=True, kw_only=True)
class AlleyCorrection:
    """What the players put right, from now on."""

    cars: dict[CarName, CarCorrection] = field(default_factory=dict)
    rivals: Annotated[Teams, "the teams that the rival rules take over"] = ()


@dataclass(frozen=True, kw_only=True)
class AlleyStep(Step):
    """One of `activate`, `retire`, `end-turn`, `grid`, `draw` and `correct`, with its choices."""

    activate: CarName | None = None
    card: CardId | None = None
    path: Annotated[Spaces, "every space that the car enters"] = ()
    bump: Annotated[SpaceName | None, "after the path"] = None
    through: Annotated[Spaces, "the branches that other cars take at forks"] = ()
    jump: SpaceName | None = None
    then: SecondMove | None = None
    shove: Annotated[Spaces, "with a card that swaps: shove at these spaces instead"] = ()
    retire: CarName | None = None
    end_turn: Annotated[str | None, Ref("event", also=("none",)), "the event drawn, or `none`"] = None
    team_bar: Teams = ()
    bar_cards: Annotated[tuple[int, ...], "the numbers of the Race cards turned up for Team Bars"] = ()
    choose: Annotated[Cars, "the owners' picks"] = ()
    event_draw: Annotated[dict[TeamId, Cards], "with `hands`: what the event has teams draw"] = field(
        default_factory=dict
    )
    event_discard: Annotated[dict[TeamId, Cards], "and what it has them discard"] = field(
        default_factory=dict
    )
    pit: Cars = ()
    discard: Annotated[dict[TeamId, Cards], "with `hands`"] = field(default_factory=dict)
    grid: Annotated[Cars | None, "the cars in the order that they are placed, pole first"] = None
    next_bars: Annotated[tuple[Teams, ...], "for a drawn grid: the bars turned up after `team-bar`"] = ()
    draw: Annotated[dict[TeamId, Cards] | None, "with `hands`: the cards that fill them"] = None
    correct: AlleyCorrection | None = None
    expect: AlleyExpect | None = None

    def problems(self) -> Iterator[tuple[str, str, str]]:
        kinds = [kind for kind in _STEP_KEYS if getattr(self, kind) is not None]
        if len(kinds) != 1:
            yield "", "a step does one thing", f"give exactly one of {_spelt(', '.join(_STEP_KEYS))}"
            return
        for key in dict.fromkeys(key for keys in _STEP_KEYS.values() for key in keys):
            if getattr(self, key) and key not in _STEP_KEYS[kinds[0]]:
                yield key, _spelt(f"'{key}' is never used in this '{kinds[0]}' step"), "remove it"
        if self.correct and not (
            self.correct.rivals or any(map(_says_something, self.correct.cars.values()))
        ):
            yield "correct", "this corrects nothing", "give 'rivals', or a car's 'at', 'lap' or 'wear'"
        if self.bar_cards and (self.team_bar or self.next_bars):
            yield "bar_cards", "the Team Bar is given twice", "keep either the cards or the teams"
        for bar in (self.team_bar, *self.next_bars):
            if len(set(bar)) < len(bar):
                yield "team_bar", "a Team Bar shows each team once", "remove the repeat"


def _says_something(car: CarCorrection) -> bool:
    return car != CarCorrection()


def _spelt(fields: str) -> str:
    return fields.replace("_", "-")


@dataclass(frozen=True, kw_only=True)
class Season(SeasonSoFar):
    """The season that a race is part of."""

    totals: Annotated[dict[TeamId, int], "before this race, best first"] = field(default_factory=dict)
    last_winner: Annotated[TeamId | None, "the team of the car that won the last race"] = None
    stand_ins: Annotated[Teams, "teams that someone else drives"] = ()
    absent: Annotated[Teams, "teams that do not race"] = ()
    wins: Annotated[dict[TeamId, int], "races won so far, which break a tie"] = field(default_factory=dict)
    results: Annotated[dict[TeamId, tuple[int, ...]], "each earlier score, needed only to drop the worst"] = (
        field(default_factory=dict)
    )
    per_turn_led: Annotated[Count | None, "for every Turn Leader marker; by default, as the game says"] = None


@dataclass(frozen=True, kw_only=True)
class RunIn:
    """The end of the last lap, where rivals change pace."""

    sector: Annotated[int, Between(1, 999), "its first"]
    mp: Annotated[Pace, "added to each card there, in place of the usual figure"]


@dataclass(frozen=True, kw_only=True)
class RivalPace:
    """How fast the rivals are in one race."""

    SHORTHAND: ClassVar[str] = "mp"

    mp: Annotated[Pace, "added to each card's speed"]
    run_in: RunIn | None = None


@dataclass(frozen=True, kw_only=True)
class AlleyScenario(Scenario):
    """Thunder Alley cars on a circuit, the steps that they play and the outcome to expect."""

    cars: Annotated[dict[Id, StockCar], "each named for its team: red-1"]
    seats: Annotated[Teams, "clockwise from the First Player; with it, players must take turns"] = ()
    hands: Annotated[dict[TeamId, Cards], "these teams play only cards that they hold"] = field(
        default_factory=dict
    )
    discards: Annotated[
        Cards | None, "the Race cards out of the deck; with it, draws must come from the rest"
    ] = None
    event_deck: Annotated[tuple[EventId, ...] | None, Form("words"), "the events left, in any order"] = None
    set_aside: Annotated[EventId | None, "the first Rain, if it has been drawn"] = None
    lap_completed: Annotated[bool, "a car has completed a lap, although no car's `lap` shows it"] = False
    season: Season | None = None
    pace: Annotated[RivalPace | None, "the rivals'; by default, a fixed figure for the level"] = None
    steps: tuple[AlleyStep, ...] = ()
    expect: AlleyExpect | None = None
