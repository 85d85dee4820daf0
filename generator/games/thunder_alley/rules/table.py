"""A race being changed by one step, and the trace of that step."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from generator.games.thunder_alley.rules.course import Course, on_apron
from generator.games.thunder_alley.rules.state import State
from generator.model.words import ordinal
from generator.racing.engine.trace import Trace

# A car, the space that it goes to, and how many sectors forward that is.
Shift = tuple[str, str, int]


class Table:
    """A working copy of a state, whose fields it shares by name."""

    def __init__(self, course: Course, state: State, *, traced: bool = False) -> None:
        self.course, self.before = course, state
        self.trace = Trace(self.state, on=traced)
        self.teams, self.rivals, self.season = state.teams, state.rivals, state.season
        self.at, self.laps, self.wear = dict(state.at), dict(state.laps), dict(state.wear)
        self.led, self.status, self.places = dict(state.led), dict(state.status), dict(state.places)
        self.hands, self.discards, self.bar_cards = dict(state.hands), state.discards, state.bar_cards
        self.event_deck, self.set_aside, self.flag = state.event_deck, state.set_aside, state.flag
        self.seats, self.activated, self.pitted = state.seats, state.activated, state.pitted
        self.flag_out = state.flag_out
        self.lap_down, self.lap_completed = state.lap_down, state.lap_completed
        self.must_draw, self.needs_grid, self.over = state.must_draw, state.needs_grid, state.over
        rows, offsets, aprons = course.circuit.rows, course.offsets, course.aprons
        self.holders = {space: car for car, space in self.at.items() if space not in aprons}
        # In sectors, from sector 1 of lap 0.
        self.distances = {car: self.laps[car] * rows + offsets[space] for car, space in self.at.items()}
        self._crossings: list[tuple[str, bool]] = []

    def state(self) -> State:
        return State(  # `replace` would take three times as long
            teams=self.teams,
            rivals=self.rivals,
            pace=self.before.pace,
            season=self.season,
            discards_given=self.before.discards_given,
            at=dict(self.at),
            laps=dict(self.laps),
            wear=dict(self.wear),
            led=dict(self.led),
            status=dict(self.status),
            places=dict(self.places),
            hands=dict(self.hands),
            discards=self.discards,
            bar_cards=self.bar_cards,
            event_deck=self.event_deck,
            set_aside=self.set_aside,
            seats=self.seats,
            activated=self.activated,
            lap_down=self.lap_down,
            lap_completed=self.lap_completed,
            pitted=self.pitted,
            flag=self.flag,
            flag_out=self.flag_out,
            must_draw=self.must_draw,
            needs_grid=self.needs_grid,
            over=self.over,
        )

    def tell(self, rule: str, text: str, car: str | None = None, spaces: Sequence[str] = ()) -> None:
        self.trace.tell(rule, text, car, spaces)

    def trace_cars(self, rule: str, text: str, cars: Sequence[str]) -> None:
        """Tell something about these cars, which stay where they are."""
        if self.trace.on:
            spaces = [self.at[car] for car in cars if car in self.at]
            self.tell(rule, text, cars[0] if len(cars) == 1 else None, spaces)

    @property
    def has_finisher(self) -> bool:
        return "finished" in self.status.values()

    def cars_of(self, team: str) -> list[str]:
        return [car for car, owner in self.teams.items() if owner == team]

    def teams_of(self, cars: Sequence[str]) -> list[str]:
        return list(dict.fromkeys([self.teams[car] for car in cars]))

    def places_left(self) -> list[int]:
        taken = self.places.values()
        return [place for place in range(1, len(self.teams) + 1) if place not in taken]

    def to_activate(self) -> list[str]:
        """The cars that may be activated next: with seats, only those of the player whose go it is."""
        teams, activated = self.teams, set(self.activated)
        waiting = [car for car in teams if car not in activated]
        if not self.seats or not waiting:
            return waiting
        able, gone = {teams[car] for car in waiting}, [teams[car] for car in activated]
        due = min([seat for seat in self.seats if seat in able], key=gone.count)
        return [car for car in waiting if teams[car] == due]

    def make_first_player(self, team: str) -> None:
        if self.seats:
            seat = self.seats.index(team)
            self.seats = self.seats[seat:] + self.seats[:seat]

    def order(self) -> list[str]:
        """The running order. The sort is stable, so the bottom of a stack comes first."""
        at, distances, aprons = self.at, self.distances, self.course.aprons
        return sorted(at, key=lambda car: (-distances[car], at[car] in aprons, at[car][-1]))

    def on_track(self) -> list[str]:
        """The running order without the cars on the apron."""
        return [car for car in self.order() if not on_apron(self.at[car])]

    def cars_on(self, spaces: Iterable[str | None]) -> list[str]:
        holders = self.holders
        return [holders[space] for space in spaces if space is not None and space in holders]

    def lift(self, car: str) -> None:
        self.holders.pop(self.at.pop(car), None)
        del self.distances[car]
        self.unmark(car)

    def unmark(self, car: str) -> None:
        self.lap_down = tuple([other for other in self.lap_down if other != car])

    def put(self, car: str, space: str, distance: int) -> None:
        self.at[car], self.distances[car] = space, distance
        self.laps[car] = distance // self.course.circuit.rows
        if space not in self.course.aprons:
            self.holders[space] = car

    def shift(self, shifts: Sequence[Shift]) -> None:
        """Move cars all at once. Tell of the move, and then call `cross_line`."""
        at, holders, distances, laps = self.at, self.holders, self.distances, self.laps
        rows, aprons = self.course.circuit.rows, self.course.aprons
        for car, _, _ in shifts:
            holders.pop(at.pop(car), None)
        for car, space, sectors in shifts:
            at[car] = space
            distances[car] = distance = distances[car] + sectors
            if space not in aprons:
                holders[space] = car
            if distance // rows != laps[car]:
                laps[car] = distance // rows
                self._crossings.append((car, sectors > 0))

    def cross_line(self) -> None:
        """Deal with the cars that the last shift took over the line."""
        crossings, self._crossings = self._crossings, []
        for car, forward in crossings:
            lap = self.laps[car]
            self.lap_completed = self.lap_completed or lap > 1
            if not forward:
                self.trace_cars("back-over-the-line", f"{car} is back behind the line, on lap {lap}", [car])
            elif lap > self.course.circuit.laps:
                self._finish(car)
            elif lap == 1:
                self.trace_cars(
                    "laps", f"{car} crosses the line to start lap 1, and has completed none", [car]
                )
            else:
                self.trace_cars("laps", f"{car} crosses the line and starts lap {lap}", [car])

    def _finish(self, car: str) -> None:
        space, first = self.at[car], not self.has_finisher
        self.lift(car)
        self.status[car], self.places[car] = "finished", self.places_left()[0]
        self.tell("finish", f"{car} crosses the line and finishes {ordinal(self.places[car])}", None, [space])
        if first:
            self.led[car] += 1
            self.tell("winner", f"{car} wins, and takes a Turn Leader marker")

    def retire(self, car: str, rule: str, text: str) -> None:
        space = self.at[car]
        self.trace_cars(rule, text, [car])
        self.lift(car)
        self.status[car], self.places[car] = "retired", self.places_left()[-1]
        place = ordinal(self.places[car])
        self.tell("lowest-position", f"{car} takes the lowest Position left: {place}", None, [space])

    def give(self, car: str, markers: tuple[str, ...], rule: str, text: str) -> None:
        before = len(self.wear[car])
        self.wear[car] += markers
        self.trace_cars(rule, text, [car])
        count = before + len(markers)
        if before < self.course.game.wear_limit <= count and car in self.at:
            text = f"{car} now has {count} markers, but races on until it is next activated"
            self.trace_cars("last-marker-waits", text, [car])
