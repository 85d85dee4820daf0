"""The desk's side of the browser: a position, the step being built, and what the page should show."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from generator.engine.decision import Decision, Destination
from generator.engine.referee import IllegalError, UnusableError
from generator.engine.runner import Playthrough
from generator.loading.known_ids import Scope
from generator.loading.nodes import Items, Node, Pairs, Scalar
from generator.loading.scenarios import ScenarioReader
from generator.model.problems import NOWHERE, InputError, refuse
from generator.model.scenario import Scenario
from generator.model.to_yaml import to_plain, to_yaml
from generator.model.trace import Board, Verdict
from generator.website.desk import routes
from generator.website.desk.serialise import thaw

MAX_DEPTH = 10
MAX_STEPS = 500

Json = dict[str, Any]


class Table:
    """One game. The page calls `answer` with a method's name and its argument."""

    def __init__(self, frozen: Json) -> None:
        self.game, scope = thaw(frozen["game"]), Scope()
        for kind, ids in frozen["ids"].items():
            scope.declare(kind, ids)
        self.reader = ScenarioReader(
            thaw(frozen["spec"]), scope, self.game.circuits, self.game.practice_circuit
        )
        self.drafts: list[Any] = []
        self.decision: Decision | None = None
        self.destinations: tuple[Destination, ...] = ()

    def answer(self, method: str, argument: Any) -> Json:
        """What to show; or a problem, and then nothing has changed."""
        try:
            return dict(getattr(self, method)(argument))
        except InputError as error:
            return {"problem": "; ".join(problem.cause for problem in error.problems[:3])}
        except IllegalError as error:
            return {"problem": error.text}
        except UnusableError as error:
            return {"problem": "; ".join(filter(None, (error.text, error.fix)))}

    def add_circuit(self, frozen: Json) -> Json:
        circuit = thaw(frozen)
        self.game.circuits[circuit.id] = circuit
        return {}

    def judge(self, plain: Any) -> Json:
        return outcome(Playthrough(self.game, self._read(plain)).verdict)

    def open(self, plain: Any) -> Json:
        return self._play(self._read(plain))

    def choose(self, index: int) -> Json:
        assert self.decision
        choice = self.decision.choices[index]
        return self._add(choice.step) if choice.done else self._draft(choice.step)

    def go(self, index: int) -> Json:
        return self._draft(self.destinations[index].step)

    def try_route(self, spaces: list[str]) -> Json:
        """A path of the player's own, which the rules may well refuse."""
        trail, model = self._open_path()
        assert trail
        car, _ = routes.paths(model)[trail]
        step = routes.with_path(self.drafts[-1], trail, tuple(spaces))
        try:
            self.played.referee.play(self.played.state, step)
        except IllegalError as refusal:
            if refusal.car in (car, None):  # else it is a later car, whose path is still to come
                return self._add(replace(step, illegal=refusal.rule))
        except UnusableError:
            pass  # there is more to choose
        return self._draft(step)

    def back(self, _: None) -> Json:
        """Take back the last choice, or else the last step."""
        if self.drafts:
            self.drafts.pop()
            return self._view()
        return self._play(replace(self.scenario, steps=self.scenario.steps[:-1], expect=None, rules=()))

    def save(self, _: None) -> Json:
        """With what the desk found as its expectation, so that `pitboard check` holds it to that."""
        expect = self.scenario.expect or self.played.referee.observe(self.played.state)
        return {"yaml": to_yaml(replace(self.scenario, id="", expect=expect))}

    def _read(self, plain: Any) -> Scenario:
        scenario, problems = self.reader.read(_node(plain, 0))
        if scenario is None:
            raise InputError(problems)
        if len(scenario.steps) > MAX_STEPS:
            raise refuse(f"it has more steps than the limit of {MAX_STEPS}")
        return scenario

    def _play(self, scenario: Scenario) -> Json:
        played = Playthrough(self.game, scenario)
        if played.verdict.errors:
            raise InputError(played.verdict.errors)
        self.scenario, self.played, self.drafts = scenario, played, []
        return self._view()

    def _add(self, step: Any) -> Json:
        return self._play(replace(self.scenario, steps=(*self.scenario.steps, step), expect=None, rules=()))

    def _draft(self, step: Any) -> Json:
        decision = self.played.referee.decide(self.played.state, step)
        if decision is None:
            return self._add(step)
        self.drafts.append(step)
        return self._view(decision)

    def _open_path(self) -> tuple[routes.Trail | None, Any]:
        """Which path the next choice would lengthen, and a step that has it."""
        if self.drafts and self.decision:
            steps = [end.step for end in self.destinations] + [each.step for each in self.decision.choices]
            for step in steps:
                if trail := routes.changed(self.drafts[-1], step):
                    return trail, step
        return None, None

    def _view(self, decision: Decision | None = None) -> Json:
        referee, state = self.played.referee, self.played.state
        draft = self.drafts[-1] if self.drafts else None
        self.decision = decision or referee.decide(state, draft)
        self.destinations = referee.destinations(state, draft) if draft and self.decision else ()
        trail, model = self._open_path()
        chosen = routes.paths(draft)
        return {
            **outcome(self.played.verdict),
            "scenario": to_plain(replace(self.scenario, id="")),
            "board": _board(referee.board(state)),
            "prompt": self.decision and self.decision.prompt,
            "choices": [
                {"label": choice.label, "space": choice.space}
                for choice in (self.decision.choices if self.decision else ())
            ],
            "destinations": [{"space": end.space, "text": end.text} for end in self.destinations],
            "routes": [{"car": car, "spaces": list(path)} for car, path in chosen.values() if path],
            "moving": routes.paths(model)[trail][0] if trail else None,
            "drafting": bool(self.drafts),
        }


def outcome(verdict: Verdict) -> Json:
    return {
        "failures": [problem.cause for problem in (*verdict.errors, *verdict.failures)],
        "start": _board(verdict.start),
        "frames": [
            {
                "step": frame.step,
                "rule": frame.rule,
                "text": frame.text,
                "car": frame.car,
                "spaces": list(frame.spaces),
                "refused": frame.refused,
                "board": _board(frame.board),
            }
            for frame in verdict.frames
        ],
    }


def _board(board: Board) -> Json:
    return {"note": board.note, "cars": [to_plain(car) for car in board.cars]}


def _node(value: Any, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise refuse("it is nested too deeply")
    if isinstance(value, dict):
        return Pairs(NOWHERE, [(Scalar(NOWHERE, key, True), _node(value[key], depth + 1)) for key in value])
    if isinstance(value, list):
        return Items(NOWHERE, [_node(item, depth + 1) for item in value])
    return Scalar(NOWHERE, "" if value is None else str(value), isinstance(value, str))
