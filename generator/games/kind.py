"""What a game tells the shared code about itself."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from generator.model.game import Game
    from generator.printing.design import KitDesign
    from generator.racing.desk.game_desk import AnyDesk
    from generator.racing.engine.referee import AnyReferee, RefereeType
    from generator.racing.model.circuit import Circuit
    from generator.racing.model.scenario import Scenario
    from generator.racing.simulation.record import Simulator
    from generator.racing.track.style import TrackStyle
    from generator.website.game_pages import GamePages


@dataclass(frozen=True, kw_only=True)
class GameKind:
    """A game's types, and its other parts, each imported on demand from the same place in its package."""

    package: str
    content: type[Game]
    scenario: type[Scenario]
    has_referee: bool = True  # without one it has no circuits, scenarios or races either

    def read(self, game_id: str, folder: Path) -> Game:
        """A game with no referee reads its own folder."""
        return cast("Callable[[str, Path], Game]", self._load("reading", "read_game"))(game_id, folder)

    def referee(self, game: Game, circuit: Circuit, options: tuple[str, ...]) -> AnyReferee:
        return cast("RefereeType", self._load("rules.referee", "REFEREE"))(game, circuit, options)

    @property
    def simulate(self) -> Simulator:
        return cast("Simulator", self._load("bots.race", "race"))

    def pages(self, game: Game) -> GamePages:
        return cast("Callable[[Game], GamePages]", self._load("pages", "pages"))(game)

    @cached_property
    def track(self) -> TrackStyle:
        return cast("TrackStyle", self._load("track", "TRACK"))

    @property
    def parts(self) -> KitDesign[Game]:
        return cast("KitDesign[Game]", self._load("parts.kit", "KIT"))

    @property
    def desk(self) -> type[AnyDesk] | None:
        """None for a game with no `desk.py`, such as one with no referee."""
        try:
            return cast("type[AnyDesk]", self._load("desk", "DESK"))
        except ModuleNotFoundError as missing:
            if missing.name != f"{self.package}.desk":
                raise
            return None

    def _load(self, module: str, name: str) -> object:
        return getattr(import_module(f"{self.package}.{module}"), name)
