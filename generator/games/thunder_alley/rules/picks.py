"""Which cars an event hits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.games.thunder_alley.model.game import Event
from generator.games.thunder_alley.rules.deck import TeamBar
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted, doing, listed
from generator.racing.engine.decision import Choice

# The other picks have rules of the same name.
_RULES = {"adjacent": "collision", "chain": "pileup", "leader": "running-order", "last": "running-order"}


class Picker:
    def __init__(self, table: Table, script: Script, event: Event, bar: TeamBar) -> None:
        self.table, self.script, self.event = table, script, event
        self.bar, self.spaces = bar, table.course.spaces
        self.order = table.order()
        self.rule = _RULES.get(event.who.pick, event.who.pick)

    def cars(self) -> list[str]:
        """The cars hit, in the order that they are hit."""
        return {
            "most-wear": self._most_wear,
            "outermost-lane": self._outermost_lane,
            "behind-a-car": self._behind_a_car,
            "leader": lambda: self._one_of(self.order[:1], "the leader"),
            "last": lambda: self._one_of(self.order[-1:], "the last car in running order"),
            "best-of-each-team": self._best_of_each_team,
            "one-of-each-team": self._one_of_each_team,
            "adjacent": self._adjacent,
            "chain": self._chain,
        }[self.event.who.pick]()

    def _most_wear(self) -> list[str]:
        kinds = self.event.who.wear
        counts = {car: sum(marker in kinds for marker in self.table.wear[car]) for car in self.order}
        most = max(1, *counts.values())
        names = listed([self.table.course.wear[kind].name for kind in kinds])
        cars = [car for car in self.order if counts[car] == most]
        return self._one_of(cars, f"a car with the most {names} wear" + (f" ({most})" if cars else ""))

    def _outermost_lane(self) -> list[str]:
        cars = [car for car in self.table.on_track() if self.spaces[self.table.at[car]].outward is None]
        return self._one_of(cars, "a car in its sector's outermost lane")

    def _behind_a_car(self) -> list[str]:
        table = self.table
        cars = [car for car in table.on_track() if table.cars_on(self.spaces[self.table.at[car]].ahead)]
        return self._one_of(cars, "a car with another directly ahead")

    def _best_of_each_team(self) -> list[str]:
        cars = [self._own(team, self.order)[0] for team in self.table.teams_of(self.order)]
        self.script.qualify(cars, self.rule, "a team's best-placed car", self.order)
        self.table.trace_cars(self.rule, f"Each team's best-placed car is hit: {listed(cars)}", cars)
        return [self._owner_picks([car], self.rule, "") for car in cars]

    def _one_of_each_team(self) -> list[str]:
        lose, course = self.event.what.lose, self.table.course
        able = [
            car for car in self.order if all(self.table.wear[car].count(m) >= lose.count(m) for m in lose)
        ]
        self.script.qualify(able, self.rule, f"a car with {course.markers(lose)} to remove", self.order)
        cars, teams = [], self.table.teams_of(able)
        for team in [seat for seat in self.table.seats or teams if seat in teams]:
            own = self._own(team, able)
            if not self.event.who.optional or team in self.table.rivals:
                cars.append(self._owner_picks(own, self.rule, f"Which of {team}'s cars is hit?"))
            elif car := self.script.pick(own, own, self.rule):
                cars.append(car)
            elif self.script.is_open("choose", team) and not (
                self.script.step.pit or self.script.step.discard
            ):
                prompt = f"{self.event.name}: does {team} pick one of its cars?"
                self.script.offer(team, "choose", prompt, "Pick none", list(self._choices(own).values()))
        if cars:
            self.table.trace_cars(self.rule, f"The owners pick {listed(cars)}", cars)
        return cars

    def _adjacent(self) -> list[str]:
        touching = [car for car in self.table.on_track() if self._next_to(car)]
        if not self._qualify(touching, "a car adjacent to another"):
            return []
        origin = self._break_tie(touching, "is the origin")
        around = self._next_to(origin)
        cars = [origin]
        for team in self.table.teams_of(around):
            own = self._own(team, around)
            if team == self.table.teams[origin]:
                text = f"{doing(own, 'is', 'are')} spared: only one car of a team is hit"
                self.table.trace_cars("collision-pick", text, own)
                continue
            cars.append(self._owner_picks(own, "collision-pick", f"Which of {team}'s cars is hit?"))
            if len(own) > 1:
                self.table.trace_cars(
                    "collision-pick", f"Of {listed(own)}, {team} picks {cars[-1]}", cars[-1:]
                )
        self.table.trace_cars(self.rule, f"The origin is {origin}, and {doing(cars, 'is', 'are')} hit", cars)
        return cars

    def _chain(self) -> list[str]:
        self.script.qualify(self.order, self.rule, "a car in the race", self.order)
        cars: list[str] = []
        behind = self.order
        # A team that is passed over has no car further back either, so it drops out by itself.
        while behind:
            prompt = f"Which of these teams comes {'next' if cars else 'first'} on the Team Bar?"
            team = self.bar.leftmost(self.table.teams_of(behind), prompt)
            car = self._owner_picks(self._own(team, behind)[:1], self.rule, "")
            where = f" behind {cars[-1]}" if cars else ""
            self.table.trace_cars(self.rule, f"{car} is {team}'s best-placed car{where}, and is hit", [car])
            cars.append(car)
            behind = [other for other in behind[behind.index(car) :] if self.table.teams[other] != team]
        hit = self.table.teams_of(cars)
        if spared := [team for team in self.table.teams_of(self.order) if team not in hit]:
            text = f"{doing(spared, 'has', 'have')} no car far enough back, and there is no second pass"
            self.table.tell("pileup-once", text)
        return cars

    def _next_to(self, car: str) -> list[str]:
        space = self.spaces[self.table.at[car]]
        return self.table.cars_on([*space.ahead, space.inward, space.outward, *space.behind])

    def _own(self, team: str, cars: Sequence[str]) -> list[str]:
        return [car for car in cars if self.table.teams[car] == team]

    def _qualify(self, cars: list[str], why: str) -> list[str]:
        self.script.qualify(cars, self.rule, why, self.order)
        if cars:
            self.table.trace_cars(self.rule, f"{self.event.name} looks for {why}: {listed(cars, 'or')}", cars)
        return cars

    def _one_of(self, cars: list[str], why: str) -> list[str]:
        return [self._break_tie(cars, "is hit")] if self._qualify(cars, why) else []

    def _break_tie(self, cars: list[str], fate: str) -> str:
        teams = self.table.teams_of(cars)
        team = self.bar.leftmost(teams, "Which of these teams is leftmost on the Team Bar?")
        own = self._own(team, cars)
        if len(teams) > 1:
            self.script.limit = "event-ties", f"the Team Bar gives the one pick to {team}"
            self.table.trace_cars(
                "team-bar", f"Of {counted(len(teams), 'team')}, {team} is leftmost on the bar", own
            )
        car = self._owner_picks(own, self.rule, f"Which of {team}'s cars {fate}?")
        if len(own) > 1:
            self.table.trace_cars("event-ties", f"Of {listed(own)}, {team} picks {car}", [car])
        return car

    def _owner_picks(self, cars: list[str], rule: str, prompt: str) -> str:
        team = self.table.teams[cars[0]]
        if team in self.table.rivals and len(cars) > 1:
            cars, rule = [min(cars, key=self.order.index)], "rival-picks"
            self.table.trace_cars(rule, f"{team} is a rival, and picks the best placed: {cars[0]}", cars)
        car = self.script.pick(self.table.cars_of(team), cars, rule)
        if car is None and len(cars) > 1:
            return self.script.ask(team, "choose", prompt, self._choices(cars))
        return car or cars[0]

    def _choices(self, cars: Sequence[str]) -> dict[str, Choice]:
        step, at = self.script.step, self.table.at
        return {
            car: Choice(f"Pick {car}", replace(step, choose=(*step.choose, car)), at[car]) for car in cars
        }
