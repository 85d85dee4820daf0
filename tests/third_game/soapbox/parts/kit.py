from generator.art.branding import Branding
from generator.components.counters import marker_part
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.printing.design import KitDesign

KIT = KitDesign(
    makers=lambda game: [lambda shop: marker_part(shop, cars=3, share=1)],
    branding=lambda _: Branding(body=SUPERCAR),
)
