"""Many races, on all cores. A race depends only on the seed and its number, never on where it ran."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from generator.racing.engine.record import RaceRecord
from generator.racing.engine.setup import Setup
from generator.racing.game import RacingGame
from generator.workers import available_cores, workers

_BATCHES_PER_CORE = 8


@dataclass(frozen=True)
class Series:
    game: RacingGame
    setup: Setup
    seed: int

    def race(self, number: int, keep: bool = False) -> RaceRecord:
        seed = Random(f"{self.seed}/{number}").getrandbits(48)
        return self.game.kind.simulate(self.game, self.setup, seed, keep=keep)

    def races(self, count: int, cores: int | None = None) -> Iterator[RaceRecord]:
        """In order. The first runs here, so that a bad set-up is refused before any process starts."""
        yield self.race(1)
        rest = range(2, count + 1)
        cores = min(cores or available_cores(), len(rest))
        if cores <= 1:
            yield from map(self.race, rest)
            return
        with workers(cores) as pool:
            batch = max(1, min(25, count // (cores * _BATCHES_PER_CORE)))
            yield from pool.map(self.race, rest, chunksize=batch)
