"""The state of a race."""

from __future__ import annotations

from dataclasses import dataclass, replace

from generator.engine.trace import State
from generator.games.thunder_alley.model.game import Flag
from generator.games.thunder_alley.model.scenario import Season
from generator.model.scenario import Status


@dataclass(kw_only=True)
class Race(State):
    """Everything on the table. The referee works on a copy, so one that it has handed out never changes."""

    teams: dict[str, str]  # every car of the field, and its team
    at: dict[str, str]  # the cars on the circuit, in order of arrival, which is the order of a stack
    holders: dict[str, str]  # the car on each occupied track space
    laps: dict[str, int]
    wear: dict[str, tuple[str, ...]]
    led: dict[str, int]
    status: dict[str, Status]
    places: dict[str, int]
    activated: tuple[str, ...] = ()
    flag: Flag = "green"
    set_aside: str | None = None  # the first Rain
    event_deck: tuple[str, ...] | None = None  # None: any event may be drawn
    seats: tuple[str, ...] = ()  # clockwise from the First Player; empty if turns are not enforced
    next_seat: int = 0
    hands: dict[str, tuple[str, ...]]
    must_draw: bool = False  # the hands have yet to be filled this turn
    needs_grid: bool = False
    season: Season | None = None
    over: bool = False

    def copy(self) -> Race:
        return replace(
            self,
            at=dict(self.at),
            holders=dict(self.holders),
            laps=dict(self.laps),
            wear=dict(self.wear),
            led=dict(self.led),
            status=dict(self.status),
            places=dict(self.places),
            hands=dict(self.hands),
        )

    @property
    def has_finisher(self) -> bool:
        return "finished" in self.status.values()

    def cars_of(self, team: str) -> list[str]:
        return [car for car, owner in self.teams.items() if owner == team]

    def teams_of(self, cars: list[str]) -> list[str]:
        return list(dict.fromkeys(self.teams[car] for car in cars))

    def places_left(self) -> list[int]:
        taken = self.places.values()
        return [place for place in range(1, len(self.teams) + 1) if place not in taken]

    def to_activate(self) -> list[str]:
        """The cars that may be activated next: with seats, only those of the player whose go it is."""
        waiting = [car for car in self.teams if car not in self.activated]
        for team in self.seats[self.next_seat :] + self.seats[: self.next_seat]:
            if own := [car for car in waiting if self.teams[car] == team]:
                return own
        return waiting

    def make_first_player(self, team: str) -> None:
        if self.seats:
            seat = self.seats.index(team)
            self.seats, self.next_seat = self.seats[seat:] + self.seats[:seat], 0
