"""The rivals' pace on a circuit. docs/benchmarks.md has the simulations that its figures come from.

Slow rivals slow the whole pack, since every line of cars lives on its members' cards, and a yellow flag wipes
out an early gap. So rivals are brisk at every level, and the level decides only the run-in to the flag.
"""

from __future__ import annotations

from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyScenario, RivalPace, RunIn
from generator.racing.model.circuit import Circuit
from generator.racing.model.scenario import Level

_BRISK = 2  # MP, which make up for rivals' early stops and blind driving
_RUN_IN = 26  # sectors
# Its MP. Players do better against hard rivals on a short lap, so there those are faster.
_LONG_LAP = {"easy": -5, "normal": -2, "hard": 0}
_SHORT_LAP = {"easy": -5, "normal": -2, "hard": 1}
_LONG_LAP_ROWS = 50
_UNRECORDED = {"easy": -3, "normal": -1, "hard": 1}  # stored races depend on these


def pace_for(game: ThunderAlley, circuit: Circuit, level: Level) -> RivalPace:
    """For a new race."""
    if (own := own_figure(game, level)) is not None:
        return RivalPace(mp=own)
    mp = _SHORT_LAP if circuit.rows < _LONG_LAP_ROWS else _LONG_LAP
    return RivalPace(mp=_BRISK, run_in=RunIn(sector=max(circuit.rows - _RUN_IN, 0) + 1, mp=mp[level]))


def pace_of(game: ThunderAlley, scenario: AlleyScenario) -> RivalPace:
    own = own_figure(game, scenario.level)
    return scenario.pace or RivalPace(mp=_UNRECORDED[scenario.level] if own is None else own)


def own_figure(game: ThunderAlley, level: Level) -> int | None:
    return getattr(game.rivals.pace, level) if game.rivals else None
