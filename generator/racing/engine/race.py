"""A race in play. The scenario runner, the bots, the ruling desk and `generator.Race` all drive this."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Generic, TypeVar, cast

from generator.model.names import suggest
from generator.model.problems import input_error
from generator.model.to_yaml import to_yaml
from generator.racing.engine.chance import drawn
from generator.racing.engine.decision import CHANCE, Choice, Decision, Destination
from generator.racing.engine.referee import GameState, Referee
from generator.racing.engine.trace import Entry, State
from generator.racing.model.scenario import Scenario, Step
from generator.racing.model.trace import Board, CarView

GameStep = TypeVar("GameStep", bound=Step)


@dataclass(frozen=True, eq=False, repr=False)
class Played(Generic[GameStep]):
    """A whole step, linked to those before it."""

    step: GameStep
    trace: tuple[Entry, ...]
    earlier: Played[GameStep] | None
    state: State  # after it


class Moment(Generic[GameState, GameStep]):
    """The race between two choices. Moments share their past, so a new one costs the same however late."""

    def __init__(
        self, state: GameState, played: Played[GameStep] | None, draws: int, draft: GameStep | None = None
    ) -> None:
        self.state, self.played, self.draft = state, played, draft
        self.draws = draws  # how many the seed has made
        self.asked: list[Decision | None] = []  # the decision, once it has been worked out
        self.before: Moment[GameState, GameStep] | None = None  # where `pop` goes


@dataclass(frozen=True, kw_only=True)
class View:
    """What one seat may see."""

    seat: str
    cars: tuple[CarView, ...]
    note: str  # the flag or the weather
    hand: tuple[str, ...]  # what it holds in secret: its cards, or a speed not yet shown
    hidden: dict[str, int]  # how many such things each other seat holds


class RaceEngine(Generic[GameState, GameStep]):
    def __init__(
        self,
        referee: Referee[GameState, GameStep],
        opening: Scenario,
        seed: int | None = None,
        *,
        traced: bool = True,
    ) -> None:
        """The position that `opening` sets up, before its steps. With a seed, chance decides itself."""
        self.referee, self.opening, self.seed, self.traced = referee, opening, seed, traced
        self.now: Moment[GameState, GameStep] = self._after_chance(Moment(referee.start(opening), None, 0))

    @property
    def decision(self) -> Decision | None:
        """None once the race is over."""
        return self._decision(self.now)

    @property
    def over(self) -> bool:
        return self.decision is None

    def push(self, choice: Choice) -> None:
        decision = self.decision
        if decision is None:
            raise input_error("the race is over, so there is nothing to choose")
        if not any(choice is each for each in decision.choices) and choice not in decision.choices:
            raise input_error("that choice is not on offer", "push one of race.decision.choices")
        self._go(self._past_forced(self._chosen(self.now, choice)))

    def play(self, step: GameStep) -> tuple[Entry, ...]:
        """Push a whole step, in place of any half-made one. A refusal is raised, and changes nothing."""
        moment = self._played(self.now, step)
        trace = moment.played.trace if moment.played else ()
        self._go(moment)
        return trace

    def propose(self, draft: GameStep) -> None:
        """Push a step that may be only half made. A refusal is raised, and changes nothing."""
        self._go(self._past_forced(self._drafted(self.now, draft)))

    def pop(self) -> None:
        """Take back one push, with all that the seed drew after it."""
        if self.now.before is None:
            raise IndexError("there is no push to take back")
        self.now = self.now.before

    @property
    def state(self) -> GameState:
        """After the last whole step."""
        return self.now.state

    @property
    def seats(self) -> tuple[str, ...]:
        return self.referee.seats(self.state)

    @property
    def standings(self) -> list[str]:
        return list(self.referee.standings(self.state))

    @property
    def scores(self) -> dict[str, int]:
        return self.referee.scores(self.state)

    @property
    def board(self) -> Board:
        """With the moves of a half-made step."""
        decision = self.decision if self.now.draft else None
        return decision.board if decision and decision.board else self.referee.board(self.state)

    @property
    def destinations(self) -> tuple[Destination, ...]:
        """Where the car can end, if its path is being asked for."""
        draft = self.now.draft
        return () if draft is None else self.referee.destinations(self.state, draft)

    def view(self, seat: str) -> View:
        if seat not in self.seats:
            raise input_error(f"there is no seat '{seat}'", suggest(seat, self.seats))
        board, secrets = self.board, self.referee.secrets(self.state, self.now.draft)
        hidden = {other: len(secrets.get(other, ())) for other in self.seats if other != seat}
        return View(seat=seat, cars=board.cars, note=board.note, hand=secrets.get(seat, ()), hidden=hidden)

    def history(self) -> list[Played[GameStep]]:
        steps, played = [], self.now.played
        while played:
            steps.append(played)
            played = played.earlier
        return steps[::-1]

    def scenario(self) -> Scenario:
        """The whole steps so far, expecting all that they led to."""
        steps = tuple(played.step for played in self.history())
        return replace(self.opening, id="", rules=(), steps=steps, expect=self.referee.observe(self.state))

    def to_yaml(self) -> str:
        return to_yaml(self.scenario())

    def _go(self, moment: Moment[GameState, GameStep]) -> None:
        moment = self._after_chance(moment)
        moment.before, self.now = self.now, moment

    def _decision(self, moment: Moment[GameState, GameStep]) -> Decision | None:
        if not moment.asked:
            moment.asked.append(self.referee.decide(moment.state, moment.draft, traced=self.traced))
        return moment.asked[0]

    def _after_chance(self, moment: Moment[GameState, GameStep]) -> Moment[GameState, GameStep]:
        while self.seed is not None and (decision := self._decision(moment)) and decision.actor == CHANCE:
            index = drawn([choice.weight for choice in decision.choices], self.seed, moment.draws)
            moment = self._chosen(moment, decision.choices[index])
            moment.draws += 1
            moment = self._past_forced(moment)
        return moment

    def _past_forced(self, moment: Moment[GameState, GameStep]) -> Moment[GameState, GameStep]:
        while (decision := self._decision(moment)) and decision.forced:
            moment = self._chosen(moment, decision.choices[0])
        return moment

    def _chosen(self, moment: Moment[GameState, GameStep], choice: Choice) -> Moment[GameState, GameStep]:
        step = cast("GameStep", choice.step)
        return self._played(moment, step) if choice.done else self._drafted(moment, step)

    def _drafted(self, moment: Moment[GameState, GameStep], draft: GameStep) -> Moment[GameState, GameStep]:
        drafted = Moment(moment.state, moment.played, moment.draws, draft)
        return drafted if self._decision(drafted) else self._played(moment, draft)

    def _played(self, moment: Moment[GameState, GameStep], step: GameStep) -> Moment[GameState, GameStep]:
        step = replace(step, declined=()) if step.declined else step
        state, trace = self.referee.play(moment.state, step, traced=self.traced)
        return Moment(state, Played(step, trace, moment.played, state), moment.draws)
