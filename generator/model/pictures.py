"""A picture of the user's own, as content names it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, ClassVar

from generator.model.problems import NOWHERE, Origin

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")


@dataclass(frozen=True, kw_only=True)
class PictureFile:
    """A PNG, JPEG or SVG file."""

    SHORTHAND: ClassVar[str] = "file"

    file: Annotated[str, "its path, from the file that names it"]
    origin: Origin = NOWHERE
