"""The colours of a circuit, in full and in low ink."""

from __future__ import annotations

from dataclasses import dataclass, replace

from generator.art.theme import BLUE, GRASS, GREEN, INK, PAPER, RED, STEEL, YELLOW, RenderOptions

BARRIER = "#ff9d2e"


@dataclass(frozen=True, kw_only=True)
class Palette:
    """None stands for bare paper."""

    ground: str | None
    shoulder: str = PAPER
    run_off: str = PAPER
    asphalt: str
    corner: str
    pit: str
    water: str
    paint: str  # lines and words on the asphalt
    faint: str  # paint that should not compete with the cars
    warning: str  # the apron's line, pit boxes, the crossover
    wave: str
    arrow: str
    band: str  # an arrow on the board, where no word stands on it
    restart: str
    route: str
    refusal: str
    halo: str  # round a route, to lift it off whatever it crosses


FULL = Palette(
    ground=GRASS,
    shoulder="#a3c483",
    run_off="#e8dbb4",
    asphalt="#505762",
    corner="#414751",
    pit="#7b828d",
    water="#2c6a9f",
    paint=PAPER,
    faint="#c6cad1",
    warning=YELLOW,
    wave="#8fc3ea",
    arrow="#178a4e",
    band="#5fdc9a",
    restart="#5fdc9a",
    route=YELLOW,
    refusal="#ff5a4d",
    halo=INK,
)
LOW = Palette(
    ground=None,
    asphalt=PAPER,
    corner=PAPER,
    pit=PAPER,
    water=PAPER,
    paint=INK,
    faint=STEEL,
    warning="#b07d00",
    wave=BLUE,
    arrow="#b5e3c8",
    band="#8fd3ac",
    restart=GREEN,
    route=BLUE,
    refusal=RED,
    halo=PAPER,
)


_BY_SCENERY = {
    "park": FULL,
    "town": replace(FULL, ground="#ddd6c8", shoulder="#c8c1b3", run_off="#a9d2c6"),
    "desert": replace(FULL, ground="#e9cfa0", shoulder="#d9b883", run_off="#f5e8cb"),
}


def palette_of(look: RenderOptions, scenery: str = "park") -> Palette:
    return LOW if look.low_ink else _BY_SCENERY[scenery]
