"""Reads a step's choices as the rules ask for them, and says which are missing or never used.

Playing a whole step and asking what comes next in a draft run the very same rules. They differ only in
what happens where the writing ends.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import cast

from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.model.words import listed
from generator.racing.engine.decision import CHANCE, Choice, Decision
from generator.racing.engine.referee import IllegalError, MissingChoiceError, UnusableError


class Script:
    def __init__(self, step: AlleyStep, *, draft: bool = False, prompt_all: bool = True) -> None:
        """Without `prompt_all`, a question with one answer is not put: the answer is added to `step`."""
        self.step, self.draft, self.prompt_all = step, draft, prompt_all
        self._choose = list(step.choose)
        self.limit: tuple[str, str] | None = None  # the rule that leaves no further pick, and why

    def ask(
        self, actor: str, key: str, prompt: str, choices: Mapping[str, Choice], *, secret: bool = False
    ) -> str:
        """The step lacks one of these values under `key`. Returns only if there is just one to add."""
        if len(choices) == 1 and not self.prompt_all:
            ((value, choice),) = choices.items()
            self.step = cast("AlleyStep", choice.step)
            return value
        decision = Decision(prompt, tuple(choices.values()), actor, key, secret)
        raise MissingChoiceError(decision, f"give '{key}' one of: {', '.join(choices)}")

    def ask_bar_card(self, odds: Mapping[int, int], label: Callable[[int], str]) -> int:
        choices = {str(n): Choice(label(n), self.turning_up(n), weight=weight) for n, weight in odds.items()}
        return int(self.ask(CHANCE, "bar-cards", "Which Race card is turned up for its Team Bar?", choices))

    def turning_up(self, number: int) -> AlleyStep:
        return replace(self.step, bar_cards=(*self.step.bar_cards, number))

    def is_open(self, key: str, team: str) -> bool:
        """Whether this optional choice is still to be made. A whole step declines what it leaves out."""
        return self.draft and f"{key} {team}" not in self.step.declined

    def offer(
        self, team: str, key: str, prompt: str, no: str, choices: Sequence[Choice], *, secret: bool = False
    ) -> None:
        """Put an open optional choice. Declining comes first, so that always picking the first gets on."""
        if choices:
            decline = Choice(no, self.declining(key, team))
            raise MissingChoiceError(Decision(prompt, (decline, *choices), team, key, secret))

    def declining(self, key: str, team: str) -> AlleyStep:
        return replace(self.step, declined=(*self.step.declined, f"{key} {team}"))

    def out_of_place(self, rule: str, text: str, fix: str) -> Exception:
        """For a choice that the rules do not offer: a slip, unless the step says that it is trying it on."""
        return IllegalError(rule, text) if self.step.illegal else UnusableError(text, fix)

    def qualify(self, cars: Sequence[str], rule: str, why: str, racing: Sequence[str]) -> None:
        """Only these cars can be chosen. `why` is what they have in common."""
        self.limit = rule, "at most one car of a team is hit, and only where the event reaches"
        for car in self._choose:
            if car not in racing:
                raise IllegalError("only-racing", f"{car} is out of the race, so it cannot be chosen")
            if car not in cars:
                raise IllegalError(rule, f"{car} does not qualify: the event needs {why}", car)

    def pick(self, own: Sequence[str], options: Sequence[str], rule: str) -> str | None:
        """The pick that is written for the team that owns these cars."""
        car = next((car for car in self._choose if car in own), None)
        if car is not None:
            if car not in options:
                text = f"{car} does not qualify: of its team, only {listed(options, 'or')} can be hit"
                raise IllegalError(rule, text, car)
            self._choose.remove(car)
        return car

    def close_picks(self) -> None:
        if self._choose:
            cars = listed(self._choose)
            if self.limit is None:
                raise UnusableError(
                    f"the choice of {cars} is never used: no car is picked", "remove 'choose'"
                )
            rule, why = self.limit
            text = f"{cars} cannot be picked: {why}"
            raise self.out_of_place(rule, text, "the choice is never used, so remove it from 'choose'")
