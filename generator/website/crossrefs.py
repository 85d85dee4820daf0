"""What refers to what in one game's content, gathered once so that each page is quick to make."""

from __future__ import annotations

from collections import defaultdict

from generator.model.rules import Question, Rule
from generator.website.game_pages import GamePages, Mention
from generator.website.prose import Prose


class CrossReferences:
    def __init__(self, pages: GamePages, prose: Prose) -> None:
        game = pages.game
        self.rules: dict[Mention, list[Rule]] = defaultdict(list)  # those that link to it, or show its icon
        self.questions: dict[Mention, list[Question]] = defaultdict(list)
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
