"""What World Supercars is made of. Its heavier parts are imported on demand, for a quick start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.model.scenario import SupercarsScenario
from generator.games.world_supercars.rules.pace_chart import PaceChart
from generator.games.world_supercars.rules.referee import SupercarsReferee
from generator.games.world_supercars.rules.scoring import SupercarsScorer
from generator.games.world_supercars.track import TRACK
from generator.racing.kind import RacingKind

if TYPE_CHECKING:
    from generator.games.world_supercars.desk import SupercarsDesk
    from generator.racing.art.bodies import Body
    from generator.racing.design import KitDesign
    from generator.racing.engine.record import RaceRecord
    from generator.racing.engine.setup import Setup
    from generator.racing.model.circuit import Circuit
    from generator.racing.website.pages import RacingPages


class SupercarsKind(RacingKind[WorldSupercars]):
    content = WorldSupercars
    scenario = SupercarsScenario
    track = TRACK

    @property
    def referee(self) -> type[SupercarsReferee]:
        return SupercarsReferee

    @property
    def scorer(self) -> type[SupercarsScorer]:
        return SupercarsScorer

    def simulate(self, game: WorldSupercars, setup: Setup, seed: int, *, keep: bool = False) -> RaceRecord:
        from generator.games.world_supercars.bots.race import race

        return race(game, setup, seed, keep=keep)

    @property
    def body(self) -> Body:
        from generator.games.world_supercars.parts.art.body import SUPERCAR

        return SUPERCAR

    @property
    def design(self) -> KitDesign[WorldSupercars]:
        from generator.games.world_supercars.parts.kit import KIT

        return KIT

    def pages(self, game: WorldSupercars) -> RacingPages:
        from generator.games.world_supercars.pages import pages

        return pages(game)

    @property
    def desk(self) -> type[SupercarsDesk]:
        from generator.games.world_supercars.desk import SupercarsDesk

        return SupercarsDesk

    def pit_speed(self, game: WorldSupercars) -> int:
        return game.costs.pit_speed

    def rival_line(self, game: WorldSupercars, circuit: Circuit) -> list[str]:
        # `circuit draw` also shows circuits that cannot be driven round.
        drivable = circuit.grid and all(space.steps for space in circuit.spaces.values())
        return PaceChart(game, circuit).racing.lap if game.rivals and drivable else []
