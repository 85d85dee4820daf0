"""The desk at one moment: a position, the steps ruled on since, and the step being made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from generator.racing.desk.ruling import Ruling
from generator.racing.engine.chance import drawn
from generator.racing.engine.decision import CHANCE, Decision
from generator.racing.engine.race import Moment, RaceEngine
from generator.racing.engine.referee import IllegalError, UnusableError

if TYPE_CHECKING:
    from generator.racing.desk.game_desk import AnyDesk
    from generator.racing.desk.race_desk import AnyRaceDesk
    from generator.racing.engine.decision import Choice, Destination
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.engine.trace import State
    from generator.racing.model.scenario import Scenario, Step
    from generator.racing.model.trace import Board


class _Engine(RaceEngine["State", "Step"]):
    races: AnyRaceDesk | None = None  # None in a dispute


class Session:
    """It never changes: each action gives a new one that shares its past, so undo replays nothing."""

    def __init__(
        self,
        race: _Engine,
        now: Moment[State, Step],
        last: Ruling | None = None,
        deal: tuple[int, int] | None = None,
    ) -> None:
        self._race, self.now, self.last = race, now, last
        self.deal = deal  # if the desk deals: its seed, and how many draws it has made
        self.referee, self.position = race.referee, race.opening

    @staticmethod
    def start(referee: AnyReferee, position: Scenario, races: AnyRaceDesk | None = None) -> Session:
        """With `races`, it is a whole race and not a dispute."""
        race = _Engine(referee, position)
        race.races = races
        return Session(race, race.now)

    @property
    def race(self) -> _Engine:
        """The engine, which all sessions of a position share, turned to this one's moment."""
        self._race.now = self.now
        return self._race

    @property
    def in_race(self) -> bool:
        return self._race.races is not None

    @property
    def rivals(self) -> tuple[str, ...]:
        races = self._race.races
        return races.rivals(self.now.state) if races else self.position.rivals

    @property
    def players(self) -> list[str]:
        """The players' seats that still have a car in the race."""
        racing = [car for car in self.board.cars if car.status == "racing"]
        named, rivals = {name for car in racing for name in (car.name, car.livery)}, self.rivals
        return [seat for seat in self.race.seats if seat in named and seat not in rivals]

    @property
    def decision(self) -> Decision | None:
        try:
            return self.race.decision
        except IllegalError as refusal:  # the position allows no step at all
            return Decision(refusal.text, ())

    @property
    def choices(self) -> tuple[Choice, ...]:
        decision = self.decision
        return decision.choices if decision else ()

    @cached_property
    def destinations(self) -> tuple[Destination, ...]:
        return self.race.destinations

    @cached_property
    def so_far(self) -> Ruling | None:
        """The half-made step, if anything has come of it yet."""
        decision = self.decision
        if decision is None or not decision.trace:
            return None
        step, trace = self.now.draft or decision.choices[0].step, decision.trace
        ruling = Ruling(
            self.referee, step, self.now.state, trace[-1].state, self.last, trace=trace, whole=False
        )
        if decision.board:
            ruling.board = decision.board
        return ruling

    @property
    def shown(self) -> Ruling | None:
        """The half-made step, if the board shows what has come of it. A rival's coming move is not shown."""
        decision = self.decision
        return self.so_far if decision and decision.board else None

    @property
    def seen(self) -> State:
        """The state that the board shows."""
        return self.shown.after if self.shown else self.now.state

    @property
    def board(self) -> Board:
        decision = self.decision
        if decision and decision.board:
            return decision.board
        return self.last.board if self.last else self.referee.board(self.now.state)

    def attempts(self, desk: AnyDesk) -> list[tuple[str, Step]]:
        decision = self.decision
        return list(desk.attempts(self.race, decision)) if decision else []

    def rulings(self, after: int = 0) -> list[Ruling]:
        rulings, ruling = [], self.last
        while ruling and ruling.number > after:
            rulings.append(ruling)
            ruling = ruling.earlier
        return rulings[::-1]

    def rewound(self, steps: int) -> Session:
        """Back to the end of this many whole steps."""
        last = self.rulings(steps - 1)[0]
        return Session(self._race, Moment(last.after, None, 0), last)

    def dealing(self, deal: tuple[int, int] | None) -> Session:
        return Session(self._race, self.now, self.last, deal)

    def pushed(self, choice: Choice) -> Session:
        race = self.race
        race.push(choice)
        return self._after(race.now)

    def proposed(self, draft: Step) -> Session:
        """Raises IllegalError or UnusableError."""
        race = self.race
        race.propose(draft)
        return self._after(race.now)

    def tried(self, draft: Step) -> Session:
        """A refusal is put on record, and leaves the half-made step as it was."""
        try:
            return self.proposed(draft)
        except IllegalError as refusal:
            return self._refused(draft, refusal)

    def routed(self, desk: AnyDesk, car: str, route: tuple[str, ...]) -> Session:
        """With a route of the player's own, which is meant as the car's whole move."""
        step = desk.with_route(self.now.draft or self.choices[0].step, car, route)
        session = self.tried(step)
        draft, decision = session.now.draft, session.decision
        if session.now is self.now or not (draft and decision) or desk.mover(draft, decision) != (car, route):
            return session
        spins = [end for end in session.destinations if end.cut_short and end.space in route]
        if spins:  # the rest of the route would never be driven, so it need not be given
            return session.tried(spins[0].step)
        if ending := next((choice for choice in decision.choices if desk.ends_route(choice.step)), None):
            return session.pushed(ending)
        try:
            self.referee.play(self.now.state, step, traced=False)
        except IllegalError as refusal:
            return self._refused(step, refusal)
        except UnusableError:
            pass  # there is more to choose
        return session

    def settled(self) -> Session:
        """After what nobody need be asked: the desk's draws, a rival's secrets, and a race's lone choices."""
        session = self
        while decision := session.decision:
            choices, chance = decision.choices, decision.actor == CHANCE
            if chance and session.deal:
                seed, draws = session.deal
                choice = choices[drawn([each.weight for each in choices], seed, draws)]
                session = session.pushed(choice).dealing((seed, draws + 1))
            elif session._is_foregone(decision):
                session = session.pushed(choices[0])
            elif session._has_one_end(decision):
                session = session.proposed(session.destinations[0].step)
            else:
                break
        return session

    def _has_one_end(self, decision: Decision) -> bool:
        """A secret route is the player's own, since it may cross another's."""
        races = self._race.races
        if races is None or races.route_matters or decision.asks != "path" or decision.secret:
            return False
        return len(self.destinations) == 1

    def _is_foregone(self, decision: Decision) -> bool:
        races, rival = self._race.races, decision.actor in self.rivals
        if len(decision.choices) != 1:
            return bool(races and self.deal and races.is_idle(self.seen, decision))
        if decision.actor == CHANCE or rival:
            return not rival or decision.secret
        return races is not None and len(self.destinations) <= 1

    def replayed(
        self,
        desk: AnyDesk,
        steps: Sequence[Step],
        draft: Step | None = None,
        progress: Callable[[int], None] = lambda _: None,
    ) -> tuple[Session, list[str]]:
        """With the steps that still stand, and a word on each that does not."""
        session, lost = self, []
        for done, step in enumerate(steps, 1):
            progress(done)
            number = session.last.number + 1 if session.last else 1
            try:
                session = session.played(step)
            except IllegalError as refusal:
                session = session._refused(step, refusal)
                if not step.illegal:
                    lost.append(f"Ruling {number} no longer stands.")
                    draft = draft or (step if done == len(steps) else None)
            except UnusableError as error:
                tried = session._attempted(step) if step.illegal else session
                if tried.last is not session.last:
                    session = tried
                elif done == len(steps):
                    draft = replace(step, illegal=False)
                else:
                    lost.append(f"Ruling {number} is dropped: {error.text}.")
        for beginning in (draft, *desk.beginnings(draft)) if draft else ():
            resumed = session._attempted(beginning)
            if resumed.now is not session.now:
                return resumed, lost
        return session, lost

    def _attempted(self, draft: Step) -> Session:
        try:
            return self.tried(replace(draft, illegal=False))
        except UnusableError:
            return self

    def played(self, step: Step) -> Session:
        race = self.race
        race.traced = False
        try:
            race.play(step)
        finally:
            race.traced = True
        step = replace(step, illegal=False) if step.illegal else step
        ruling = Ruling(self.referee, step, self.now.state, race.state, self.last)
        return Session(race, race.now, ruling, self.deal)

    def _refused(self, step: Step, refusal: IllegalError) -> Session:
        step, state = replace(step, illegal=refusal.rule, declined=()), self.now.state
        ruling = Ruling(self.referee, step, state, state, self.last, refusal=refusal)
        return Session(self._race, self.now, ruling, self.deal)

    def _after(self, now: Moment[State, Step]) -> Session:
        """One push may play several steps."""
        new, played = [], now.played
        while played and played is not self.now.played:
            new.append(played)
            played = played.earlier
        last, state = self.last, self.now.state
        for played in reversed(new):
            last = Ruling(self.referee, played.step, state, played.state, last, trace=played.trace)
            state = played.state
        return Session(self._race, now, last, self.deal)
