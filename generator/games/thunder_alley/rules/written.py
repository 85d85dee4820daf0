"""The driver that follows a written activation."""

from __future__ import annotations

from collections.abc import Sequence

from generator.engine.referee import IllegalError, UnusableError
from generator.games.thunder_alley.model.scenario import AlleyStep, SecondMove
from generator.games.thunder_alley.rules.activation import activate, plays_no_card
from generator.games.thunder_alley.rules.course import on_apron
from generator.games.thunder_alley.rules.driver import Action, Fork
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.refusals import bump_at, step_to, stopping_short
from generator.games.thunder_alley.rules.script import MissingChoiceError, Offer, Question, Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import listed


class WrittenMove:
    """The path, bump and branches of one car's move."""

    def __init__(self, script: Script, written: AlleyStep | SecondMove, shoves: Sequence[str]) -> None:
        self.script = script
        self.path, self.bump, self.shoves = list(written.path), written.bump, list(shoves)
        self.heading = dict(zip(written.path, written.path[1:], strict=False))
        self.through = dict(enumerate(written.through))  # the entries not yet used
        self.count = len(written.through)
        self.named: dict[str, int] = {}  # forks of the line's front, and the entry that named the branch
        self.passed_up: list[str] = []  # branches that the path has ruled out

    def action(self, move: Move) -> Action | None:
        if self.path:
            space = self.path.pop(0)
            shove = space in self.shoves
            action = step_to(move, space, shove=shove, last=not self.path)
            if shove and move.special.swap and action.manner == "shove":
                self.shoves.remove(space)
            return action
        if self.bump:
            space, self.bump = self.bump, None
            return bump_at(move, space)
        if not move.may_stop():
            if not self.script.draft:
                raise stopping_short(move)
            raise MissingChoiceError(
                Question(f"{move.car} has {move.mp} MP left. Where next?", self._steps(move))
            )
        if self.script.draft:
            self.script.offer(
                f"{move.car} has no MP left, but may step sideways for free.", self._steps(move)
            )
        return None

    def branch(self, move: Move, fork: Fork) -> str | None:
        if fork.kind == "front" and (settled := self._settled(move, fork)):
            return settled
        row = fork.branches[0][:-1]
        # The front and the rear of a line are picked in the same step, so either may be written first.
        unused = list(self.through) if fork.kind == "rear" else list(self.through)[:1]
        index = next((index for index in unused if self.through[index][:-1] == row), None)
        if index is not None:
            space = self.through.pop(index)
            if space not in fork.branches:
                text = f"At {fork.space} the branch is {listed(fork.branches, 'or')}, not {space}"
                raise IllegalError(fork.rule, text, None, (fork.space, *fork.branches))
            if fork.kind == "front":
                self.named[fork.space] = index
            return space
        if len(fork.branches) == 1:
            return fork.branches[0]
        may_go_on = move.mp or self.path or (self.script.draft and move.special.free_sideways)
        if fork.kind == "rear" and not may_go_on:
            return None
        raise MissingChoiceError(_fork_question(move, fork, min(self.through, default=self.count)))

    def close(self) -> None:
        for space in self.through.values():
            if space in self.passed_up:
                text = (
                    f"The path takes the other branch, and the whole line with it, so no car goes to {space}"
                )
                raise self.script.out_of_place("forks", text, "remove it from 'through'")
            text = f"the choice of {space} is never used: no branch is left to pick there"
            raise UnusableError(text, "remove it from 'through'")
        for space in self.shoves:
            text = f"There is no choice between swapping and shoving at {space}"
            raise self.script.out_of_place("swap", text, "remove it from 'shove'")

    def _settled(self, move: Move, fork: Fork) -> str | None:
        """The branch that the active car's own path takes at this fork, later on."""
        space = self.heading.get(fork.space)
        if space not in fork.branches:
            return None
        self.passed_up += [other for other in move.table.book.spaces[fork.space].ahead if other != space]
        return space

    def _steps(self, move: Move) -> list[Offer]:
        offers = []
        for action in move.actions():
            key = "bump" if action.manner == "bump" else "path"
            if move.could_swap_instead(action):
                key = "shove"
            slot = self.named.get(move.here.name)
            offers.append(Offer(key, action.space, _label(move, action), action.space, slot))
        return offers


class WrittenActivation:
    def __init__(self, table: Table, script: Script) -> None:
        self.table, self.script, self.step = table, script, script.step
        self.written = WrittenMove(script, self.step, self.step.shove)
        self.move: Move | None = None  # the latest to be driven
        self._jump, self._then = self.step.jump, self.step.then

    def play(self, car: str) -> None:
        step, table = self.step, self.table
        leaves_pits = car in table.race.at and on_apron(table.race.at[car])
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
        offers = [Offer("card", card, self._card_label(car, card)) for card in kinds]
        offers.append(Offer("retire", car, f"No card: retire {car}"))
        raise MissingChoiceError(Question(f"Which card does {car} play?", offers))

    def action(self, move: Move) -> Action | None:
        self.move = move
        return self.written.action(move)

    def branch(self, move: Move, fork: Fork) -> str | None:
        self.move = move
        return self.written.branch(move, fork)

    def jump(self, car: str, spaces: Sequence[str], limit: str) -> str | None:
        space, self._jump = self._jump, None
        if space is None:
            offers = [Offer("jump", space, f"Jump to {space}", space) for space in spaces]
            self.script.offer(f"{car} may jump ahead.", offers)
        elif space in spaces:
            self.script.move_on()
        else:
            raise IllegalError("jump", f"{car} cannot jump to {space}: {limit}", car)
        return space

    def second_car(self, cars: Sequence[str]) -> str | None:
        then, self._then = self._then, None
        self.written.close()
        if then is None and not cars:
            return None
        if then is None and self.step.illegal:
            raise IllegalError("second-move", f"The card makes {listed(cars, 'or')} move as well")
        if then is None or (then.car is None and len(cars) > 1):
            offers = [Offer("then", car, car, self.table.race.at[car]) for car in cars]
            raise MissingChoiceError(Question("Which team-mate makes the second move?", offers))
        car = then.car or next(iter(cars), None)
        if car not in cars:
            why = "it takes a team-mate on the track, not on the apron"
            text = f"{car} cannot make the second move: {why}" if car else f"There is no second move: {why}"
            raise IllegalError("second-car", text, car)
        self.script.move_on()
        self.written = WrittenMove(self.script, then, ())
        return car

    def _card_label(self, car: str, card_id: str) -> str:
        book, race = self.table.book, self.table.race
        card = book.cards[card_id]
        if on_apron(race.at[car]):
            return f"{card.name}: pit exit, {card.pit_exit} MP"
        return f"{card.name}: {book.movement(card.movement)}, {book.mp(card, len(race.wear[car]))} MP"


def _label(move: Move, action: Action) -> str:
    other = move.table.race.holders.get(action.space)
    way = {"ahead": "Forward", "inward": "Inward", "outward": "Outward", "diagonal": "Diagonally"}[action.way]
    what = {
        "drive": f"{way} to",
        "shove": f"Shove {other} from",
        "swap": f"Swap with {other} at",
        "bump": f"Bump {other} at",
    }[action.manner]
    return f"{what} {action.space} ({action.cost} MP)"


def _fork_question(move: Move, fork: Fork, slot: int) -> Question:
    prompt = {
        "front": f"Which branch does the line take, with {fork.car} at the fork on {fork.space}?",
        "rear": f"Which branch behind {fork.car} on {fork.space} counts as part of the line?",
        "shoved": f"Which branch is {fork.car} shoved to from {fork.space}?",
    }[fork.kind]
    holders = move.table.race.holders
    offers = [
        Offer("through", space, f"{space} ({holders.get(space, 'empty')})", space, slot)
        for space in fork.branches
    ]
    return Question(prompt, offers)
