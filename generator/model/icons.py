"""The pictures that content may ask for by name. `art` draws each."""

from typing import Literal

# fmt: off
Emblem = Literal[
    "star", "bolt", "clover", "heart", "sun", "crown", "flame", "diamond", "moon", "anchor", "wing", "shield",
]
Icon = Literal[
    "tyre", "panel", "spring", "fuel-can", "broken-spring", "crumpled-panel", "gear", "piston", "brake-disc",
    "solo", "draft", "pursuit", "lead",
    "green-flag", "yellow-flag", "red-flag", "chequered-flag",
    "car", "pit", "speed", "trophy", "laurel", "helmet", "stopwatch", "lap", "lap-down", "bonus", "leader",
    "spin", "spray", "water", "slipstream", "arrow", "barrier", "dry", "wet", "storm", "cloud", "cards",
]
Scene = Literal[
    "blown-engine", "blown-tire", "blown-transmission", "brush-the-wall", "collision", "debris-caution",
    "engine-damage", "front-end-damage", "fuel-miscalculation", "gear-box-damage", "its-getting-worse",
    "loose", "marbles", "overcast", "pileup", "rain", "spinout", "sun-on-the-track", "tight", "pack",
]
# fmt: on
