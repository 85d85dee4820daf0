"""Thunder Alley on the desk's race screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyCorrection, AlleyStep, CarCorrection
from generator.games.thunder_alley.rules.state import State
from generator.games.thunder_alley.rules.turn_end import NO_EVENT
from generator.model.words import listed, ordinal
from generator.racing.desk.fields import Field, Json, Tally
from generator.racing.desk.race_desk import Picture, RaceDesk

if TYPE_CHECKING:
    from generator.racing.engine.decision import Decision
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.engine.trace import Entry
    from generator.racing.model.trace import CarView

_REASONS = ("rival-levels", "rival-steps", "pit-exit")
# Of those that first happen together, the earliest here is told and the rest wait.
_LESSONS = {
    "aim": "Every car scores for its place, and the team with the most points wins. So bring all of your "
    "cars home near the front. On your go, pick a car, play a card, and tap where the car ends.",
    "asks activate": "Each of your cars gets one go a turn. Pick one. A tick marks those that have gone.",
    "asks card": "The big number is the car’s movement points (MP). The picture under it says which cars "
    "come along, and the round one is the wear that the car takes.",
    "asks path": "Tap a green space to end there. Each step forward or sideways costs 1 MP, "
    "and all must be spent.",
    "asks through": "The road forks here. You pick the branch for every car that you move.",
    "asks pit": "A stop clears a car’s round wear markers. Under green it costs ground, so stop only a car "
    "that its wear is slowing. Under yellow it is cheap.",
    "asks discard": "Throw away any cards that you do not want. Your hand is filled up for the next turn.",
    "asks choose": "The Event could hit more than one of your cars, so you pick.",
    "finish": "A car has finished, so this turn is the last. The others are placed where they end it.",
    "line-up": "A yellow flag closes the field up behind the leader, and every gap is lost.",
    "turn-leader": "Every car has had its go, so the turn ends. The leader earns a bonus, "
    "and an Event is drawn.",
    "draft": "Draft: the whole nose-to-tail line moves together, whoever owns the cars. Ride along free!",
    "pursuit": "Pursuit: the car pushes the line ahead of it along, and leaves those behind.",
    "lead": "Lead: the line behind the car follows it, through any change of lane.",
    "solo": "Solo: the car moves alone, and changes lane as it likes.",
    "forward-shove": "A shove: a car may push the one in its way, for extra MP.",
    "sideways-shove": "A sideways shove pushes a car over a lane, for extra MP.",
    "card-wear": "The figure on a car counts its wear markers. It turns red once they slow the car.",
    "penalty": "That car has so much wear that every card gives it fewer MP. A pit stop would help.",
    "pit-exit": "A car on the apron moves by the card’s pit exit speed, and takes no wear.",
    "bump": "A bump: MP that cannot pay for a shove are spent, and nothing moves.",
}


class AlleyRaces(RaceDesk[ThunderAlley, AlleyStep, State]):
    turn_key = "end_turn"
    row_noun = "sector"
    news_rules = ("rival-pits",)
    pictured = ("card", "event", "wear")

    def __init__(self, game: ThunderAlley) -> None:
        super().__init__(game)
        self._wear = {wear.id: wear.name for wear in game.wear}

    def learning_race(self) -> Json:
        cars = min(3, *[team.cars for team in self.game.seats])
        shortest = min(self.game.circuits.values(), key=lambda circuit: circuit.rows)
        return {"circuit": shortest.id, "laps": 1, "rivals": 2, "cars": cars}

    def lessons(self) -> dict[str, str]:
        return _LESSONS

    def cars_per_team(self) -> dict[int, int]:
        return self.game.cars_per_team

    def wear_pictures(self) -> dict[str, Picture]:
        return {wear.name: ("wear", wear.id) for wear in self.game.wear}

    def sight(self) -> int:
        return max([card.speed for card in self.game.cards])

    def rivals(self, state: State) -> tuple[str, ...]:
        return state.rivals

    def in_hand(self, draft: AlleyStep | None, decision: Decision) -> str | None:
        # The choices name a car that nobody needed to be asked for, which the draft lacks.
        named = decision.asks in ("card", "rival", "path")
        step = cast("AlleyStep", decision.choices[0].step) if named else draft
        if step is None:
            return None
        return (step.then.car if step.then else None) or step.activate

    def is_idle(self, state: State, decision: Decision) -> bool:
        if decision.asks == "grid":  # a team's cars are alike, unless their drivers have a season's points
            return state.season is None
        out = all(state.teams[car] != decision.actor for car in state.at)
        return out and decision.asks in ("discard", "event-discard")

    def rival_route(self, decision: Decision) -> tuple[str, ...]:
        return cast("AlleyStep", decision.choices[0].step).path

    def rival_reasons(self, decision: Decision) -> list[str]:
        return list(dict.fromkeys([entry.text for entry in decision.trace if entry.rule in _REASONS]))

    def wear(self, car: CarView) -> tuple[int, bool, list[tuple[str, int]]] | None:
        if not car.wear:
            return None
        count, penalties = len(car.wear), self.game.penalties
        kinds = [(self._wear[kind], car.wear.count(kind)) for kind in dict.fromkeys(car.wear)]
        return count, penalties[min(count, len(penalties) - 1)] > 0, kinds

    def card(self, step: AlleyStep) -> Picture | None:
        if step.end_turn and step.end_turn != NO_EVENT:
            return "event", step.end_turn
        return ("card", step.card) if step.card else None

    def winner(self, referee: AnyReferee, state: State, flag: Sequence[Entry]) -> tuple[str, str]:
        scores, order = referee.scores(state), referee.standings(state)
        most = max([scores[team] for team in state.teams.values()])
        best = [car for car in order if scores[state.teams[car]] == most]
        level = list(dict.fromkeys([state.teams[car] for car in best]))
        tie = (
            f"{listed(level)} are level on {most} points, so the best-placed car decides: "
            f"{best[0]}, {ordinal(state.places[best[0]])}."
        )
        return level[0], tie if len(level) > 1 else ""

    def correction(self, car: str | None) -> AlleyStep:
        return AlleyStep(correct=AlleyCorrection(cars={car: CarCorrection()} if car else {}))

    def correction_fields(self, state: State, car: str | None) -> Iterator[Field]:
        if car:
            kinds = {wear.name: wear.id for wear in self.game.wear}
            most = {wear.id: wear.copies for wear in self.game.wear}
            yield Tally("Wear", ("correct", "cars", car, "wear"), kinds, state.wear[car], most)

    def redrafts(self, draft: AlleyStep, state: State) -> Iterator[AlleyStep | None]:
        if draft.activate is None:
            return  # an Event has had its effect, even if that was none
        team = state.teams[draft.activate]
        if team not in state.rivals:
            yield draft
            yield AlleyStep(activate=draft.activate, card=draft.card)
        elif draft.card not in state.discards or draft.path:
            # A rival keeps its card, though another of its cars may now be the one to go.
            cars = [car for car in state.at if state.teams[car] == team]
            yield from [AlleyStep(activate=car, card=draft.card) for car in cars]
        yield None

    def public(self, draft: AlleyStep) -> AlleyStep:
        return replace(draft, event_draw={}, event_discard={}, discard={})
