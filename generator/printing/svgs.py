"""An SVG file for each component, board and tile."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from generator.drawing.shapes import Drawing
from generator.drawing.svg import to_svg
from generator.layout.text_errors import located_errors
from generator.printing.flats import flat_parts
from generator.printing.sections import Kit
from generator.printing.sides import by_key, sides


def write_svgs(kit: Kit, folder: Path) -> None:
    with located_errors(f"{kit.game.title}'s SVGs"):
        for name, drawing in _drawings(kit):
            path = folder / f"{name}.svg"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(to_svg(drawing).encode("utf-8"))


def _drawings(kit: Kit) -> Iterator[tuple[str, Drawing]]:
    for part in map(by_key, kit.parts):
        yield from ((f"{part.id}/{name}", drawing) for name, drawing in sides(part).items())
        for flat in flat_parts(part, kit.words) if part.kind.is_assembled else ():
            yield from ((f"{part.id}/{each.id}", each.front) for each in flat.components)
    yield from kit.more_svgs()
