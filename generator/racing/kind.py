"""What a racing game is made of. Each has a subclass, which mypy holds to these types."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, TypeVar

from generator.components.edition import WHOLE_KIT, Edition
from generator.kinds.base import GameKind
from generator.printing.options import Printer
from generator.racing.game import Racing, RacingGame
from generator.racing.loading.game import read_game, strays

if TYPE_CHECKING:
    from collections.abc import Iterator
    from pathlib import Path

    from generator.art.theme import RenderOptions
    from generator.model.problems import Problem
    from generator.model.report import Report
    from generator.racing.design import KitDesign
    from generator.racing.desk.game_desk import GameDesk
    from generator.racing.kit import RacingKit
    from generator.racing.website.context import RacingContext
    from generator.racing.website.pages import RacingPages

G = TypeVar("G", bound=RacingGame)


class RacingKind(GameKind[G], Racing[G]):
    # What each game gives, besides the members of `Racing`

    @property
    @abstractmethod
    def design(self) -> KitDesign[G]: ...

    def pages(self, game: G) -> RacingPages:
        """The default has its rules, FAQ, markers, circuits and examples."""
        from generator.racing.website.pages import RacingPages

        return RacingPages(game=game)

    @property
    def desk(self) -> type[GameDesk[G, Any, Any, Any]] | None:
        """None if the ruling desk cannot play it."""
        return None

    # What racing gives to the core

    def read(self, game_id: str, folder: Path) -> G:
        return read_game(self.content, self, game_id, folder)

    def strays(self, folder: Path) -> Iterator[Problem]:
        return strays(folder)

    def check(self, game: G, report: Report, *, copies_too: bool) -> G:
        from generator.racing.checking import check_game

        if copies_too and game.season_files:  # a season stops no printing, so `check` and the site read them
            from generator.racing.seasons.files import seasons_of

            report.faults += seasons_of(game)[1]
        return check_game(game, report, self.read, copies_too=copies_too and not game.extends)

    def rehearse(self, game: G) -> None:
        from generator.racing.checking import race_once

        race_once(game)

    def kit(
        self, game: G, printer: Printer, look: RenderOptions, edition: Edition, board: str | None = None
    ) -> RacingKit:
        from generator.racing.examples.captions import without_stale_captions
        from generator.racing.kit import RacingKit
        from generator.racing.loading.circuits import choose_circuit

        if game.verdicts is None:  # checking has not done it
            game = without_stale_captions(game, self.read)
        game, circuit = choose_circuit(game, board or game.kit_circuit)
        return RacingKit(
            game=game, design=self.design, printer=printer, look=look, edition=edition, board=circuit
        )

    def site(self, game: G, look: RenderOptions) -> RacingContext:
        from generator.racing.website.context import RacingContext

        kit = self.kit(game, Printer(), look, WHOLE_KIT).like(board="")
        return RacingContext(self.pages(game), kit, self.desk)
