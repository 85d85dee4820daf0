from generator.art.branding import Branding
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.printing.design import KitDesign
from generator.racing.components.counters import marker_part

KIT = KitDesign(
    makers=lambda game: [lambda context: marker_part(context, cars=3, share=1)],
    branding=lambda _: Branding(body=SUPERCAR),
)
