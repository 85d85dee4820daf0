"""The rivals' pace on a circuit. docs/benchmarks.md has the simulations that its figures come from.

The lead holds back rivals that a circuit favours, and the catch-up helps those that it does not.
"""

from __future__ import annotations

from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.model.scenario import RivalPace, SupercarsScenario
from generator.racing.model.circuit import Circuit
from generator.racing.model.scenario import Level

# By level: the lead, and the catch-up.
# Corners wear a player's car and cost a rival little, so the more a lap has, the sooner rivals ease off.
_BY_CORNERS: dict[int, dict[str, tuple[int, int | None]]] = {  # from so many
    6: {"easy": (-2, 7), "normal": (-1, 4), "hard": (0, 5)},
    5: {"easy": (-1, 5), "normal": (0, 8), "hard": (1, 4)},
    4: {"easy": (-1, 4), "normal": (0, None), "hard": (0, 1)},
    3: {"easy": (-1, 3), "normal": (0, None), "hard": (0, 1)},
    0: {"easy": (-2, 6), "normal": (0, 5), "hard": (0, 1)},
}
# Where limits take little off a rival's top speed, cars with a higher one get away from it.
_FLAT_OUT = {"easy": (0, 4), "normal": (0, 1), "hard": (3, 2)}
_FLAT_OUT_PERCENT = 93
_UNRECORDED = {"easy": -1, "normal": 0, "hard": 2}  # stored races depend on these


def pace_for(game: WorldSupercars, circuit: Circuit, level: Level) -> RivalPace:
    """For a new race."""
    if (own := own_figure(game, level)) is not None:
        return RivalPace(lead=own)
    top, spaces = game.require_rivals().top_speed, circuit.spaces.values()
    allowed = sum([min(space.limit or top, top) for space in spaces])
    corners = len({space.corner for space in spaces if space.corner is not None})
    by_corners = _BY_CORNERS[max([least for least in _BY_CORNERS if corners >= least])]
    flat_out = 100 * allowed >= _FLAT_OUT_PERCENT * top * len(spaces)
    lead, catch_up = (_FLAT_OUT if flat_out else by_corners)[level]
    return RivalPace(lead=lead, catch_up=catch_up)


def pace_of(game: WorldSupercars, scenario: SupercarsScenario) -> RivalPace:
    own = own_figure(game, scenario.level)
    return scenario.pace or RivalPace(lead=_UNRECORDED[scenario.level] if own is None else own)


def own_figure(game: WorldSupercars, level: Level) -> int | None:
    return getattr(game.rivals.lead, level) if game.rivals else None
