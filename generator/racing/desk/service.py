"""Answers the page's requests, in its worker. The page knows each session by a number."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from generator.model.problems import InputError, input_error
from generator.model.to_yaml import to_plain, to_yaml
from generator.racing.desk import race_views, views
from generator.racing.desk.correcting import Corrector
from generator.racing.desk.editing import Editor
from generator.racing.desk.links import LinkReader, with_lines
from generator.racing.desk.records import renamed
from generator.racing.desk.serialise import thaw
from generator.racing.desk.session import Session
from generator.racing.engine.referee import IllegalError, UnusableError
from generator.racing.engine.setup import Setup

if TYPE_CHECKING:
    from generator.racing.desk.fields import Json
    from generator.racing.desk.game_desk import AnyDesk
    from generator.racing.desk.ruling import Ruling
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.model.circuit import Circuit
    from generator.racing.model.scenario import Level, Scenario, Step

_HEADING = ("title", "game", "circuit")
_TOLD_AT_ONCE = 4  # of the steps of a link, the last few; the page asks for the others as they are opened


class Service:
    """One game's desk. A request names a public method; one that changes anything returns the new view."""

    def __init__(self, frozen: Json, progress: Callable[[int, int], None]) -> None:
        self.game, self._progress = thaw(frozen["game"]), progress
        self.desk: AnyDesk = thaw(frozen["desk"])(self.game)
        self._new_referee = thaw(frozen["referee"])
        self._links = LinkReader(self.game, frozen)
        self._referees: dict[tuple[str, int, tuple[str, ...]], AnyReferee] = {}
        self._positions: list[Scenario] = []
        self._sessions: list[Session | None] = []  # None while no car is placed

    def answer(self, method: str, arguments: Json) -> Json:
        """Or a problem, and then nothing has changed."""
        try:
            return dict(getattr(self, method)(**arguments))
        except InputError as error:
            return {"problem": "; ".join(problem.cause for problem in error.problems[:3])}
        except (IllegalError, UnusableError) as error:
            return {"problem": error.text}

    def add_circuit(self, frozen: Json) -> Json:
        circuit = thaw(frozen)
        self.game.circuits[circuit.id] = circuit
        self._referee(circuit, ())  # the rules are compiled now, and not at the first tap
        return {}

    # Opening

    def open(
        self,
        scenario: Json,
        draft: Json | None = None,
        deal: list[int] | None = None,
        after: list[int] | None = None,
        race: bool = False,
    ) -> Json:
        """`after` is a page of the same position, and how many of its steps come before the scenario's."""
        position, steps, step = self._links.read(scenario, draft)
        begun = self._session(after[0]).rewound(after[1]) if after else None
        return self._replay(position, steps, step, (deal[0], deal[1]) if deal else None, begun, race)

    def list_file(self, name: str, text: str) -> Json:
        """Each scenario's title, game and circuit as they are typed, so that the page can fetch those."""
        return {"found": [[top.text(key) for key in _HEADING] for top in self._links.documents(name, text)]}

    def read_file(self, name: str, text: str, index: int) -> Json:
        try:
            scenario = self._links.scenario_in(self._links.documents(name, text)[index])
        except InputError as error:
            raise with_lines(error) from None
        return {"scenario": to_plain(scenario)}

    def new_race(
        self,
        circuit: str,
        players: list[str],
        rivals: list[str],
        level: Level,
        options: list[str],
        models: list[str],
        seed: int | None,
        cars: int | None = None,
        more: Json | None = None,
    ) -> Json:
        """With no seed, the table enters the cards that it draws. `more` has further keys of a scenario."""
        fewest, most = self.game.fewest_players, self.game.most_players
        if not fewest <= len(players) + len(rivals) <= most:
            raise input_error(f"a race needs from {fewest} to {most} {self.desk.seat_noun}s")
        setup = Setup(
            circuit=circuit,
            players=len(players),
            rivals=len(rivals),
            level=level,
            options=tuple(options),
            seats=(*players, *rivals),
            models=tuple(models),
            cars_per_team=cars,
        )
        opening = self._referee(self.game.circuits[circuit], setup.options).opening(setup)
        if more:
            opening = self._links.read(to_plain(opening) | more, None)[0]
        if seed is None:
            return self._replay(self.desk.on_paper(opening), [], None, None, race=True)
        return self._replay(opening, [], None, (seed, 0), race=True)

    # Editing the position

    def form(self, page: int, car: str | None) -> Json:
        editor = Editor(self.desk, self._positions[page])
        return {"fields": [field.shown() for field in editor.fields(car)]}

    def edit(self, page: int, verb: str, given: list[object]) -> Json:
        """`verb` is one of the editor's: set, put, remove or rename."""
        old, session = self._positions[page], self._sessions[page]
        if session and session.in_race:
            raise input_error("a race is corrected from now on, and its start is not edited")
        position = getattr(Editor(self.desk, old), verb)(*given)
        steps = (
            [replace(ruling.step, expect=None, note="") for ruling in session.rulings()] if session else []
        )
        draft, gone = session.now.draft if session else None, []
        for name in [name for name in old.cars if name not in position.cars]:
            new = next((name for name in position.cars if name not in old.cars), None)
            kept = [renamed(step, name, new) for step in steps]
            gone = [
                f"Ruling {n} was {name}’s, and is dropped." for n, step in enumerate(kept, 1) if step is None
            ]
            steps, draft = [step for step in kept if step], renamed(draft, name, new)
        view = self._replay(position, steps, draft, session.deal if session else None)
        return view | {"lost": gone + view.get("lost", [])}

    def resume(self, page: int) -> Json:
        """The position after the last whole step, as a new start that can be edited."""
        session = self._session(page)
        return self._replay(self._resumed(session), [], None, session.deal)

    # Whole races

    def correction_form(self, page: int, car: str | None) -> Json:
        return {
            "fields": [field.shown() for field in Corrector(self.desk, self._session(page), car).fields()]
        }

    def correct(self, page: int, car: str | None, label: str, option: str, amount: int) -> Json:
        session = self._session(page)
        corrected = Corrector(self.desk, session, car).corrected(label, option, amount)
        return self._moved(session, corrected) if corrected else {"waits": True}

    def public(self, page: int) -> Json:
        """What the whole table can see, as a position and a half-made step: no hand, deal or secret speed."""
        session = self._session(page)
        draft, placed = session.now.draft, any(car.at for car in session.board.cars) and session.last
        position = self.desk.on_paper(self._resumed(session) if placed else session.position)
        secrets = session.referee.secrets
        hidden = draft and not secrets(session.now.state, None) and secrets(session.now.state, draft)
        shown = draft and placed and not hidden and not self.desk.is_deal(draft)
        return {
            "scenario": to_plain(position),
            "draft": to_plain(self.desk.races.public(draft)) if shown else None,
        }

    def result(self, page: int) -> Json:
        return race_views.result_view(self.desk, self._session(page))

    # Playing

    def choose(self, page: int, index: int) -> Json:
        session = self._session(page)
        return self._moved(session, session.pushed(session.choices[index]))

    def destinations(self, page: int) -> Json:
        return {"ends": [[end.space, end.text] for end in self._session(page).destinations]}

    def go(self, page: int, index: int) -> Json:
        session = self._session(page)
        return self._moved(session, session.tried(session.destinations[index].step))

    def try_route(self, page: int, car: str, route: list[str]) -> Json:
        session = self._session(page)
        routed = session.routed(self.desk, car, tuple(route))
        if session.in_race and routed.now is session.now:
            return {"tried": views.ruling_view(self.desk, cast("Ruling", routed.last))}
        return self._moved(session, routed)

    def attempts(self, page: int) -> Json:
        return {"labels": [label for label, _ in self._session(page).attempts(self.desk)]}

    def attempt(self, page: int, index: int) -> Json:
        """A try makes no move. Only a dispute puts a refusal on record."""
        session = self._session(page)
        tried = session.tried(session.attempts(self.desk)[index][1])
        if tried.now is not session.now:
            return {"tried": None}
        if session.in_race:
            return {"tried": views.ruling_view(self.desk, cast("Ruling", tried.last))}
        return self._moved(session, tried)

    # Looking back

    def rulings(self, page: int, first: int, last: int) -> Json:
        rulings = self._session(page).rulings(first - 1)[: last - first + 1]
        return {"rulings": [views.ruling_view(self.desk, ruling) for ruling in rulings]}

    def so_far(self, page: int) -> Json:
        ruling = self._session(page).so_far
        return {"ruling": ruling and views.ruling_view(self.desk, ruling)}

    def board(self, page: int, number: int, index: int) -> Json:
        """After one entry of a step's trace. The step after the last is the half-made one."""
        session = self._session(page)
        ruling = cast("Ruling", next(iter(session.rulings(number - 1)), session.so_far))
        state = ruling.trace[index].state if ruling.trace else ruling.after
        return views.board_view(self.desk, session.referee.board(state))

    def standings(self, page: int) -> Json:
        return views.standings_view(self._session(page))

    def save(self, page: int) -> Json:
        """With what the desk found as its expectation, so that `pitboard check` holds it to that."""
        session = self._session(page)
        rulings = session.rulings()
        left_out = [ruling.number for ruling in rulings if not ruling.can_be_written()]
        steps = tuple([ruling.step for ruling in rulings if ruling.number not in left_out])
        expect = session.referee.observe(session.now.state)
        scenario = replace(session.position, id="", rules=(), steps=steps, expect=expect)
        return {"yaml": to_yaml(scenario), "leftOut": left_out}

    def _resumed(self, session: Session) -> Scenario:
        state = session.now.state
        position = replace(session.position, rivals=self.desk.races.rivals(state))
        position = self.desk.mended(self.desk.resumed(position, session.referee, state), ())
        return Editor(self.desk, position).position

    def _session(self, page: int) -> Session:
        session = self._sessions[page]
        if session is None:
            raise input_error("no car has been placed yet")
        return session

    def _referee(self, circuit: Circuit, options: tuple[str, ...]) -> AnyReferee:
        key = circuit.id, circuit.laps, options
        if key not in self._referees:
            self._referees[key] = self._new_referee(self.game, circuit, options)
        return self._referees[key]

    def _replay(
        self,
        position: Scenario,
        steps: list[Step],
        draft: Step | None,
        deal: tuple[int, int] | None,
        begun: Session | None = None,
        race: bool = False,
    ) -> Json:
        if not position.cars:
            return self._view(position)
        referee = self._referee(self.game.circuit_of(position), position.options)
        start = Session.start(referee, position, self.desk.races if race else None)
        session, lost = (begun or start).replayed(
            self.desk, steps, draft, lambda done: self._progress(done, len(steps))
        )
        view = self._view(position, session.dealing(deal).settled() if deal or race else session)
        unmoved = session.now is start.now and not session.so_far
        return view | {
            "lost": lost,
            "start": view["board"] if unmoved else views.board_view(self.desk, start.race.board),
        }

    def _moved(self, old: Session, new: Session) -> Json:
        return self._view(new.position, new.settled(), old)

    def _view(self, position: Scenario, session: Session | None = None, old: Session | None = None) -> Json:
        """After `old`, only what is new: so a tap costs as much late in a race as early."""
        self._positions.append(position)
        self._sessions.append(session)
        view: Json = {"page": len(self._sessions) - 1}
        if old is None:
            view["position"] = to_plain(position)
        if session is None:
            return view
        rulings = session.rulings(old.last.number if old and old.last else 0)
        told, so_far, draft = len(rulings) - _TOLD_AT_ONCE, session.so_far, session.now.draft
        if session.in_race:  # its rulings are asked for when somebody wants the reasons
            told, so_far = len(rulings), None
            view |= {
                "news": race_views.news(self.desk, session, old),
                "go": race_views.go_view(self.desk, session),
            }
        return view | {
            "steps": [
                [to_plain(ruling.step), views.ruling_view(self.desk, ruling) if index >= told else None]
                for index, ruling in enumerate(rulings)
            ],
            "draft": draft and to_plain(draft),
            "deal": session.deal and list(session.deal),
            "soFar": so_far and views.ruling_view(self.desk, so_far),
            "board": views.board_view(self.desk, session.board),
            "question": views.question_view(self.desk, session),
        }
