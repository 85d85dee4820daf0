"""A picture of the user's own, as content names it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, ClassVar

from generator.model.problems import NOWHERE, Origin

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
PICTURE_KINDS = "PNG, JPEG, WebP, GIF or SVG"


# Compared by identity, so that no cache takes a file that has since been edited for the same picture.
@dataclass(frozen=True, kw_only=True, eq=False)
class PictureFile:
    """A PNG, JPEG, WebP, GIF or SVG file."""

    SHORTHAND: ClassVar[str] = "file"
    SUFFIXES: ClassVar[tuple[str, ...]] = PICTURE_SUFFIXES

    file: Annotated[str, "its path, from the file that names it"]
    origin: Origin = NOWHERE

    def __str__(self) -> str:
        """Its name, as a page would give it: "fox" for art/fox.svg."""
        return self.file.replace("\\", "/").rpartition("/")[2].rpartition(".")[0]


Art = Annotated[PictureFile | None, "a picture of your own, in place of the drawn one"]
