"""Builds a step a choice at a time, by playing a draft of it as far as it goes."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.games.thunder_alley.rules import views
from generator.games.thunder_alley.rules.activation import plays_no_card
from generator.games.thunder_alley.rules.course import Course
from generator.games.thunder_alley.rules.rivals import next_car
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.state import State
from generator.games.thunder_alley.rules.steps import play_step
from generator.games.thunder_alley.rules.table import Table
from generator.games.thunder_alley.rules.turn_end import NO_EVENT
from generator.racing.engine.decision import Choice, Decision
from generator.racing.engine.referee import IllegalError, MissingChoiceError, UnusableError

_MOST_COMPLETIONS = 200


def drafted(state: State, draft: AlleyStep) -> Script:
    """In a race, a question with one answer is not put. In a dispute it is, since another may be tried."""
    return Script(draft, draft=True, prompt_all=not state.seats)


def first_decision(course: Course, state: State, *, traced: bool) -> Decision:
    if state.needs_grid or state.must_draw:
        draft = AlleyStep(grid=()) if state.needs_grid else AlleyStep(draw={})
    else:
        decision = _whose_go(Table(course, state))
        if len(decision.choices) > 1 or not state.seats:
            return decision
        draft = cast("AlleyStep", decision.choices[0].step)
    return next_decision(course, state, draft, traced=traced) or _forced(draft)


def next_decision(course: Course, state: State, draft: AlleyStep, *, traced: bool) -> Decision | None:
    dealing = draft.draw is not None  # asked once a card, and it moves nothing
    table, script = Table(course, state, traced=traced and not dealing), drafted(state, draft)
    try:
        play_step(table, script)
    except MissingChoiceError as missing:
        decision = missing.decision
    else:
        if script.step is draft:
            return None
        rival = draft.activate and state.teams[draft.activate] in state.rivals
        return _rival_move(table, script.step) if rival else _forced(script.step)
    if dealing:
        return decision
    if decision.asks == "through":
        decision = _with_legal_branches(course, state, decision)
    return replace(decision, board=views.board(table), trace=tuple(table.trace.entries))


def refusal_either_way(course: Course, state: State, step: AlleyStep, *, draft: bool) -> IllegalError | None:
    """Why a step is illegal however its missing branches, picks and Team Bars are filled in, if it is."""
    steps, refusal = [step], None
    for _ in range(_MOST_COMPLETIONS):
        if not steps:
            return refusal
        try:
            play_step(Table(course, state), Script(steps.pop(), draft=draft))
            return None
        except IllegalError as error:
            refusal = refusal or error
        except MissingChoiceError as missing:
            if missing.decision.asks not in ("through", "choose", "team-bar"):
                return None
            steps += [cast("AlleyStep", choice.step) for choice in reversed(missing.decision.choices)]
        except UnusableError:
            return None
    return None


def _with_legal_branches(course: Course, state: State, decision: Decision) -> Decision:
    """The rest of a written path may rule a branch out."""
    choices = decision.choices
    refusals = [refusal_either_way(course, state, cast("AlleyStep", c.step), draft=True) for c in choices]
    legal = tuple([choice for choice, refusal in zip(choices, refusals, strict=True) if refusal is None])
    if refusals[0] and not legal:
        raise refusals[0]
    return replace(decision, choices=legal, forced=len(legal) == 1)


def _rival_move(table: Table, step: AlleyStep) -> Decision:
    """It has one choice, which is put so that the move can be read, and made on a real board."""
    car, card = str(step.activate), table.course.cards[str(step.card)]
    space = table.at.get(car)
    ending = "crosses the finish line" if space is None else f"goes to {space}" if step.path else "stays put"
    choice = Choice(f"{car} {ending}", step, space, done=True)
    prompt = f"{car} turns up {card.name}, and {ending}."
    return Decision(prompt, (choice,), table.teams[car], "rival", trace=tuple(table.trace.entries))


def _forced(step: AlleyStep) -> Decision:
    return Decision("Nobody has a choice to make.", (Choice("Go on", step, done=True),), forced=True)


def _whose_go(table: Table) -> Decision:
    """With seats, the turn ends only once every car has been activated."""
    due = [next_car(table, team) for team in table.rivals]
    cars = [car for car in table.to_activate() if table.teams[car] not in table.rivals or car in due]
    if table.seats and cars:
        team, passes = table.teams[cars[0]], [car for car in cars if car not in table.at]
        choices = [_car_choice(table, car) for car in cars if car not in passes[1:]]
        return Decision(f"Which car does {team} activate?", tuple(choices), team, "activate")
    choices = [_car_choice(table, car) for car in cars]
    if table.has_finisher or not table.at:
        choices.append(Choice("End the race", AlleyStep(end_turn=NO_EVENT), done=True))
    else:
        choices.append(Choice("End the turn", AlleyStep()))
        if not table.seats and table.event_deck is None:
            choices.append(Choice("Skip the Event, and make pit stops", AlleyStep(end_turn=NO_EVENT)))
    prompt = "Which car is activated next?" if cars else "Every car has been activated."
    return Decision(prompt, tuple(choices), asks="activate")


def _car_choice(table: Table, car: str) -> Choice:
    space = table.at.get(car)
    if plays_no_card(table, car):
        label = f"{car} (too worn: it retires)" if space else f"{car} (out of the race: pass)"
        return Choice(label, AlleyStep(activate=car), space, done=True)
    if table.hands.get(table.teams[car]) == ():
        return Choice(f"{car} (no card: it retires)", AlleyStep(retire=car), space, done=True)
    return Choice(car, AlleyStep(activate=car), space)
