"""Soapbox, a third game that lives only in the tests: turn up a Slope card, then roll that far or brake."""

from generator.racing.kind import GameKind
from tests.third_game.soapbox.model import Soapbox, SoapboxScenario

KIND = GameKind(package=__name__, content=Soapbox, scenario=SoapboxScenario)
