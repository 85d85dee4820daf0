"""The wear that a car gathers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal

from generator.model.fields import Colour, Copies, Defines, Name, Prose
from generator.model.icons import Icon
from generator.model.problems import NOWHERE, Origin


@dataclass(frozen=True, kw_only=True)
class Wear:
    """A kind of wear marker."""

    id: Annotated[str, Defines("wear")]
    name: Name
    kind: Literal["temporary", "permanent"]
    colour: Colour
    colour_name: Annotated[Name, "scenarios may call the marker by this"]
    aliases: tuple[Name, ...] = ()
    icon: Icon
    copies: Annotated[Copies, "how many a full kit prints"]
    text: Prose = ""
    origin: Origin = NOWHERE
