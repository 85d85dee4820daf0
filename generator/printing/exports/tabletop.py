"""Tabletop Simulator: card sheets, pictures of the other parts, and a saved object that holds them all."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import Any
from urllib.parse import quote

from generator.components.part import Component, Part
from generator.drawing.raster import MM_PER_INCH, Pixels, pixels, png_bytes, to_images
from generator.drawing.shapes import Drawing, Group, Rect, Use, at
from generator.printing.sides import back_name, shared_back, sides

Thing = dict[str, Any]

MOST_COLUMNS, MOST_ROWS = 10, 7
LONGEST_SIDE = 4096  # pixels
MM_PER_UNIT = 29.0  # makes a poker card about the size of the table's own
POKER_HEIGHT = 88.9
_DPI = {"cards": 300, "counters": 400, "sheets": 200}
_SPACING = 4.5  # table units between piles


def write_table(title: str, parts: Sequence[Part], board: Drawing, saved: Path, url: str) -> None:
    """`saved` is the saved object's file. The images go beside it, and it looks for them under `url`."""
    table = _Table(url.rstrip("/"))
    piles = [table.deck(part) if part.kind == "cards" else table.bag(part) for part in parts]
    front = -board.height / MM_PER_UNIT / 2 - _SPACING
    for number, pile in enumerate(piles):
        pile["Transform"] |= {"posX": (number - (len(piles) - 1) / 2) * _SPACING, "posZ": round(front, 3)}
    address = table.picture("board", board, _capped(board, _DPI["sheets"]))
    track = _tile(board.title, board, address, address) | {"Locked": True}
    things = {"SaveName": title, "ObjectStates": [track, *piles]}
    saved.write_bytes(json.dumps(things, indent=1).encode("utf-8"))
    images = to_images(list(table.pictures.values()))
    for (name, (drawing, _)), image in zip(table.pictures.items(), images, strict=True):
        path = saved.parent / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(png_bytes(image, image.width * MM_PER_INCH / drawing.width))


class _Table:
    def __init__(self, url: str) -> None:
        self._url = url
        self._sheets = 0
        self.pictures: dict[str, tuple[Drawing, Pixels]] = {}

    def picture(self, name: str, drawing: Drawing, size: Pixels) -> str:
        self.pictures[name] = (drawing, size)
        return f"{self._url}/{quote(name)}.png"

    def deck(self, part: Part) -> Thing:
        scale = part.components[0].front.height / POKER_HEIGHT
        sheets: dict[str, Thing] = {}
        cards: list[Thing] = []
        for batch in _batches(part):
            self._sheets += 1
            sheet = {str(self._sheets): self._sheet(part, batch, len(sheets) + 1)}
            sheets |= sheet
            for slot, card in enumerate(batch):
                own = {"CardID": 100 * self._sheets + slot, "CustomDeck": sheet}
                cards += [_thing("Card", card.name, scale) | own] * card.copies
        if len(cards) == 1:
            return cards[0]
        contents: Thing = {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }
        deck = _thing("DeckCustom", part.title, scale) | contents
        deck["Transform"]["rotZ"] = 180  # face down
        return deck

    def bag(self, part: Part) -> Thing:
        addresses = {
            name: self.picture(f"{part.id}/{name}", drawing, _capped(drawing, _DPI[part.kind]))
            for name, drawing in sides(part).items()
        }
        tiles = [
            _tile(piece.name, piece.front, addresses[piece.id], addresses[back_name(part, piece) or piece.id])
            for piece in part.components
            for _ in range(piece.copies)
        ]
        return _thing("Bag", part.title, 1) | {"ContainedObjects": tiles}

    def _sheet(self, part: Part, cards: Sequence[Component], number: int) -> Thing:
        front, back = cards[0].front, shared_back(part)
        # Backs that differ would give a hand away, so then the last slot is kept blank, as the hidden face.
        slots = len(cards) + (back is None)
        columns = max(min(slots, MOST_COLUMNS), 2)  # Neither side of the grid may be under 2.
        rows = max(ceil(slots / columns), 2)

        def grid(name: str, faces: Iterable[Drawing | None]) -> str:
            cut = Rect(0, 0, front.width, front.height)
            shapes = tuple(
                Group((Use(face),), at(slot % columns * cut.width, slot // columns * cut.height), cut)
                for slot, face in enumerate(faces)
                if face
            )
            drawing = Drawing(columns * cut.width, rows * cut.height, shapes)
            across, down = _capped(drawing, _DPI["cards"])
            # Whole pixels to a card, or each would show a sliver of the next.
            size = (across - across % columns, down - down % rows)
            return self.picture(f"{part.id}/{name}-{number}", drawing, size)

        return {
            "FaceURL": grid("faces", (card.front for card in cards)),
            "BackURL": self.picture(f"{part.id}/back", back, _capped(back, _DPI["cards"]))
            if back
            else grid("backs", (card.back for card in cards)),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": back is not None,
            "UniqueBack": back is None,
        }


def _batches(part: Part) -> Iterator[Sequence[Component]]:
    most = MOST_COLUMNS * MOST_ROWS - (shared_back(part) is None)
    return (part.components[start : start + most] for start in range(0, len(part.components), most))


def _capped(drawing: Drawing, dpi: float) -> Pixels:
    return pixels(drawing, min(dpi, LONGEST_SIDE * MM_PER_INCH / max(drawing.width, drawing.height)))


def _thing(kind: str, name: str, scale: float) -> Thing:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    size = {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": place | size,
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def _tile(name: str, drawing: Drawing, front: str, back: str) -> Thing:
    """At scale 1 a tile is two units deep, and stretches to its picture's shape."""
    shape = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    image = {
        "ImageURL": front,
        "ImageSecondaryURL": back,
        "ImageScalar": 1,
        "WidthScale": 0,
        "CustomTile": shape,
    }
    return _thing("Custom_Tile", name, drawing.height / MM_PER_UNIT / 2) | {"CustomImage": image}
