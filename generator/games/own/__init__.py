"""A game made of content alone: cards, tokens and sheets from spreadsheets, and written rules."""

from generator.games.kind import GameKind
from generator.games.own.model import OwnGame
from generator.racing.model.scenario import Scenario

KIND = GameKind(package=__name__, content=OwnGame, scenario=Scenario, has_referee=False)
