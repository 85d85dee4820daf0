"""Drawings as the picture files of the site."""

from __future__ import annotations

from dataclasses import dataclass, replace
from io import BytesIO

from PIL.Image import Image, alpha_composite, new

from generator.drawing.raster import Pixels, to_images
from generator.drawing.shapes import Drawing
from generator.drawing.svg import to_svg


@dataclass(frozen=True)
class Picture:
    src: str  # from the site's root
    alt: str
    width: int  # in mm as printed, or a thumbnail's pixels; a page takes only the proportions
    height: int


class Pictures:
    """The pictures that pages have asked for, each of which is written once."""

    def __init__(self) -> None:
        self._drawings: dict[str, Drawing] = {}
        self._thumbnails: dict[str, tuple[Drawing, Pixels]] = {}
        self._written: set[str] = set()

    def add(self, name: str, drawing: Drawing, alt: str = "") -> Picture:
        path = f"pictures/{name}.svg"
        self._drawings.setdefault(path, drawing)
        return Picture(f"/{path}", alt, round(drawing.width), round(drawing.height))

    def thumbnail(self, name: str, drawing: Drawing, longer_side: int) -> Picture:
        """For lists, where a card's SVG with its fonts would weigh six times as much."""
        return self._raster(f"pictures/{name}.webp", drawing, longer_side)

    def preview(self, name: str, drawing: Drawing, longer_side: int, alt: str) -> Picture:
        """For a link preview: a JPEG, which every chat program reads."""
        return replace(self._raster(f"pictures/{name}.jpg", drawing, longer_side), alt=alt)

    def _raster(self, path: str, drawing: Drawing, longer_side: int) -> Picture:
        scale = longer_side / max(drawing.width, drawing.height)
        size = (max(round(drawing.width * scale), 1), max(round(drawing.height * scale), 1))
        self._thumbnails.setdefault(path, (drawing, size))
        return Picture(f"/{path}", "", *size)

    def __contains__(self, path: str) -> bool:
        return path in self._drawings or path in self._thumbnails

    def new_files(self) -> dict[str, bytes]:
        """Those that have been asked for since the last call."""
        paths = [path for path in (*self._drawings, *self._thumbnails) if path not in self._written]
        self._written.update(paths)
        return self.files(paths)

    def files(self, paths: list[str]) -> dict[str, bytes]:
        files = {
            path: to_svg(self._drawings[path], for_screen=True).encode()
            for path in paths
            if path in self._drawings
        }
        wanted: dict[tuple[Drawing, Pixels], list[str]] = {}  # a preview may be a thumbnail's twin
        for path in filter(self._thumbnails.__contains__, paths):
            wanted.setdefault(self._thumbnails[path], []).append(path)
        for picture, twins in wanted.items():
            # One at a time: art that pictures share in one PDF is rounded otherwise, and so would vary.
            (image,) = to_images([picture])
            files |= {path: webp(image) if path.endswith(".webp") else _jpeg(image) for path in twins}
        return files


def _jpeg(image: Image) -> bytes:
    file = BytesIO()
    if image.mode == "RGBA":  # a shaped piece, which is clear round its edge
        image = alpha_composite(new("RGBA", image.size, "white"), image).convert("RGB")
    image.save(file, "JPEG", quality=80)
    return file.getvalue()


def webp(image: Image) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", quality=70, method=2)
    return file.getvalue()
