"""What a kind of game gives to the commands. Racing adds to kits and sites through this alone."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Generic, TypeVar

from generator.model.game import Game

if TYPE_CHECKING:
    from collections.abc import Iterator
    from pathlib import Path

    from generator.art.theme import RenderOptions
    from generator.components.edition import Edition
    from generator.model.problems import Problem
    from generator.model.report import Report
    from generator.printing.options import Printer
    from generator.printing.sections import Kit
    from generator.website.game_context import GameContext

G = TypeVar("G", bound=Game)


class GameKind(ABC, Generic[G]):
    @property
    @abstractmethod
    def content(self) -> type[G]:
        """The dataclass that its YAML files are read into."""

    @abstractmethod
    def read(self, game_id: str, folder: Path) -> G: ...

    def strays(self, folder: Path) -> Iterator[Problem]:
        """Files of a game's folder that are meant as content, and that `read` would pass over."""
        yield from ()

    def check(self, game: G, report: Report, *, copies_too: bool) -> G:
        """Adds its findings to the report, and gives the game as it is to be printed and shown."""
        return game

    def rehearse(self, game: G) -> None:
        """Raises InputError if a game of it could not be played."""

    @abstractmethod
    def kit(
        self, game: G, printer: Printer, look: RenderOptions, edition: Edition, board: str | None = None
    ) -> Kit:
        """`board` is a name or a file, as the user typed it. By default, the game's usual one."""

    @abstractmethod
    def site(self, game: G, look: RenderOptions) -> GameContext: ...
