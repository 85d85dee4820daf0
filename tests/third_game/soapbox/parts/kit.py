from generator.art.branding import Branding
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.racing.components.counters import marker_part
from generator.racing.printing.design import KitDesign

KIT = KitDesign(
    makers=lambda game: [lambda context: marker_part(context, cars=3, share=1)],
    branding=lambda _: Branding(body=SUPERCAR),
)
