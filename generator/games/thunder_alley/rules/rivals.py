"""A rival's activation, step for step as on the rival card."""

from __future__ import annotations

from dataclasses import replace

from generator.games.thunder_alley.model.game import RaceCard
from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.games.thunder_alley.rules.activation import PLAIN, flip, pit_exit, plays_no_card, sits_out
from generator.games.thunder_alley.rules.course import on_apron
from generator.games.thunder_alley.rules.deck import Deck
from generator.games.thunder_alley.rules.motion import Action, Allowance, Fork
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.notes import Notes
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.racing.engine.decision import CHANCE, Choice
from generator.racing.engine.referee import IllegalError


def next_car(table: Table, team: str) -> str | None:
    """The best-placed car that has yet to be activated. Those that are out of the race pass last."""
    cars = (*table.order(), *table.teams)
    return next((car for car in cars if table.teams[car] == team and car not in table.activated), None)


def activate_rival(table: Table, script: Script, car: str) -> None:
    """In a draft, the move is written into the script's step."""
    team, step = table.teams[car], script.step
    due = next_car(table, team)
    flip(table, car)
    if car != due and due in table.at:
        raise IllegalError("rival-car", f"{team} is a rival, so it activates its best-placed car: {due}", car)
    if (reason := plays_no_card(table, car)) and (step.card or step.path or step.bump):
        raise IllegalError(reason[0], f"{reason[1]}: it turns up no card and makes no move", car)
    if step.jump or step.then or step.shove:
        raise IllegalError("rival-card", f"{car} is a rival's, and ignores the card's special", car)
    if sits_out(table, car):
        return
    table.trace_cars("rival-car", f"{team} is a rival, and {car} is its best-placed car yet to go", [car])
    card, racing = _turn_up(table, script, car), not on_apron(table.at[car])
    rival = Rival(car)
    Move(table, rival, car, _allowance(table, car, card) if racing else pit_exit(table, car, card)).drive()
    if racing and card.wear:
        _take_wear(table, car, card.wear)
    driven = rival.notes.added_to(replace(step, card=card.id, path=(), through=()))
    _compare(step, driven, rival.notes)
    if script.draft and (step.path, step.bump) != (driven.path, driven.bump):
        script.step = driven


def _turn_up(table: Table, script: Script, car: str) -> RaceCard:
    deck, cards, step = Deck(table), table.course.cards, script.step
    card = step.card
    if card is None:
        odds = deck.odds()
        choices = {
            each: Choice(cards[each].name, replace(step, card=each), weight=odds[each]) for each in odds
        }
        card = script.ask(CHANCE, "card", f"Which card is turned up for {car}?", choices)
    deck.turn_up(card)
    return cards[card]


def _allowance(table: Table, car: str, card: RaceCard) -> Allowance:
    course, pace, where = table.course, table.before.pace.mp, "At this race's pace"
    run_in, last_lap = table.before.pace.run_in, table.laps[car] == table.course.circuit.laps
    if run_in and last_lap and course.spaces[table.at[car]].row >= run_in.sector:
        pace, where = run_in.mp, f"On the run-in, from sector {run_in.sector} of the last lap,"
    mp = max(card.speed + pace, 0)
    text = f"{car} turns up {card.name}: {course.movement(card.movement)}, speed {card.speed}"
    table.trace_cars(
        "rival-card", text + ("" if card.special == PLAIN else ". It ignores the special"), [car]
    )
    change = f"{'add' if pace > 0 else 'lose'} {abs(pace)} MP" if pace else "drive at the card's speed"
    table.trace_cars("rival-levels", f"{where} rivals {change}, so {car} has {mp} MP", [car])
    if course.penalty(len(table.wear[car])):
        table.trace_cars("rival-wear", f"{car} is worn, but wear does not slow a rival", [car])
    return Allowance(mp, card.movement, PLAIN, "rival-card", text)


def _take_wear(table: Table, car: str, marker: str) -> None:
    wear = table.course.wear[marker]
    if wear.kind == "temporary":
        table.give(car, (marker,), "rival-wear", f"{car} takes the card's {wear.name} marker")
    else:
        table.trace_cars(
            "rival-wear", f"The card's {wear.name} marker is permanent, so a rival is spared it", [car]
        )


def _compare(written: AlleyStep, driven: AlleyStep, notes: Notes) -> None:
    """Any part of a rival's move may be left out, but what is written must be what it does."""
    if written.path not in ((), driven.path) or written.bump not in (None, driven.bump):
        bump = f", and bumps at {driven.bump}" if driven.bump else ""
        text = f"{notes.car} is a rival's, so it goes by {' '.join(driven.path) or 'no step'}{bump}"
        raise IllegalError("rival-steps", text, notes.car)
    taken = [branch for _, branch in notes.branches]
    for space in written.through:
        if space not in taken:
            raise IllegalError("rival-forks", f"In a rival's move no fork leads to {space}", None, (space,))


class Rival:
    """The steering of the rival card."""

    def __init__(self, car: str) -> None:
        self.notes = Notes(car)
        self._told = ""

    def action(self, move: Move) -> Action | None:
        actions = move.actions()
        if not actions:
            return None
        action, why = self._first_that_applies(move, actions)
        if why != self._told:
            self._told = why
            move.table.trace_cars("rival-steps", why, [move.car])
        if action.way == "ahead" and len([each for each in actions if each.way == "ahead"]) > 1:
            _tell_fork(move.table, move.here.name, action.space)
        self.notes.add(action)
        return action

    def branch(self, move: Move, fork: Fork) -> str | None:
        holders = move.table.holders
        if fork.kind != "rear":
            branch = next((space for space in fork.branches if space not in holders), fork.branches[0])
            _tell_fork(move.table, fork.space, branch)
        elif move.mp:
            branch = next(space for space in fork.branches if space in holders)
            text = f"Behind {fork.space} a rival's line takes the innermost branch that holds a car: {branch}"
            move.table.tell("rival-forks", text, None, [fork.space, branch])
        else:
            return None
        self.notes.branches.append((fork, branch))
        return branch

    def _first_that_applies(self, move: Move, actions: list[Action]) -> tuple[Action, str]:
        car, holders, spaces = move.car, move.table.holders, move.table.course.spaces
        if on_apron(move.here.name):
            return actions[0], f"{car} is on the apron, so it steps out onto the track"
        ahead = sorted(
            [each for each in actions if each.way == "ahead"], key=lambda each: each.space in holders
        )
        if ahead[0].manner == "drive":
            return ahead[0], f"Nothing blocks {car}, so it goes forward"
        blocked = f"{holders[ahead[0].space]} blocks {car}"
        for action in actions:
            if action.manner == "drive" and any(space not in holders for space in spaces[action.space].ahead):
                return action, f"{blocked}, which pulls out to {action.space}, where the way ahead is clear"
        does = "shoves" if ahead[0].manner == "shove" else "cannot pay to shove, and bumps"
        return ahead[0], f"{blocked}, which has no clear lane beside it, so it {does}"


def _tell_fork(table: Table, fork: str, branch: str) -> None:
    which = "the inside branch, as none is empty" if branch in table.holders else "the innermost empty branch"
    table.tell(
        "rival-forks",
        f"In a rival's move, the fork on {fork} is left by {which}: {branch}",
        None,
        [fork, branch],
    )
