"""The things that have a page of their own: cards, markers and the like."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.art.theme import RenderOptions
from generator.components.part import Component, Part
from generator.drawing.shapes import Drawing, leaves
from generator.drawing.shapes import Picture as OwnPicture
from generator.model.rules import Rule
from generator.website.crossrefs import CrossReferences
from generator.website.game_pages import GamePages, SubjectKind, Topic
from generator.website.pictures import Picture, Pictures

_SMALLEST_PREVIEW = 300  # pixels


@dataclass(frozen=True)
class Catalogue:
    """Where one game's subjects find their pictures and rulings."""

    pages: GamePages
    look: RenderOptions
    refs: CrossReferences
    pictures: Pictures
    parts: Callable[[], Sequence[Part]]

    @cached_property
    def printed(self) -> dict[tuple[str, str], Component]:
        """The first component of each part that shows each subject."""
        return {(part.id, each.subject): each for part in self.parts() for each in reversed(part.components)}

    def check(self) -> None:
        """Raises InputError if a component cannot be drawn, as when a card's text does not fit."""
        _ = self.printed


class Subject:
    """A topic as its page shows it. Nothing is drawn until a page asks."""

    def __init__(self, catalogue: Catalogue, kind: SubjectKind, topic: Topic) -> None:
        self._catalogue, self._refs, self._game = catalogue, catalogue.refs, catalogue.pages.game
        self.kind, self.topic, self.thing, self.text = kind, topic, topic.thing, topic.text
        self.href = catalogue.pages.href(kind.id, self.thing.id)
        self.questions = self._refs.questions["about", self.thing.id]
        self.change = self._game.change_to(kind.key or kind.folder, self.thing.id)

    @cached_property
    def rules(self) -> list[Rule]:
        rules, name = self._game.rules, self.thing.id
        found = [rules[rule] for rule in self.topic.rules]
        found += self._refs.rules[self.kind.id, name]
        found += self._refs.rules["icon", name] if self.kind.is_icon else []
        found += [rules[rule] for rule in self.topic.basics if rule in rules]
        found += [rules[question.rules[0]] for question in self.questions if question.rules]
        return list({rule.id: rule for rule in found}.values())

    @cached_property
    def pictures(self) -> list[Picture]:
        return [self._catalogue.pictures.add(*each) for each in self._drawings]

    @cached_property
    def thumbnails(self) -> list[Picture]:
        """Of the first picture, if there is one."""
        small = self._catalogue.pictures.thumbnail
        return [small(name, drawing, self.kind.thumbnail) for name, drawing, _ in self._drawings[:1]]

    @property
    def preview(self) -> Picture | None:
        """For a link to its page, unless it is too small for one."""
        if not self._drawings or self.kind.thumbnail < _SMALLEST_PREVIEW:
            return None
        name, drawing, alt = self._drawings[0]
        return self._catalogue.pictures.preview(f"{name}-preview", drawing, self.kind.thumbnail, alt)

    @property
    def map_src(self) -> str:
        """The thumbnail of a topic's own picture, for a page that should not wait for it to be drawn."""
        return f"/pictures/{self._game.id}/{self.kind.folder}/{self.thing.id}.webp"

    @cached_property
    def _drawings(self) -> list[tuple[str, Drawing, str]]:
        """Its printed pictures, each with a file name and a description."""
        game, thing = self._game, self.thing
        if self.topic.picture:
            return [(f"{game.id}/{self.kind.folder}/{thing.id}", *self.topic.picture(self._catalogue.look))]
        found = (self._catalogue.printed.get((part, thing.id)) for part in self.kind.parts)
        printed, words = [each for each in found if each], self._catalogue.pages.words
        return [(f"{game.id}/{each.id}", each.front, each.name) for each in printed] + [
            (f"{game.id}/backs/{each.id}", each.back, words("back-of", name=each.name))
            for each in printed
            # A back is worth showing only if it bears a picture of the user's.
            if each.back and any(isinstance(leaf, OwnPicture) for leaf in leaves(each.back.shapes))
        ]
