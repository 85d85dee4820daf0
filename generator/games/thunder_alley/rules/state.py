"""A race at one moment."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from generator.games.thunder_alley.model.game import Flag
from generator.games.thunder_alley.model.scenario import RivalPace, Season
from generator.racing.engine import trace
from generator.racing.model.scenario import Status


@dataclass(frozen=True, kw_only=True)
class State(trace.State):
    """Everything on the table. A step is played on a `Table`, which leaves a new state."""

    teams: Mapping[str, str]  # every car of the field, and its team
    at: Mapping[str, str]  # the cars on the circuit, in order of arrival, which is the order of a stack
    laps: Mapping[str, int]
    wear: Mapping[str, tuple[str, ...]]
    led: Mapping[str, int]
    status: Mapping[str, Status]
    places: Mapping[str, int]
    hands: Mapping[str, tuple[str, ...]]
    discards: tuple[str, ...] = ()  # the Race deck is every card that is neither here nor in a hand
    bar_cards: tuple[int, ...] = ()  # the numbers of the discards that were turned up for a Team Bar
    discards_given: bool = False  # if not, the real deck may have run out sooner than this one
    event_deck: tuple[str, ...] | None = None  # None: any event may be drawn
    set_aside: str | None = None  # the first Rain
    seats: tuple[str, ...] = ()  # clockwise from the First Player; empty if turns are not enforced
    activated: tuple[str, ...] = ()
    lap_down: tuple[str, ...] = ()  # the cars with that marker
    lap_completed: bool = False  # by any car, whatever has become of it
    pitted: tuple[str, ...] = ()  # at the end of the last turn
    flag: Flag = "green"
    flag_out: bool = False  # the field has yet to restart from that flag
    must_draw: bool = False  # the hands have yet to be filled this turn
    needs_grid: bool = False
    season: Season | None = None
    rivals: tuple[str, ...] = ()  # the teams that the rival rules drive
    pace: RivalPace
    over: bool = False
