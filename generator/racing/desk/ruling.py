"""A step as judged, and its result in a few lines. The desk and `explain` both open with that."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from generator.model.words import listed, ordinal
from generator.racing.engine.referee import IllegalError, UnusableError

if TYPE_CHECKING:
    from generator.racing.desk.game_desk import AnyDesk
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.engine.trace import Entry, State
    from generator.racing.model.scenario import Step
    from generator.racing.model.trace import Board, CarView


@dataclass(frozen=True)
class Summary:
    legal: bool
    headline: str  # "Legal: red-1 plays Top Gear"
    remarks: tuple[str, ...]  # why it is refused, or what concerns the whole field
    cars: dict[str, str]  # a sentence for each car that moved, paid or left


class Ruling:
    """What is not given is worked out when first asked for, so that a long race opens without its traces."""

    def __init__(
        self,
        referee: AnyReferee,
        step: Step,
        before: State,
        after: State,
        earlier: Ruling | None = None,
        *,
        trace: tuple[Entry, ...] | None = None,
        refusal: IllegalError | None = None,
        whole: bool = True,
    ) -> None:
        self.referee, self.step, self.before, self.after = referee, step, before, after
        self.earlier, self.refusal, self.whole, self._trace = earlier, refusal, whole, trace
        self.number: int = earlier.number + 1 if earlier else 1

    @cached_property
    def trace(self) -> tuple[Entry, ...]:
        if self.refusal:
            return ()
        return self.referee.play(self.before, self.step)[1] if self._trace is None else self._trace

    @cached_property
    def board(self) -> Board:
        return self.referee.board(self.after)

    def can_be_written(self) -> bool:
        """Whether a scenario holds with this step. A refusal of a half-made one may lack other choices."""
        if self.refusal is None:
            return True
        try:
            self.referee.play(self.before, self.step, traced=False)
        except IllegalError as refusal:
            return refusal.rule == self.refusal.rule
        except UnusableError:
            pass
        return False

    def summary(self, desk: AnyDesk) -> Summary:
        headline = desk.headline(self.step, self.refusal.car if self.refusal else None)
        if self.refusal:
            return Summary(False, f"Not allowed: {headline}", (self.refusal.text.rstrip(".") + ".",), {})
        remarks = tuple(desk.remarks(self.step, self.trace, self.after, self.referee))
        verdict = "Legal" if self.whole else "Legal so far"
        return Summary(True, f"{verdict}: {headline}", remarks, self.changes(desk))

    def changes(self, desk: AnyDesk, *, only_changed: bool = False) -> dict[str, str]:
        """A sentence for each car. With `only_changed`, none for a car that is just as it was."""
        start = self.earlier.board if self.earlier else self.referee.board(self.before)
        was = {car.name: car for car in start.cars}
        paid = desk.payments([self.before, *[entry.state for entry in self.trace], self.after])
        # The car that was played comes first or, in a half-made step, the one that has just moved.
        trace = self.trace if self.whole else self.trace[::-1]
        named = dict.fromkeys([*[entry.car for entry in trace if entry.car and entry.spaces], *was])
        now, cars = {car.name: car for car in self.board.cars}, {}
        for name in named:
            car, old = now[name], was[name]
            pays = name in paid and not (only_changed and car.details == old.details)
            if pays or car.at != old.at or car.lap != old.lap or car.status != old.status:
                cars[name] = f"{name} {listed([self._end(old, car), *paid.get(name, ())])}."
        return cars

    def _end(self, old: CarView, car: CarView) -> str:
        if car.status == "retired":
            return "retires"
        if car.status == "finished":
            return f"finishes {ordinal(self.referee.standings(self.after).index(car.name) + 1)}"
        if car.at == old.at and car.lap == old.lap:
            return f"{'stays' if self.whole else 'is'} on {car.at}"
        if old.at is None:
            return f"starts from {car.at}"
        return f"{'ends on' if self.whole else 'moves to'} {car.at}" + (
            f" on lap {car.lap}" if car.lap != old.lap else ""
        )
