"""Thunder Alley's referee."""

from __future__ import annotations

from dataclasses import replace

from generator.engine.decision import CHANCE, Choice, Decision, Destination
from generator.engine.referee import IllegalError, UnusableError
from generator.engine.setup import Setup
from generator.engine.trace import Entry
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyExpect, AlleyScenario, AlleyStep
from generator.games.thunder_alley.rules import reach, scoring, views
from generator.games.thunder_alley.rules.activation import plays_no_card
from generator.games.thunder_alley.rules.course import Rulebook
from generator.games.thunder_alley.rules.opening import opening
from generator.games.thunder_alley.rules.position import set_up
from generator.games.thunder_alley.rules.script import MissingChoiceError, Script, with_offer
from generator.games.thunder_alley.rules.state import Race
from generator.games.thunder_alley.rules.steps import Run
from generator.games.thunder_alley.rules.table import Table
from generator.games.thunder_alley.rules.turn_end import NO_EVENT
from generator.model.circuit import Circuit
from generator.model.trace import Board

_MOST_COMPLETIONS = 200


class AlleyReferee:
    """See `generator.engine.referee.Referee`."""

    def __init__(self, game: ThunderAlley, circuit: Circuit, options: tuple[str, ...]) -> None:
        self.book = Rulebook(game, circuit, options)

    def opening(self, setup: Setup) -> AlleyScenario:
        return opening(self.book, setup)

    def start(self, scenario: AlleyScenario) -> Race:
        return set_up(self.book, scenario)

    def play(self, state: Race, step: AlleyStep, *, traced: bool = True) -> tuple[Race, tuple[Entry, ...]]:
        trace: list[Entry] = []
        try:
            return Run(self.book, state, Script(step, draft=False), trace if traced else None).play(), tuple(
                trace
            )
        except MissingChoiceError as missing:
            raise self._refusal_either_way(state, step) or missing from None

    def advance(self, state: Race, step: AlleyStep) -> Race:
        """`play` without the trace."""
        return Run(self.book, state, Script(step, draft=False)).play()

    def decide(self, state: Race, draft: AlleyStep | None, *, traced: bool = True) -> Decision | None:
        if state.over:
            return None
        if draft is None:
            return self._opening(state)
        run = Run(self.book, state, Script(draft, draft=True), [] if traced else None)
        question = run.question()
        if question is None:
            return None
        choices: list[Choice] = []
        for offer in question.offers:
            taken = any(choice.space == offer.space for choice in choices)
            choices.append(Choice(offer.label, with_offer(draft, offer), None if taken else offer.space))
        if question.optional:
            choices.append(Choice("Stay here" if draft.activate else "No more", draft, done=True))
        key = question.offers[0].key
        car = draft.activate or question.offers[0].value
        actor = CHANCE if key in ("draw", "end_turn", "team_bar", "next_bars") else state.teams.get(car, "")
        return Decision(
            question.prompt,
            tuple(choices),
            actor or question.offers[0].slot,
            key.replace("_", "-"),
            key in ("card", "draw", "discard") and bool(state.hands),
            views.board(run.table),
            tuple(run.table.trace or ()),
        )

    def destinations(self, state: Race, draft: AlleyStep) -> tuple[Destination, ...]:
        return reach.destinations(self.book, state, draft)

    def reach(self, state: Race, car: str, using: str | int) -> tuple[Destination, ...]:
        for name, kind, known in ((car, "car", state.teams), (using, "card", self.book.cards)):
            if name not in known:
                raise UnusableError(f"there is no {kind} '{name}'", f"use one of: {', '.join(known)}")
        if plays_no_card(Table(self.book, state), car):
            return ()
        anyones_go = replace(state, activated=(), seats=(), hands={}, must_draw=False)
        return self.destinations(anyones_go, AlleyStep(activate=car, card=str(using)))

    def observe(self, state: Race) -> AlleyExpect:
        return views.observed(Table(self.book, state))

    def board(self, state: Race) -> Board:
        return views.board(Table(self.book, state))

    def seats(self, state: Race) -> tuple[str, ...]:
        return tuple(dict.fromkeys(state.teams.values()))

    def secrets(self, state: Race, draft: AlleyStep | None) -> dict[str, tuple[str, ...]]:
        return dict(state.hands)

    def standings(self, state: Race) -> tuple[str, ...]:
        racing = [*Table(self.book, state).order(), *(state.teams if state.needs_grid else ())]
        places = dict(zip(racing, state.places_left(), strict=False)) | state.places
        return tuple(sorted(places, key=lambda car: places[car]))

    def scores(self, state: Race) -> dict[str, int]:
        return scoring.scores(Table(self.book, state))

    def _opening(self, state: Race) -> Decision:
        if state.needs_grid:
            return Decision(
                "The cars are not on the grid yet.", (Choice("Set the grid", AlleyStep(grid=())),)
            )
        if state.must_draw:
            return Decision("A new turn begins.", (Choice("Fill the hands", AlleyStep(draw={})),))
        choices = [self._car_choice(state, car) for car in state.to_activate()]
        prompt = "Which car is activated next?" if choices else "Every car has been activated."
        if choices and state.seats:
            return Decision(prompt, tuple(choices), state.teams[state.to_activate()[0]], "activate")
        if state.has_finisher or not state.at:
            choices.append(Choice("End the race", AlleyStep(end_turn=NO_EVENT), done=True))
        else:
            choices.append(Choice("End the turn", AlleyStep()))
        return Decision(prompt, tuple(choices))

    def _car_choice(self, state: Race, car: str) -> Choice:
        space = state.at.get(car)
        if plays_no_card(Table(self.book, state), car):
            label = f"{car} (too worn: it retires)" if space else f"{car} (out: a pass)"
            return Choice(label, AlleyStep(activate=car), space, done=True)
        if state.hands.get(state.teams[car]) == ():
            return Choice(f"{car} (no card: it retires)", AlleyStep(retire=car), space, done=True)
        return Choice(car, AlleyStep(activate=car), space)

    def _refusal_either_way(self, state: Race, step: AlleyStep) -> IllegalError | None:
        """A missing choice is beside the point if the step is illegal however it is made."""
        steps, refusal = [step], None
        for _ in range(_MOST_COMPLETIONS):
            if not steps:
                return refusal
            step = steps.pop()
            try:
                self.advance(state, step)
                return None
            except IllegalError as error:
                refusal = refusal or error
            except MissingChoiceError as missing:
                offers = missing.question.offers
                if offers[0].key not in ("through", "choose", "team_bar"):
                    return None
                steps += [with_offer(step, offer) for offer in reversed(offers)]
            except UnusableError:
                return None
        return None


REFEREE = AlleyReferee
