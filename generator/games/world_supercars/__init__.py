"""World Supercars."""

from generator.games.kind import GameKind
from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.model.scenario import SupercarsScenario

KIND = GameKind(package=__name__, content=WorldSupercars, scenario=SupercarsScenario)
