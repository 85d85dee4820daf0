"""The things that have a page of their own: cards, events, markers, teams, car models and circuits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from generator.art.theme import Look
from generator.board.board import board
from generator.components.part import Component
from generator.components.parts import parts
from generator.drawing.shapes import Drawing
from generator.model.game import Game
from generator.model.rules import Question, Rule
from generator.model.trace import Verdict
from generator.website.addresses import address
from generator.website.crossrefs import CrossReferences
from generator.website.pictures import Picture, Pictures

MOST_EXAMPLES = 12


@dataclass(frozen=True)
class Kind:
    name: str
    field: str  # the game's list of them
    listed_on: str  # the page that lists them
    parts: tuple[str, ...]  # the parts of the kit that picture one
    thumbnail: int  # the pixels along the longer side of its picture on that page

    def things(self, game: Game) -> Iterable[Any]:
        things = getattr(game, self.field, ())
        return things.values() if isinstance(things, dict) else things


KINDS = {
    "card": Kind("Race card", "cards", "cards", ("race-cards",), 400),
    "event": Kind("Event card", "events", "wear-and-events", ("event-cards",), 320),
    "wear": Kind("Wear marker", "wear", "markers", ("wear-markers",), 150),
    "marker": Kind("Marker", "markers", "markers", ("markers",), 150),
    "team": Kind("Team", "teams", "teams", ("cars", "team-sheets"), 320),
    "model": Kind("Car model", "models", "cars", ("car-sheets",), 600),
    "livery": Kind("Livery", "liveries", "cars", ("cars", "speed-cards"), 320),
    "weather": Kind("Weather card", "weather_cards", "weather", ("weather-cards",), 400),
    "circuit": Kind("Circuit", "plans", "circuits", (), 640),
}


@dataclass(frozen=True, kw_only=True)
class Subject:
    kind: str
    thing: Any  # the card, the marker... each has an id and a name
    href: str
    text: str
    pictures: tuple[Picture, ...]
    thumbnails: tuple[Picture, ...]  # of the first picture, if there is one
    rules: tuple[Rule, ...]
    questions: tuple[Question, ...]
    examples: tuple[Verdict, ...]

    @property
    def label(self) -> str:
        return KINDS[self.kind].name


class Catalogue:
    """Gathers each subject's printed pictures, rulings and examples."""

    def __init__(self, game: Game, look: Look, refs: CrossReferences, pictures: Pictures) -> None:
        self._game, self._look, self._refs, self._pictures = game, look, refs, pictures
        self._printed: dict[tuple[str, str], Component] = {}
        for part in parts(game, look):
            for component in part.components:
                self._printed.setdefault((part.id, component.subject), component)

    def subjects(self, kind: str) -> list[Subject]:
        return [self._subject(kind, thing) for thing in KINDS[kind].things(self._game)]

    def _subject(self, kind: str, thing: Any) -> Subject:
        questions = self._refs.questions["about", thing.id]
        rules = {rule.id: rule for rule in self._rulings(kind, thing, questions)}
        examples = self._refs.examples[kind, thing.id]
        if kind == "marker":
            examples = [verdict for rule in rules for verdict in self._refs.examples["rule", rule]]
        # Those that were written to show its rulings come first.
        examples = sorted(examples, key=lambda verdict: rules.keys().isdisjoint(verdict.scenario.rules))
        drawings = self._drawings(kind, thing)
        return Subject(
            kind=kind,
            thing=thing,
            href=address(self._game, kind, thing.id),
            text=getattr(thing, "text", ""),
            pictures=tuple(self._pictures.add(*each) for each in drawings),
            thumbnails=tuple(
                self._pictures.thumbnail(name, drawing, KINDS[kind].thumbnail)
                for name, drawing, _ in drawings[:1]
            ),
            rules=tuple(rules.values()),
            questions=tuple(questions),
            examples=tuple({verdict.scenario.id: verdict for verdict in examples}.values())[:MOST_EXAMPLES],
        )

    def _rulings(self, kind: str, thing: Any, questions: list[Question]) -> Iterable[Rule]:
        rules = self._game.rules
        yield from (rules[name] for name in getattr(thing, "rules", ()))
        yield from self._refs.rules[kind, thing.id]
        if kind == "card" and thing.movement in rules:
            yield rules[thing.movement]
        if kind in ("wear", "marker"):
            yield from self._refs.rules["icon", thing.id]
        if kind == "marker":
            yield from (rule for rule in rules.values() if thing.name.lower() in rule.title.lower())
        yield from (rules[question.rules[0]] for question in questions if question.rules)

    def _drawings(self, kind: str, thing: Any) -> list[tuple[str, Drawing, str]]:
        """Its printed pictures, each with a file name and a description."""
        game = self._game
        if kind == "circuit":
            drawing = board(game, thing, game.circuits[thing.id], self._look)
            return [(f"{game.id}/circuits/{thing.id}", drawing, f"Map of {thing.name}")]
        printed = (self._printed.get((part, thing.id)) for part in KINDS[kind].parts)
        return [(f"{game.id}/{each.id}", each.front, each.name) for each in printed if each]
