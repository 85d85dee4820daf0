"""A racing game's pages: besides its own, those of its markers, circuits and examples."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from generator.art.theme import RenderOptions
from generator.drawing.shapes import Drawing
from generator.racing.board.board import board
from generator.racing.game import RacingGame
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.trace import Verdict
from generator.rulebook.reference import Scale, Table
from generator.website.game_pages import GamePages, Mention, Page, SubjectKind, Topic


@dataclass(frozen=True, kw_only=True)
class RacingPages(GamePages):
    game: RacingGame
    mentions: Callable[[Verdict], Iterable[Mention]] = lambda _: ()  # the subjects that an example uses
    row: Literal["row", "sector"] = "row"  # what it calls a circuit's row of spaces
    tables: Mapping[str, Table | Scale] = field(default_factory=dict)  # its `KitDesign`'s

    @property
    def has_examples(self) -> bool:
        return bool(self.game.scenarios)

    def more_pages(self) -> Iterator[Page]:
        game = self.game
        yield from super().more_pages()
        if game.markers or any(kind.listed_on == "markers" and kind.topics for kind in self.subjects):
            yield self.page("markers")
        yield self.page("circuits", count=len(game.circuits))
        if game.scenarios:
            yield self.page("examples", count=len(game.scenarios))
        if game.kind.scorer:
            yield self.page("seasons")

    def more_subjects(self) -> Iterator[SubjectKind]:
        yield from super().more_subjects()
        rules = self.game.rules.values()
        markers = [
            Topic(each, each.text, basics=[r.id for r in rules if each.name.lower() in r.title.lower()])
            for each in self.game.markers
        ]
        yield SubjectKind(
            "marker", self.words["marker"], "markers", markers, "markers", ("markers",), 150, is_icon=True
        )
        circuits = [
            Topic(plan, about=plan.about, picture=partial(self._map, plan))
            for plan in self.game.plans.values()
        ]
        yield SubjectKind("circuit", self.words["circuit"], "circuits", circuits, "circuits", thumbnail=640)

    def _map(self, plan: CircuitFile, look: RenderOptions) -> tuple[Drawing, str]:
        return board(self.game, plan, self.game.circuits[plan.id], look), self.words("map", name=plan.name)
