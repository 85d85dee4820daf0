"""The desk's Python under CPython, asked through JSON as the page asks it."""

import json

from generator.racing.desk.files import frozen_game
from generator.racing.desk.serialise import freeze
from generator.racing.desk.service import Service


def through_json(value):
    return json.loads(json.dumps(value))


class Page:
    """Keeps what the page keeps: the latest view, and the position and steps so far."""

    def __init__(self, game):
        self.service = Service(through_json(frozen_game(game.kind.desk(game))), lambda done, total: None)
        for circuit in game.circuits.values():
            self.service.add_circuit(through_json(freeze(circuit)))

    def ask(self, method, **given):
        if method not in ("open", "new_race"):
            given = {"page": self.view["page"]} | given
        return through_json(self.service.answer(method, through_json(given)))

    def do(self, method, **given):
        view = self.ask(method, **given)
        assert "problem" not in view, (view, method, given)
        if "page" not in view:  # a try, or a correction that must wait
            return view
        if "position" in view:
            self.position, self.steps = view["position"], []
        self.view = view
        self.steps = self.steps + [step for step, _ in view.get("steps", ())]
        return view

    def edit(self, verb, *given):
        return self.do("edit", verb=verb, given=given)

    @property
    def link(self):
        return {"scenario": self.position | {"steps": self.steps}, "race": "go" in self.view} | {
            key: self.view.get(key) for key in ("draft", "deal")
        }

    def moves(self):
        """Everything that is on offer: a method, and its arguments."""
        question = self.view["question"]
        ends = self.ask("destinations")["ends"] if question["mover"] else ()
        offered = [("choose", {"index": index}) for index in range(len(question["choices"]))]
        return [("go", {"index": index}) for index in range(len(ends))] or offered
