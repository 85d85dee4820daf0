"""Reads a step's choices as the rules ask for them, and says which are missing, open or never used.

Playing a whole step and asking what comes next in a draft run the very same rules. They differ only in
what happens where the writing ends.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.engine.referee import IllegalError, UnusableError
from generator.games.thunder_alley.model.scenario import AlleyStep, SecondMove
from generator.model.words import listed


class Offer:
    """One legal answer to a question."""

    def __init__(self, key: str, value: str, label: str, space: str | None = None, slot: Any = None) -> None:
        """`key` is the step's field that takes the value, and `slot` where in it: an index or a team."""
        self.key, self.value, self.label, self.space, self.slot = key, value, label, space, slot


class Question:
    def __init__(self, prompt: str, offers: Sequence[Offer], *, optional: bool = False) -> None:
        self.prompt, self.offers, self.optional = prompt, offers, optional


class MissingChoiceError(UnusableError):
    def __init__(self, question: Question) -> None:
        key = question.offers[0].key
        options = [offer.value for offer in question.offers if offer.key == key]
        fix = f"give '{key.replace('_', '-')}' one of: {', '.join(options)}"
        super().__init__(f"a choice is missing: {question.prompt[:1].lower()}{question.prompt[1:-1]}", fix)
        self.question = question


class Script:
    def __init__(self, step: AlleyStep, *, draft: bool) -> None:
        self.step, self.draft = step, draft
        self.open: list[Question] = []  # in a draft: the optional choices that can still be added
        self._choose = list(step.choose)
        self.limit: tuple[str, str] | None = None  # the rule that leaves no further pick, and why

    def offer(self, prompt: str, offers: Sequence[Offer]) -> None:
        """Leaving this choice out declines it."""
        if self.draft and offers:
            self.open.append(Question(prompt, offers, optional=True))

    def move_on(self) -> None:
        """Something later in the step is written, so the choices before it are closed."""
        self.open = []

    def out_of_place(self, rule: str, text: str, fix: str) -> Exception:
        """For a choice that the rules do not offer: a slip, unless the step says that it is trying it on."""
        return IllegalError(rule, text) if self.step.illegal else UnusableError(text, fix)

    def leftmost(self, teams: Sequence[str], prompt: str, bar: int = 0) -> str:
        bars = (self.step.team_bar, *self.step.next_bars)
        shown = [team for team in (bars[bar] if bar < len(bars) else ()) if team in teams]
        if shown or len(teams) == 1:
            return (shown or teams)[0]
        key = "next_bars" if bar else "team_bar"
        raise MissingChoiceError(Question(prompt, [Offer(key, team, team, slot=bar - 1) for team in teams]))

    def qualify(self, cars: Sequence[str], rule: str, why: str, racing: Sequence[str]) -> None:
        """Only these cars can be chosen. `why` is what they have in common."""
        self.limit = rule, "at most one car of a team is hit, and only where the event reaches"
        for car in self._choose:
            if car not in racing:
                raise IllegalError("only-racing", f"{car} is out of the race, so it cannot be chosen")
            if car not in cars:
                raise IllegalError(rule, f"{car} does not qualify: the event needs {why}", car)

    def pick(self, own: Sequence[str], offers: Sequence[Offer], rule: str) -> str | None:
        """The pick that is written for the team that owns these cars."""
        options = [offer.value for offer in offers]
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


def with_offer(step: AlleyStep, offer: Offer) -> AlleyStep:
    """The step with one more choice written into it."""
    key, value = offer.key, offer.value
    if key == "retire":
        return replace(step, activate=None, retire=value)
    if key == "then":
        return replace(step, then=replace(step.then or SecondMove(), car=value))
    if key in ("path", "bump", "through") and step.then is not None:
        return replace(step, then=replace(step.then, **_changes(step.then, offer)))
    return replace(step, **_changes(step, offer))


def _changes(written: Any, offer: Offer) -> dict[str, Any]:
    key, value, slot = offer.key, offer.value, offer.slot
    old = getattr(written, key)
    if key == "shove":
        return {"path": (*written.path, value), "shove": (*old, value)}
    if key == "path" and slot is not None:  # the path now settles a fork that `through` had named
        return {"path": (*old, value), "through": written.through[:slot] + written.through[slot + 1 :]}
    if key == "through":
        return {key: (*old[:slot], value, *old[slot:])}
    if key == "next_bars":
        bars = [*old, *[()] * (slot + 1 - len(old))]
        return {key: (*bars[:slot], (*bars[slot], value), *bars[slot + 1 :])}
    if isinstance(old, dict):
        return {key: {**old, slot: (*old.get(slot, ()), value)}}
    return {key: (*old, value) if isinstance(old, tuple) else value}
