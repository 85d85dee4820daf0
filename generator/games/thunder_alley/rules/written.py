"""The driver that follows a written activation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.games.thunder_alley.model.scenario import AlleyStep, SecondMove
from generator.games.thunder_alley.rules.activation import activate, plays_no_card
from generator.games.thunder_alley.rules.course import on_apron
from generator.games.thunder_alley.rules.motion import Action, Fork
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.games.thunder_alley.rules.written_move import WrittenMove
from generator.model.words import listed
from generator.racing.engine.decision import Choice
from generator.racing.engine.referee import IllegalError


class WrittenActivation:
    def __init__(self, table: Table, script: Script) -> None:
        self.table, self.script, self.step = table, script, script.step
        self.written = WrittenMove(script, self.step, self.step.shove)
        self._jump, self._then = self.step.jump, self.step.then

    def play(self, car: str) -> None:
        step, table = self.step, self.table
        leaves_pits = car in table.at and on_apron(table.at[car])
        reason = plays_no_card(table, car)
        activate(table, car, self)
        if reason and (step.card or step.path or step.bump):
            raise IllegalError(reason[0], f"{reason[1]}: it plays no card and makes no move", car)
        self.written.close()
        for key, rule, unused in (("jump", "jump", self._jump), ("then", "second-move", self._then)):
            if unused:
                why = (
                    "A pit exit ignores the card's special" if leaves_pits else f"No card lets {car} do that"
                )
                text = f"{why}, so '{key}' is never used"
                raise self.script.out_of_place("pit-exit" if leaves_pits else rule, text, "remove it")

    def card(self, car: str, cards: Sequence[str]) -> str:
        if self.step.card:
            return self.step.card
        kinds = list(dict.fromkeys(cards))
        if not kinds:
            raise IllegalError("activation", f"{car}'s owner holds no card, and can only retire it", car)
        if len(kinds) == 1 and not self.script.draft:
            return kinds[0]
        team = self.table.teams[car]
        choices = {card: Choice(self._card_label(car, card), replace(self.step, card=card)) for card in kinds}
        if self.script.draft:
            choices[""] = Choice(f"No card: retire {car}", AlleyStep(retire=car), done=True)
        prompt = f"Which card does {car} play?"
        return self.script.ask(team, "card", prompt, choices, secret=team in self.table.hands)

    def action(self, move: Move) -> Action | None:
        return self.written.action(move)

    def branch(self, move: Move, fork: Fork) -> str | None:
        return self.written.branch(move, fork)

    def jump(self, car: str, spaces: Sequence[str], limit: str) -> str | None:
        space, self._jump = self._jump, None
        script, team = self.script, self.table.teams[car]
        if space is not None and space not in spaces:
            raise IllegalError("jump", f"{car} cannot jump to {space}: {limit}", car)
        if space is None and script.is_open("jump", team) and not self._then:
            choices = [Choice(f"Jump to {to}", replace(script.step, jump=to), to) for to in spaces]
            script.offer(team, "jump", f"{car} may jump ahead.", "Stay here", choices)
        return space

    def second_car(self, cars: Sequence[str]) -> str | None:
        then, self._then = self._then, None
        self.written.close()
        if then is None and not cars:
            return None
        if then is None and self.step.illegal:
            raise IllegalError("second-move", f"The card makes {listed(cars, 'or')} move as well")
        if then is None or (then.car is None and len(cars) > 1):
            then = self._ask_second_car(cars, then or SecondMove())
        car = then.car or next(iter(cars), None)
        if car not in cars:
            why = "it takes a team-mate on the track, not on the apron"
            text = f"{car} cannot make the second move: {why}" if car else f"There is no second move: {why}"
            raise IllegalError("second-car", text, car)
        self.written = WrittenMove(self.script, then, ())
        return car

    def _ask_second_car(self, cars: Sequence[str], then: SecondMove) -> SecondMove:
        table, step = self.table, self.script.step
        choices = {
            car: Choice(car, replace(step, then=replace(then, car=car)), table.at[car]) for car in cars
        }
        prompt = "Which team-mate makes the second move?"
        return replace(then, car=self.script.ask(table.teams[cars[0]], "then", prompt, choices))

    def _card_label(self, car: str, card_id: str) -> str:
        course, table = self.table.course, self.table
        card = course.cards[card_id]
        if on_apron(table.at[car]):
            return f"{card.name}: pit exit, {card.pit_exit} MP"
        return f"{card.name}: {course.movement(card.movement)}, {course.mp(card, len(table.wear[car]))} MP"
