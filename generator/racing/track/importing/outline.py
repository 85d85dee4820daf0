"""What a map, a recording or a drawing holds, on a flat plane."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from generator.model.problems import Origin
from generator.racing.track.importing.curves import Curve


@dataclass(frozen=True)
class Way:
    """One line of the file."""

    points: Curve
    name: str = ""
    _: KW_ONLY
    pit_lane: bool = False  # the map says so
    recorded: bool = False  # its points may be a receiver's fixes
    file_lines: Sequence[int] = ()  # where each point is written, if that is known


@dataclass(frozen=True, kw_only=True)
class Outline:
    name: str  # the file's own title, or else its name
    ways: tuple[Way, ...]
    origin: Origin
