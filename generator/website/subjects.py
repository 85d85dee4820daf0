"""The things that have a page of their own: cards, markers, circuits and the like."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from generator.art.theme import Look
from generator.board.board import board
from generator.components.part import Component
from generator.components.parts import parts
from generator.drawing.shapes import Drawing
from generator.model.rules import Question, Rule
from generator.model.trace import Verdict
from generator.website.crossrefs import CrossReferences
from generator.website.game_pages import GamePages, Named, SubjectKind, Topic
from generator.website.pictures import Picture, Pictures

MOST_EXAMPLES = 12


@dataclass(frozen=True, kw_only=True)
class Subject:
    kind: SubjectKind
    topic: Topic
    thing: Named
    text: str
    href: str
    pictures: tuple[Picture, ...]
    thumbnails: tuple[Picture, ...]  # of the first picture, if there is one
    rules: tuple[Rule, ...]
    questions: tuple[Question, ...]
    examples: tuple[Verdict, ...]


class Catalogue:
    """Gathers each subject's printed pictures, rulings and examples."""

    def __init__(self, pages: GamePages, look: Look, refs: CrossReferences, pictures: Pictures) -> None:
        self._game, self._href = pages.game, pages.href
        self._look, self._refs, self._pictures = look, refs, pictures
        self._printed: dict[tuple[str, str], Component] = {}
        for part in parts(pages.game, look):
            for component in part.components:
                self._printed.setdefault((part.id, component.subject), component)

    def subjects(self, kind: SubjectKind) -> list[Subject]:
        return [self._subject(kind, topic) for topic in kind.topics]

    def _subject(self, kind: SubjectKind, topic: Topic) -> Subject:
        thing = topic.thing
        questions = self._refs.questions["about", thing.id]
        rules = {rule.id: rule for rule in self._rulings(kind, topic, questions)}
        examples = self._refs.examples[kind.id, thing.id]
        if kind.id == "marker":
            examples = [verdict for rule in rules for verdict in self._refs.examples["rule", rule]]
        # Those that were written to show its rulings come first.
        examples = sorted(examples, key=lambda verdict: rules.keys().isdisjoint(verdict.scenario.rules))
        drawings = self._drawings(kind, thing)
        return Subject(
            kind=kind,
            topic=topic,
            thing=thing,
            text=topic.text,
            href=self._href(kind.id, thing.id),
            pictures=tuple(self._pictures.add(*each) for each in drawings),
            thumbnails=tuple(
                self._pictures.thumbnail(name, drawing, kind.thumbnail) for name, drawing, _ in drawings[:1]
            ),
            rules=tuple(rules.values()),
            questions=tuple(questions),
            examples=tuple({verdict.scenario.id: verdict for verdict in examples}.values())[:MOST_EXAMPLES],
        )

    def _rulings(self, kind: SubjectKind, topic: Topic, questions: list[Question]) -> Iterable[Rule]:
        rules = self._game.rules
        yield from (rules[name] for name in topic.rules)
        yield from self._refs.rules[kind.id, topic.thing.id]
        if kind.is_icon:
            yield from self._refs.rules["icon", topic.thing.id]
        yield from (rules[name] for name in topic.basics if name in rules)
        yield from (rules[question.rules[0]] for question in questions if question.rules)

    def _drawings(self, kind: SubjectKind, thing: Named) -> list[tuple[str, Drawing, str]]:
        """Its printed pictures, each with a file name and a description."""
        game = self._game
        if kind.id == "circuit":
            drawing = board(game, game.plans[thing.id], game.circuits[thing.id], self._look)
            return [(f"{game.id}/circuits/{thing.id}", drawing, f"Map of {thing.name}")]
        printed = (self._printed.get((part, thing.id)) for part in kind.parts)
        return [(f"{game.id}/{each.id}", each.front, each.name) for each in printed if each]
