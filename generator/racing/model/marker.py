"""The counters that a race needs besides its cars."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from generator.model.fields import Colour, Copies, Defines, Name, Prose
from generator.model.icons import Icon
from generator.model.problems import NOWHERE, Origin


@dataclass(frozen=True, kw_only=True)
class Marker:
    """A kind of counter."""

    id: Annotated[str, Defines("marker")]
    name: Name
    icon: Icon
    colour: Colour
    copies: Annotated[Copies, "how many a full kit prints"]
    numbered: Annotated[bool, "the copies are numbered from 1"] = False
    back: Annotated[str, "the name on its other side, if that differs"] = ""
    text: Prose = ""
    origin: Origin = NOWHERE
