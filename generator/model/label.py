"""Apart from the game's model, which a plain deck then need not import."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from generator.model.fields import Prose
from generator.model.problems import NOWHERE, Origin


@dataclass(frozen=True, kw_only=True)
class Label:
    """Fixed words on a printed component."""

    SHORTHAND: ClassVar[str] = "text"

    text: Prose
    origin: Origin = NOWHERE
