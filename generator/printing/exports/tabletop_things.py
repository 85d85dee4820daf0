"""Components as Tabletop Simulator's objects, and the pictures that those point at."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from math import ceil, sqrt
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

from generator.components.part import Component, Part
from generator.components.part_kinds import CARDS, SHEETS
from generator.drawing.cut_outs import trimmed
from generator.drawing.raster import MM_PER_INCH, Pixels, pixels, png_bytes, to_images
from generator.drawing.shapes import Drawing, Group, Rect, Use, at
from generator.printing.exports.tabletop_piles import by_back, hidden_piles, pile_name
from generator.printing.exports.tabletop_shapes import BOX, CARD_TYPES, die_picture, tile_type, untrimmed
from generator.printing.sides import back_names, shared_back, sides

Thing = dict[str, Any]  # as it is written in JSON

MOST_COLUMNS, MOST_ROWS = 10, 7
LONGEST_SIDE = 4096  # pixels
MM_PER_UNIT = 29.0  # makes a poker card about the size of the table's own
POKER_HEIGHT = 88.9
# In units at scale 1. These two are estimates: the table's makers publish no figures.
_FIGURE_HEIGHT, _TOKEN_SIDE = 2.5, 3.6
_SIX_SIDED, _DIE_PIXELS = 1, (1536, 1536)
_AT_RANDOM = 2  # the order in which a bag gives things out


class Things:
    """An object for each design. `url` is where the table will look for their pictures."""

    def __init__(self, parts: Sequence[Part], board: Drawing | Part | None, url: str) -> None:
        self._url = url.rstrip("/")
        self._sheets = 0
        self._pictures: dict[str, tuple[Drawing, Pixels]] = {}
        makers = {"card": self._cards, "tile": self._tiles, "die": self._die, "figure": self._figures}
        self._designs = {part: makers[part.kind.on_table](part) for part in parts}
        self.board: Thing = {}
        self.loose = [part for part in parts if part is not board]
        if isinstance(board, Part):
            self.board = self.one(board, board.components[0]) | {"Locked": True}
        elif board:
            address = self._picture("board", board, _capped(board, SHEETS.tabletop_dpi))
            self.board = _tile(board.title, board, _images(address, address)) | {"Locked": True}

    def address(self, file: str) -> str:
        """A folder on this computer is given as a plain path, since the table decodes no %20 in one."""
        if self._url.lower().startswith("file:"):
            return str(Path(url2pathname(urlsplit(self._url).path), file))
        return f"{self._url.replace(' ', '%20')}/{quote(file)}"

    def one(self, part: Part, component: Component) -> Thing:
        return self._designs[part][component.id]

    def copies(self, part: Part, components: Iterable[Component]) -> list[Thing]:
        if part.faces:
            return [self._designs[part][part.id]] * part.copies
        return [self.one(part, component) for component in components for _ in range(component.copies)]

    def decks(self, part: Part, cards: Sequence[Component]) -> list[Thing]:
        return [deck(pile_name(part, pile), self.copies(part, pile)) for pile in by_back(cards)]

    def blind_bags(self, part: Part, tokens: Sequence[Component]) -> tuple[list[Thing], list[Component]]:
        """A bag for the tokens that share each back, which gives them out face down; and the other tokens."""
        piles = [] if part.kind.is_sheet or part.kind.is_assembled else hidden_piles(tokens)
        bags = [
            bag(pile_name(part, pile), [*map(face_down, self.copies(part, pile))])
            | {"Bag": {"Order": _AT_RANDOM}}
            for pile in piles
        ]
        bagged = {each.id for pile in piles for each in pile}
        return bags, [each for each in tokens if each.id not in bagged]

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
        piles, numbers = by_back(part.components), count(1)
        for place, pile in enumerate(piles, 1):
            own = replace(part, components=tuple(pile))
            for batch in _batches(own):
                self._sheets += 1
                back = f"back-{place}" if len(piles) > 1 else "back"
                sheet = {str(self._sheets): self._sheet(own, batch, next(numbers), back)}
                for slot, card in enumerate(batch):
                    where = {"CardID": 100 * self._sheets + slot, "CustomDeck": sheet}
                    cards[card.id] = thing("Card", card.name, scale) | where
        return cards

    def _sides(self, part: Part, shown: Callable[..., Drawing]) -> Iterator[tuple[Component, Drawing, Thing]]:
        """Each design with its front's picture, and the addresses of both its sides."""
        fronts, backs = {each.id for each in part.components}, back_names(part)
        pictures = {name: shown(side, is_back=name not in fronts) for name, side in sides(part).items()}
        addresses = {
            name: self._picture(f"{part.id}/{name}", drawing, _capped(drawing, part.kind.tabletop_dpi))
            for name, drawing in pictures.items()
        }
        for each in part.components:
            yield (
                each,
                pictures[each.id],
                _images(addresses[each.id], addresses[backs.get(each.id, each.id)]),
            )

    def _tiles(self, part: Part) -> dict[str, Thing]:
        form = tile_type(part.components[0].outline)
        return {
            each.id: _token(each, images) if form is None else _tile(each.name, picture, images, form)
            for each, picture, images in self._sides(part, untrimmed)
        }

    def _figures(self, part: Part) -> dict[str, Thing]:
        return {
            each.id: _solid("Figurine_Custom", each.name, picture.height / _FIGURE_HEIGHT, images)
            for each, picture, images in self._sides(part, lambda side, is_back: side)
        }

    def _die(self, part: Part) -> dict[str, Thing]:
        picture = die_picture([face.front for face in part.faces])
        images = _images(self._picture(f"{part.id}/faces", picture, _DIE_PIXELS), "")
        die = _solid(
            "Custom_Dice", part.title, picture.width / 3, images | {"CustomDice": {"Type": _SIX_SIDED}}
        )
        faces = "\n".join(f"{number}: {face.name}" for number, face in enumerate(part.faces, 1))
        return {part.id: die | {"Description": faces}}

    def _sheet(self, part: Part, cards: Sequence[Component], number: int, back_file: str) -> Thing:
        front, back = cards[0].front, shared_back(part)
        form = CARD_TYPES.get(tile_type(cards[0].outline) or BOX)
        # A card of any other outline is drawn trimmed, on a plain one.
        shown = (
            (lambda side: side)
            if form or cards[0].outline.form == "rectangle"
            else partial(trimmed, edged=True)
        )
        back = back and Drawing(back.width, back.height, shown(back).shapes)
        # Backs that differ would give a hand away, so then the last slot is kept blank, as the hidden face.
        slots = len(cards) + (back is None)
        columns = max(min(slots, MOST_COLUMNS), 2)  # Neither side of the grid may be under 2.
        rows = max(ceil(slots / columns), 2)

        def grid(name: str, faces: Iterable[Drawing | None]) -> str:
            cut = Rect(0, 0, front.width, front.height)
            shapes = tuple(
                Group((Use(shown(face)),), at(slot % columns * cut.width, slot // columns * cut.height), cut)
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
            "BackURL": self._picture(f"{part.id}/{back_file}", back, _capped(back, CARDS.tabletop_dpi))
            if back
            else grid("backs", (card.back for card in cards)),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": back is not None,
            "UniqueBack": back is None,
            **({"Type": form} if form else {}),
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


def _images(front: str, back: str) -> Thing:
    return {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1, "WidthScale": 0}


def _tile(name: str, picture: Drawing, images: Thing, form: int = BOX) -> Thing:
    """At scale 1 a tile's shorter side is two units, and the other follows its picture's shape."""
    shape = {"Type": form, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    scale = min(picture.width, picture.height) / MM_PER_UNIT / 2
    return thing("Custom_Tile", name, scale) | {"CustomImage": images | {"CustomTile": shape}}


def _token(piece: Component, images: Thing) -> Thing:
    """A token shows one picture on both sides, so a back is its second state."""
    scale = sqrt(piece.front.width * piece.front.height) / MM_PER_UNIT / _TOKEN_SIDE
    shape = {"Thickness": 0.1, "MergeDistancePixels": 5, "StandUp": False, "Stackable": False}
    front, back = (
        thing("Custom_Token", name, scale)
        | {"CustomImage": _images(images[side], "") | {"CustomToken": shape}}
        for name, side in ((piece.name, "ImageURL"), (piece.back_label, "ImageSecondaryURL"))
    )
    return front | {"States": {"2": back}} if piece.back else front


def _solid(kind: str, name: str, unit: float, images: Thing) -> Thing:
    """`unit` is the millimetres that one of its units, at scale 1, is to stand for."""
    scale = unit / MM_PER_UNIT
    return transformed(thing(kind, name, scale), scaleY=scale) | {"CustomImage": images}


def face_down(piece: Thing) -> Thing:
    if "States" not in piece:
        return transformed(piece, rotZ=180)
    return dict(piece["States"]["2"], States={"1": {key: piece[key] for key in piece if key != "States"}})
