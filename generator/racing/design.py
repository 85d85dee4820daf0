"""What a game tells the shared code about its printed kit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, TypeVar

from generator.art.branding import Branding
from generator.art.own_branding import own_branding
from generator.components.part import Part
from generator.drawing.shapes import Drawing
from generator.racing.art.tokens import marker_token
from generator.racing.components.context import PartContext
from generator.racing.components.display import Display
from generator.racing.game import RacingGame
from generator.rulebook.inventory import Item
from generator.rulebook.reference import Scale, Table
from generator.rulebook.style import Book

G = TypeVar("G", bound=RacingGame)


@dataclass(frozen=True, kw_only=True)
class KitDesign(Generic[G]):
    """Each game has one, as `KIT` in its `parts/kit.py`."""

    makers: Sequence[Callable[[PartContext[G]], Part]]  # one for each part, in the kit's order
    at_each_seat: Sequence[str] = ("player-aid",)  # the ids of sheets that each player has on a table
    circuit_makers: Sequence[Callable[[PartContext[G]], Part]] = ()  # of parts that differ by circuit
    branding: Branding = field(default_factory=Branding)
    icons: Callable[[G], dict[str, Callable[[], Drawing]]] = lambda _: {}  # what `[name]` may also stand for
    inventory: Callable[[Book, G], Iterable[Item]] = lambda _book, _game: ()  # for the rulebook's list
    tables: Callable[[G], Mapping[str, Table | Scale]] = lambda _: {}  # by id, for the rulebook and the site
    pictures: Mapping[str, Callable[[PartContext[G]], Display]] = field(default_factory=dict)  # for lessons

    def branding_of(self, game: G) -> Branding:
        markers = {marker.id: partial(marker_token, marker) for marker in game.markers}
        return own_branding(game, replace(self.branding, icons=markers | self.icons(game)))
