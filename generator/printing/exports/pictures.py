"""Plain pictures: a trimmed PNG of each side of each design, and a proof of them all."""

from __future__ import annotations

from collections import defaultdict
from math import floor, prod, sqrt
from pathlib import Path

from generator.components.own_parts import in_type_of
from generator.components.part import Part
from generator.drawing.raster import MM_PER_INCH, pixels, png_bytes, to_image, to_images
from generator.drawing.shapes import Drawing
from generator.model.problems import input_error
from generator.printing.exports.services import write_copies
from generator.printing.proof import proof_sheet
from generator.printing.sections import Kit
from generator.printing.sides import by_key, sides

MOST_PIXELS = 140_000_000  # in one picture: enough for the largest piece at the usual dpi
_PROOF_DPI, _PROOF_PIXELS = 150, 40_000_000


def write_pictures(kit: Kit, folder: Path, dpi: int) -> None:
    parts = [by_key(part) for part in kit.parts if part.components]
    if not parts:
        raise input_error(f"{kit.game.title} has no pieces to make pictures of", "give it 'parts'")
    _check_size(parts, dpi)
    for part in parts:
        (folder / part.id).mkdir()
        names: dict[Drawing, list[str]] = defaultdict(list)
        for name, drawing in sides(part).items():
            names[drawing].append(name)
        images = to_images([(drawing, pixels(drawing, dpi)) for drawing in names])
        for twins, image in zip(names.values(), images, strict=True):
            data = png_bytes(image, dpi)
            for name in twins:
                (folder / part.id / f"{name}.png").write_bytes(data)
    write_copies(parts, folder)
    with in_type_of(kit.game):
        sheet = proof_sheet(kit.game.titled, parts, kit.words)
        fine = min(_PROOF_DPI, _dpi_for(sheet, _PROOF_PIXELS))
        (folder / "proof.png").write_bytes(png_bytes(to_image(sheet, fine), fine))


def _check_size(parts: list[Part], dpi: int) -> None:
    fronts = {part: part.components[0].front for part in parts}
    part, largest = max(fronts.items(), key=lambda each: each[1].width * each[1].height)
    if prod(pixels(largest, dpi)) > MOST_PIXELS:
        raise input_error(
            f"--dpi {dpi}: a picture of '{part.title}' would pass {MOST_PIXELS // 10**6} million pixels",
            f"give {floor(_dpi_for(largest, MOST_PIXELS * 0.999))} or less",
        )


def _dpi_for(drawing: Drawing, most_pixels: float) -> float:
    return MM_PER_INCH * sqrt(most_pixels / (drawing.width * drawing.height))
