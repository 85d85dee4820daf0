"""What Thunder Alley is made of. Its heavier parts are imported on demand, for a quick start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyScenario
from generator.games.thunder_alley.rules.referee import AlleyReferee
from generator.games.thunder_alley.rules.scoring import AlleyScorer
from generator.games.thunder_alley.track import TRACK
from generator.racing.kind import RacingKind

if TYPE_CHECKING:
    from generator.games.thunder_alley.desk import AlleyDesk
    from generator.racing.art.bodies import Body
    from generator.racing.design import KitDesign
    from generator.racing.engine.record import RaceRecord
    from generator.racing.engine.setup import Setup
    from generator.racing.game import PaceTable
    from generator.racing.model.circuit import Circuit
    from generator.racing.website.pages import RacingPages


class AlleyKind(RacingKind[ThunderAlley]):
    content = ThunderAlley
    scenario = AlleyScenario
    track = TRACK

    @property
    def referee(self) -> type[AlleyReferee]:
        return AlleyReferee

    @property
    def scorer(self) -> type[AlleyScorer]:
        return AlleyScorer

    def simulate(self, game: ThunderAlley, setup: Setup, seed: int, *, keep: bool = False) -> RaceRecord:
        from generator.games.thunder_alley.bots.race import race

        return race(game, setup, seed, keep=keep)

    def rival_pace(self, game: ThunderAlley, circuit: Circuit) -> PaceTable:
        from generator.games.thunder_alley.parts.pace import pace_table

        return pace_table(game, circuit)

    @property
    def body(self) -> Body:
        from generator.games.thunder_alley.parts.art.body import STOCK_CAR

        return STOCK_CAR

    @property
    def design(self) -> KitDesign[ThunderAlley]:
        from generator.games.thunder_alley.parts.kit import KIT

        return KIT

    def pages(self, game: ThunderAlley) -> RacingPages:
        from generator.games.thunder_alley.pages import pages

        return pages(game)

    @property
    def desk(self) -> type[AlleyDesk]:
        from generator.games.thunder_alley.desk import AlleyDesk

        return AlleyDesk
