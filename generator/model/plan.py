"""A circuit as a player writes it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal

from generator.model.fields import Between, Id, Name
from generator.model.problems import NOWHERE, Origin


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A circuit file: straights and bends in driving order, from the line."""

    format: Annotated[int, Between(1, 1)] = 1
    id: Id = ""  # by default, the file's name
    name: Name
    game: Literal["thunder-alley", "world-supercars"]
    about: str = ""
    laps: Annotated[int, Between(1, 20)] = 3
    origin: Origin = NOWHERE
