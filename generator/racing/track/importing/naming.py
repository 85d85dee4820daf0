"""Naming a circuit after its lap or its file, and never after a corner, a pit lane or an artboard."""

from __future__ import annotations

import re

from generator.racing.track.importing.curves import Curve, Footprint, extent
from generator.racing.track.importing.outline import Outline, Way

_PIT_LANE = re.compile(r"\bpit(s|[ _-]?(lane|road|entry|exit))?\b|\bbox(es|en\w*)?\b|\bstands\b", re.I)
_CIRCUIT = re.compile(r"circuit|ring\b|raceway|speedway|dr[oó]m|strecke", re.I)
# A corner's number, and what programs call a thing that nobody has named: "Artboard 1", "Layer_2 copy".
_NO_NAME = re.compile(
    r"""(turn|t|corner|curv[ae]|kurve|virage|artboard|asset|layer|page|frame|group|slide|canvas|drawing|path|
    line|polygon|shape|track|route|lap|zeichenfläche|ebene|element|calque|capa|livello|
    (plan|mesa)\ de\ tra\w+|tavola\ disegno|prancheta)[\s\d_#-]*[ab]?(\ copy)?[\s\d]*
    | (untitled|unbenannt|sans\ titre|sin\ título|senza\ titolo).* | [\W\d_TZ]*""",
    re.I | re.X,
)
_MOST_NAMES = 40


def is_pit_lane(way: Way) -> bool:
    """The pit straight is the track itself."""
    return way.pit_lane or bool(_PIT_LANE.search(way.name) and not re.search("(?i)straight|gerade", way.name))


def is_circuit_name(name: str) -> bool:
    return not _NO_NAME.fullmatch(name.strip()[:80]) and not is_pit_lane(Way((), name))


def circuit_name(outline: Outline, ring: Curve) -> str:
    """The name that most of the lap has. One that sounds like a circuit's needs less of it."""
    named: dict[str, list[Curve]] = {}
    for way in outline.ways:
        if not way.pit_lane and is_circuit_name(way.name):
            named.setdefault(way.name.strip(), []).append(way.points)
    shares = {}
    for name in sorted(named, key=lambda name: -sum(map(len, named[name])))[:_MOST_NAMES]:
        share = Footprint(extent(ring) / 100, *named[name]).share_of(ring)
        if share > (0.15 if _CIRCUIT.search(name) else 0.6):
            shares[name] = share
    return max(shares, key=lambda name: shares[name], default=outline.name)
