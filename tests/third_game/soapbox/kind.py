from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.racing.components.counters import marker_part
from generator.racing.design import KitDesign
from generator.racing.kind import RacingKind
from generator.racing.model.track_style import TrackStyle
from tests.third_game.soapbox.bots import race
from tests.third_game.soapbox.model import Soapbox, SoapboxScenario
from tests.third_game.soapbox.referee import SoapboxReferee


class SoapboxKind(RacingKind[Soapbox]):
    content = Soapbox
    scenario = SoapboxScenario
    referee = SoapboxReferee
    simulate = staticmethod(race)
    track = TrackStyle(title="Soapbox", row="pace", keys=("water",), grid_places=4)
    body = SUPERCAR
    design = KitDesign(makers=[lambda context: marker_part(context, cars=3, share=1)])
