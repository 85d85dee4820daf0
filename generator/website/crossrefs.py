"""What refers to what in one game's content, gathered once so that each page is quick to make."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from generator.model.rules import Question, Rule
from generator.racing.model.scenario import Scenario
from generator.racing.model.trace import Verdict
from generator.website.game_pages import GamePages, Mention
from generator.website.prose import Prose


class CrossReferences:
    def __init__(self, pages: GamePages, verdicts: Mapping[str, Verdict], prose: Prose) -> None:
        game = pages.game
        self.rules: dict[Mention, list[Rule]] = defaultdict(list)  # those that link to it, or show its icon
        self.questions: dict[Mention, list[Question]] = defaultdict(list)
        self.examples: dict[Mention, list[Verdict]] = defaultdict(list)
        for rule in game.rules.values():
            named = [(span.target or span.kind, span.value) for span in prose.spans(rule.text)]
            named += [("example", rule.example or ""), ("option", rule.option or "")]
            named += [("option", reading.option or "") for reading in rule.readings]
            for thing in dict.fromkeys(named):
                self.rules[thing].append(rule)
        for question in game.faq:
            named = [("decided-by", rule) for rule in question.rules[:1]]
            named += [("about", name) for name in question.about]
            for thing in dict.fromkeys([*named, ("example", question.example or "")]):
                self.questions[thing].append(question)
        for verdict in verdicts.values():
            named = [("circuit", game.circuit_of(verdict.scenario).id)]
            named += [("rule", rule) for rule in verdict.scenario.rules]
            for thing in dict.fromkeys([*named, *pages.mentions(verdict)]):
                self.examples[thing].append(verdict)

    def shown_by(self, scenario: Scenario) -> tuple[str, ...]:
        """The rules that an example is there to show, the foremost first."""
        beside = [rule.id for rule in self.rules["example", scenario.id]]
        proven = [rule for question in self.questions["example", scenario.id] for rule in question.rules]
        return (*beside, *scenario.rules, *proven)
