"""Drawings as the picture files of the site."""

from __future__ import annotations

from dataclasses import dataclass

from generator.drawing.shapes import Drawing
from generator.drawing.svg import to_svg


@dataclass(frozen=True)
class Picture:
    src: str  # from the site's root
    alt: str
    width: int  # as printed, in mm; a page takes only the proportions from these
    height: int


class Pictures:
    """The pictures that pages have asked for, each of which is written once."""

    def __init__(self) -> None:
        self._drawings: dict[str, Drawing] = {}

    def add(self, name: str, drawing: Drawing, alt: str = "") -> Picture:
        path = f"pictures/{name}.svg"
        self._drawings.setdefault(path, drawing)
        return Picture(f"/{path}", alt, round(drawing.width), round(drawing.height))

    def files(self) -> dict[str, str]:
        return {path: to_svg(drawing) for path, drawing in self._drawings.items()}
