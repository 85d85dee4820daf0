"""Card images at the exact sizes that print services publish, each design once, with a list of copies."""

from __future__ import annotations

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.art.theme import BLEED, CARD_SIZES, PAPER
from generator.components.part import Part
from generator.drawing.box import Box
from generator.drawing.raster import MM_PER_INCH, Pixels, png_bytes, to_images
from generator.drawing.shapes import Drawing, Rect, Shape, Style, centred
from generator.model.problems import input_error
from generator.model.sizes import NAMED_SIZES
from generator.notes import note
from generator.printing.sides import back_names, sides

DPI = 300


@dataclass(frozen=True)
class Service:
    name: str
    sizes: Mapping[str, Pixels]  # with bleed, by the name of the card's size
    bleed: int  # pixels on both sides together, for a card of any other size


SERVICES = {
    "game-crafter": Service(
        "The Game Crafter",
        {"poker": (825, 1125), "63x88": (825, 1125), "mini": (600, 825), "american": (750, 1125)},
        75,
    ),
    "makeplayingcards": Service(
        "MakePlayingCards", {"poker": (822, 1122), "63x88": (816, 1110), "mini": (597, 822)}, 72
    ),
}


def write_card_images(service: Service, parts: Sequence[Part], folder: Path) -> None:
    decks = [(part, _pixels(service, part)) for part in parts if part.kind.is_deck]
    if not decks:
        raise input_error(f"{service.name} takes cards, and this game has none", "use --to print-shop")
    for part, size in decks:
        (folder / part.id).mkdir()
        named = sides(part)
        images = to_images([(_with_bleed(drawing, size), size) for drawing in named.values()])
        for name, image in zip(named, images, strict=True):
            (folder / part.id / f"{name}.png").write_bytes(png_bytes(image, DPI))
    write_copies([part for part, _ in decks], folder)


def write_copies(parts: Sequence[Part], folder: Path) -> None:
    with (folder / "copies.csv").open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(("front", "back", "copies"))
        for part in parts:
            backs = back_names(part)
            for card in part.components:
                back = backs.get(card.id)
                rows.writerow((f"{part.id}/{card.id}.png", back and f"{part.id}/{back}.png", card.copies))


def _pixels(service: Service, part: Part) -> Pixels:
    card = part.components[0].front
    short, long = cut = tuple(sorted((card.width, card.height)))
    for name, size in (*CARD_SIZES.items(), *NAMED_SIZES.items()):
        if size == cut and name in service.sizes:
            return service.sizes[name]
    note(f"the {part.title} are {short:g} x {long:g} mm", f"check that {service.name} offers that size")
    return round(short * DPI / MM_PER_INCH) + service.bleed, round(long * DPI / MM_PER_INCH) + service.bleed


def _with_bleed(card: Drawing, size: Pixels) -> Drawing:
    """The card upright and at true size in the middle of the image."""
    width, height = (count * MM_PER_INCH / DPI for count in size)
    x, y, angle = width / 2, height / 2, 90 * (card.width > card.height)
    across, down = (side + 2 * BLEED for side in sorted((card.width, card.height)))
    under: list[Shape] = []
    if (larger := max(width / across, height / down)) > 1:
        # The image has more bleed than the art, so a larger copy of the card fills its rim.
        blank = Rect(*Box(0, 0, width, height).centre(across - 0.2, down - 0.2), Style(PAPER))
        under = [centred(card, x, y, card.width * larger, angle), blank]
    return Drawing(width, height, (*under, centred(card, x, y, angle=angle)))
