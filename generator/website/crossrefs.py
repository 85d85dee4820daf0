"""What refers to what in one game's content, gathered once so that each page is quick to make."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping

from generator.games.thunder_alley.model.scenario import AlleyScenario
from generator.games.world_supercars.model.game import DEFAULT_MODEL
from generator.games.world_supercars.model.scenario import SupercarsScenario
from generator.model.game import Game
from generator.model.rules import Question, Rule
from generator.model.scenario import Scenario
from generator.model.trace import Verdict
from generator.website.prose import Prose

Thing = tuple[str, str]  # a kind and an id: ("card", "top-gear")


class CrossReferences:
    def __init__(self, game: Game, verdicts: Mapping[str, Verdict], prose: Prose) -> None:
        self.rules: dict[Thing, list[Rule]] = defaultdict(list)  # those that link to it, or show its icon
        self.questions: dict[Thing, list[Question]] = defaultdict(list)
        self.examples: dict[Thing, list[Verdict]] = defaultdict(list)
        for rule in game.rules.values():
            named = [(span.target or span.kind, span.value) for span in prose.spans(rule.text)]
            named += [("example", rule.example or ""), ("option", rule.option or "")]
            named += [("option", reading.option or "") for reading in rule.readings]
            for thing in dict.fromkeys(named):
                self.rules[thing].append(rule)
        for question in game.faq:
            named = [("decided-by", rule) for rule in question.rules[:1]]
            named += [("about", name) for name in question.about]
            for thing in dict.fromkeys([*named, ("example", question.example)]):
                self.questions[thing].append(question)
        for verdict in verdicts.values():
            named = [("circuit", game.circuit_of(verdict.scenario).id)]
            named += [("rule", rule) for rule in verdict.scenario.rules]
            named += [(kind, car.livery) for car in verdict.start.cars for kind in ("team", "livery")]
            for thing in dict.fromkeys([*named, *_used_in(verdict.scenario)]):
                self.examples[thing].append(verdict)

    def shown_by(self, scenario: Scenario) -> tuple[str, ...]:
        """The rules that an example is there to show, the foremost first."""
        beside = [rule.id for rule in self.rules["example", scenario.id]]
        proven = [rule for question in self.questions["example", scenario.id] for rule in question.rules]
        return (*beside, *scenario.rules, *proven)


def _used_in(scenario: Scenario) -> Iterator[Thing]:
    if isinstance(scenario, AlleyScenario):
        yield from (("wear", wear) for car in scenario.cars.values() for wear in car.wear or ())
        yield from (("card", step.card) for step in scenario.steps if step.card)
        yield from (("event", step.end_turn) for step in scenario.steps if step.end_turn)
    elif isinstance(scenario, SupercarsScenario):
        yield from (("model", car.model or DEFAULT_MODEL) for car in scenario.cars.values())
        yield from (("weather", step.weather) for step in scenario.steps if step.weather)
