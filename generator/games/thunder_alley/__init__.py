"""Thunder Alley."""

from generator.games.kind import GameKind
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyScenario

KIND = GameKind(package=__name__, content=ThunderAlley, scenario=AlleyScenario)
