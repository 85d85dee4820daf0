"""Thunder Alley at the ruling desk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, cast

from generator.games.thunder_alley import desk_form
from generator.games.thunder_alley.desk_race import AlleyRaces
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyScenario, AlleyStep, SecondMove, StockCar
from generator.games.thunder_alley.rules.pace import pace_for
from generator.games.thunder_alley.rules.state import State
from generator.model.words import counted, doing, listed
from generator.racing.desk.game_desk import Card, GameDesk
from generator.racing.desk.records import Path, with_value
from generator.racing.model.circuit import PIT_LANE

if TYPE_CHECKING:
    from generator.racing.desk.fields import Field
    from generator.racing.engine.decision import Decision
    from generator.racing.engine.race import RaceEngine
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.engine.trace import Entry
    from generator.racing.model.trace import CarView

_HITS = ("event-wear", "turns-permanent", "event-retires", "forced-stop", "spin")
_NEWS = ("no-car", "no-car-no-flag", "rain", "early-rain", "rain-winner", "last-turn", "team-score", "season")
_STOPS = ("yellow-stop", "green-stop", "variable-green")


class AlleyDesk(GameDesk[ThunderAlley, AlleyScenario, AlleyStep, State]):
    seat_noun = "team"
    stacks = True
    moves_with = "card"

    def __init__(self, game: ThunderAlley) -> None:
        super().__init__(game)
        self.races = AlleyRaces(game)
        self._names = {card.id: card.name for card in game.cards}
        self._events = {event.id: event.name for event in game.events}
        self._wear = {wear.id: wear.name for wear in game.wear}
        self._cars = {team.id: [f"{team.id}-{n + 1}" for n in range(team.cars)] for team in game.seats}

    def car_names(self) -> dict[str, list[str]]:
        return self._cars

    def new_car(self) -> StockCar:
        return StockCar()

    def car_fields(self, position: AlleyScenario, name: str) -> Iterator[Field]:
        return desk_form.car_fields(self.game, position, name)

    def table_fields(self, position: AlleyScenario) -> Iterator[Field]:
        return desk_form.table_fields(self.game, position)

    def mended(self, position: AlleyScenario, edited: Path) -> AlleyScenario:
        return desk_form.mended(self.game, position, edited)

    def resumed(self, position: AlleyScenario, referee: AnyReferee, state: State) -> AlleyScenario:
        return desk_form.resumed(position, referee, state)

    def has_rivals(self) -> bool:
        return self.game.rivals is not None

    def paced(self, position: AlleyScenario) -> AlleyScenario:
        return replace(position, pace=pace_for(self.game, self.game.circuit_of(position), position.level))

    def on_paper(self, opening: AlleyScenario) -> AlleyScenario:
        return replace(opening, hands={}, discards=None)

    def is_deal(self, step: AlleyStep) -> bool:
        return step.draw is not None

    def cards(self) -> dict[str, Card]:
        movements, cards = {movement.id: movement.name for movement in self.game.movements}, {}
        for card in self.game.cards:
            wear = f"{self._wear[card.wear]} wear." if card.wear else "No wear."
            cards[card.id] = card.name, f"{movements[card.movement]} {card.speed}", f"{wear} {card.text}"
        return cards

    def card_effects(self, state: State, decision: Decision) -> str | None:
        car = cast("AlleyStep", decision.choices[0].step).activate if decision.asks == "card" else None
        return "Solo, with no wear and no special." if car and state.at[car][-1] == PIT_LANE else None

    def mover(self, draft: AlleyStep, decision: Decision) -> tuple[str, tuple[str, ...]] | None:
        if decision.asks != "path":
            return None
        # The choices have the steps that nobody needed to be asked about, which the draft lacks.
        step = cast("AlleyStep", decision.choices[-1].step)
        move = step.then or step
        car = step.then.car if step.then else step.activate
        return car or "", move.path if move.bump else move.path[:-1]

    def with_route(self, draft: AlleyStep, car: str, route: tuple[str, ...]) -> AlleyStep:
        if car == draft.activate:
            return replace(draft, path=route)
        return replace(draft, then=replace(draft.then or SecondMove(), car=car, path=route))

    def ends_route(self, draft: AlleyStep) -> bool:
        return (draft.then or draft).bump is not None

    def attempts(
        self, race: RaceEngine[State, AlleyStep], decision: Decision
    ) -> Iterator[tuple[str, AlleyStep]]:
        draft, steps = race.now.draft, [cast("AlleyStep", choice.step) for choice in decision.choices]
        if decision.asks == "activate":
            offered = [step.activate or step.retire for step in steps]
            yield from (
                (f"Activate {car}", AlleyStep(activate=car)) for car in race.state.at if car not in offered
            )
        elif draft and decision.asks in ("pit", "choose"):
            key = decision.asks
            offered = [car for step in steps for car in getattr(step, key)]
            for car in [car for car in race.state.at if car not in offered]:
                yield f"{key.title()} {car}", with_value(draft, (key,), (*getattr(draft, key), car))

    def beginnings(self, step: AlleyStep) -> Iterator[AlleyStep]:
        if step.activate:
            yield AlleyStep(activate=step.activate, card=step.card)
        elif step.end_turn:
            yield AlleyStep(end_turn=step.end_turn)

    def tag(self, car: CarView) -> str:
        return "Lap↓" if "Lap Down" in car.details else ""

    def headline(self, step: AlleyStep, refused: str | None) -> str:
        if refused and step.card and step.path:
            return f"{step.activate}’s route with {self._names[step.card]}"
        if step.activate:
            play = f"plays {self._names[step.card]}" if step.card else "is activated"
            return f"{step.activate} {play}"
        if step.correct:
            return "a correction"
        if step.retire:
            return f"{step.retire} is retired"
        if step.grid is not None or step.draw is not None:
            return "the grid is set" if step.draw is None else "the hands are filled"
        return "the turn ends" + (
            f" with {self._events[step.end_turn]}" if step.end_turn in self._events else ""
        )

    def payments(self, states: Sequence[State]) -> dict[str, list[str]]:
        paid: dict[str, list[str]] = {}
        for before, after in pairwise(states):
            for car in before.wear if before.wear != after.wear else ():
                for verb, old, new in (("clears", after, before), ("takes", before, after)):
                    markers = list(new.wear[car])
                    for marker in old.wear[car]:
                        if marker in markers:
                            markers.remove(marker)
                    if markers:
                        paid.setdefault(car, []).append(f"{verb} {self._markers(markers)}")
        first, last = states[0], states[-1]
        for car, space in last.at.items():
            if space[-1] == PIT_LANE and first.at.get(car) != space:
                paid.setdefault(car, []).insert(0, "is in the pits")
        for car in last.at if first.lap_down != last.lap_down else ():
            if (car in last.lap_down) != (car in first.lap_down):
                verb = "takes a" if car in last.lap_down else "loses its"
                paid.setdefault(car, []).append(f"{verb} Lap Down marker")
        for car in last.led if first.led != last.led else ():
            if gained := last.led[car] - first.led[car]:
                paid.setdefault(car, []).append(f"earns {counted(gained, 'Turn Leader marker')}")
        return paid

    def remarks(
        self, step: AlleyStep, trace: Sequence[Entry], after: State, referee: AnyReferee
    ) -> Iterator[str]:
        if step.end_turn in self._events:
            hit = dict.fromkeys([entry.car for entry in trace if entry.rule in _HITS])
            if hit:
                yield f"{self._events[step.end_turn]} hits {listed(hit)}."
        yield from (entry.text for entry in trace if entry.rule in _NEWS)
        if lapped := [entry.car or "" for entry in trace if entry.rule == "lapped-retire"]:
            yield f"Still lapped as the turn ends, {doing(lapped, 'retires', 'retire')}."
        # A route that looks too short is legal only because of its bump.
        if step.activate and after.teams[step.activate] not in after.rivals:
            yield from (entry.text.partition(" Nothing")[0] for entry in trace if entry.rule == "bump")
        # Stops are made together, once every team has chosen.
        waiting = step.pit and not any(entry.rule in _STOPS for entry in trace)
        if waiting:
            yield f"{listed(step.pit)} will pit, once all stops are chosen."
        elif step.pit:
            yield f"{doing(step.pit, 'pits', 'pit')}."
        if any(entry.rule == "line-up" for entry in trace):
            if any(entry.text.startswith("The restart order") for entry in trace):
                # Lapped cars may have retired since.
                order = [car for car in referee.standings(after) if car in after.at]
                yield f"The flag is yellow. The restart order is {listed(order)}."
            else:
                yield "The flag is yellow. The field restarts once all stops are chosen."

    def _markers(self, markers: list[str]) -> str:
        counts = [f"{markers.count(kind)} {self._wear[kind]}" for kind in dict.fromkeys(markers)]
        return f"{listed(counts)} {'marker' if len(markers) == 1 else 'markers'}"
