"""Components as Tabletop Simulator's objects, and the pictures that those point at."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

from generator.components.part import Component, Part
from generator.components.part_kinds import CARDS, SHEETS
from generator.drawing.raster import MM_PER_INCH, Pixels, pixels, png_bytes, to_images
from generator.drawing.shapes import Drawing, Group, Rect, Use, at
from generator.printing.sides import back_name, shared_back, sides

Thing = dict[str, Any]  # as it is written in JSON

MOST_COLUMNS, MOST_ROWS = 10, 7
LONGEST_SIDE = 4096  # pixels
MM_PER_UNIT = 29.0  # makes a poker card about the size of the table's own
POKER_HEIGHT = 88.9


class Things:
    """A card or a tile for each design. `url` is where the table will look for their pictures."""

    def __init__(self, parts: Sequence[Part], board: Drawing | None, url: str) -> None:
        self._url = url.rstrip("/")
        self._sheets = 0
        self._pictures: dict[str, tuple[Drawing, Pixels]] = {}
        self._designs = {
            part: self._cards(part) if part.kind.is_deck else self._tiles(part) for part in parts
        }
        self.board: Thing = {}
        if board:
            address = self._picture("board", board, _capped(board, SHEETS.tabletop_dpi))
            self.board = _tile(board.title, board, address, address) | {"Locked": True}

    def address(self, file: str) -> str:
        """A folder on this computer is given as a plain path, since the table decodes no %20 in one."""
        if self._url.lower().startswith("file:"):
            return str(Path(url2pathname(urlsplit(self._url).path), file))
        return f"{self._url.replace(' ', '%20')}/{quote(file)}"

    def one(self, part: Part, component: Component) -> Thing:
        return self._designs[part][component.id]

    def copies(self, part: Part, components: Iterable[Component]) -> list[Thing]:
        return [self.one(part, component) for component in components for _ in range(component.copies)]

    def write_pictures(self, folder: Path) -> None:
        images = to_images(list(self._pictures.values()))
        for (name, (drawing, _)), image in zip(self._pictures.items(), images, strict=True):
            path = folder / f"{name}.png"
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(png_bytes(image, image.width * MM_PER_INCH / drawing.width))

    def _picture(self, name: str, drawing: Drawing, size: Pixels) -> str:
        self._pictures[name] = (drawing, size)
        return self.address(f"{name}.png")

    def _cards(self, part: Part) -> dict[str, Thing]:
        scale, cards = part.components[0].front.height / POKER_HEIGHT, {}
        for number, batch in enumerate(_batches(part), 1):
            self._sheets += 1
            sheet = {str(self._sheets): self._sheet(part, batch, number)}
            for slot, card in enumerate(batch):
                own = {"CardID": 100 * self._sheets + slot, "CustomDeck": sheet}
                cards[card.id] = thing("Card", card.name, scale) | own
        return cards

    def _tiles(self, part: Part) -> dict[str, Thing]:
        addresses = {
            name: self._picture(f"{part.id}/{name}", drawing, _capped(drawing, part.kind.tabletop_dpi))
            for name, drawing in sides(part).items()
        }
        return {
            each.id: _tile(
                each.name, each.front, addresses[each.id], addresses[back_name(part, each) or each.id]
            )
            for each in part.components
        }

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
            across, down = _capped(drawing, CARDS.tabletop_dpi)
            # Whole pixels to a card, or each would show a sliver of the next.
            size = (across - across % columns, down - down % rows)
            return self._picture(f"{part.id}/{name}-{number}", drawing, size)

        return {
            "FaceURL": grid("faces", (card.front for card in cards)),
            "BackURL": self._picture(f"{part.id}/back", back, _capped(back, CARDS.tabletop_dpi))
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


def deck(name: str, cards: Sequence[Thing]) -> Thing:
    if len(cards) == 1:
        return cards[0]
    contents = {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()},
        "ContainedObjects": list(cards),
    }
    return transformed(
        thing("DeckCustom", name, cards[0]["Transform"]["scaleX"]) | contents, rotZ=180
    )  # face down


def bag(name: str, things: Sequence[Thing]) -> Thing:
    return thing("Bag", name, 1) | {"ContainedObjects": list(things)}


def transformed(original: Thing, **changes: float) -> Thing:
    return original | {"Transform": original["Transform"] | {key: round(n, 4) for key, n in changes.items()}}


def thing(kind: str, name: str, scale: float) -> Thing:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    size = {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": place | size,
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def _tile(name: str, drawing: Drawing, front: str, back: str) -> Thing:
    """At scale 1 a tile's shorter side is two units, and the other follows its picture's shape."""
    shape = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    image = {
        "ImageURL": front,
        "ImageSecondaryURL": back,
        "ImageScalar": 1,
        "WidthScale": 0,
        "CustomTile": shape,
    }
    return thing("Custom_Tile", name, min(drawing.width, drawing.height) / MM_PER_UNIT / 2) | {
        "CustomImage": image
    }
