"""Tabletop Simulator's saved game: a table that is ready to play."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from itertools import count
from math import dist
from pathlib import Path

from PIL import Image

from generator.drawing.shapes import Point
from generator.printing.board import Board, Place
from generator.printing.exports.table_setting import GAP, HAND, Chair, Placed, colour_key, set_table
from generator.printing.exports.tabletop_things import MM_PER_UNIT, Thing, Things, thing, transformed
from generator.printing.sections import Kit

FELT = (88.0, 52.0)  # of the custom rectangle, in the table's units
_SURFACE, _BOARD_TOP, _IN_HAND = 1.0, 1.1, 3.0  # heights
_BOOK_SCALE = 1.5
# The table's own seats. Its Black is the game master's, who has no hand.
_COLOURS = {
    "White": "#ffffff",
    "Red": "#da1a18",
    "Blue": "#1e87ff",
    "Green": "#31b32b",
    "Yellow": "#e7e52c",
    "Purple": "#a020f0",
    "Orange": "#f4641d",
    "Pink": "#f570ce",
    "Teal": "#21b19b",
    "Brown": "#713b17",
}


def write_saved_game(kit: Kit, things: Things, size: Point, board: Board | None, saved: Path) -> None:
    """`size` is that of the board, or of the room left to play in. The rulebook goes beside the file."""
    starts = board.starts if board else []
    placed, chairs = set_table(kit, things, size, starts, _rulebook(kit, things, saved.parent))
    players = [chair for chair in chairs if chair.is_player]
    scale = _scale([*placed, *(Placed({}, HAND, chair.hand) for chair in players)])
    objects: list[Thing] = [*(_on_the_table(each, scale) for each in placed), *_hands(players, scale)]
    Image.new("RGB", (64, 64), "#27303b").save(saved.parent / "felt.jpg")
    numbers = count(1)
    game = {
        "SaveName": f"{kit.game.title}: {board.name}" if board else kit.game.title,
        "GameMode": kit.game.title,
        "Table": "Table_Custom",
        "TableURL": things.address("felt.jpg"),
        "Sky": "Sky_Museum",
        "Note": board.note if board else "",
        "Rules": kit.game.credit.strip(),
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "SnapPoints": list(_snap_points(board.spaces if board else [], scale)),
        "ObjectStates": [_finished(each, scale, numbers) for each in objects],
    }
    saved.write_bytes(json.dumps(game, indent=1).encode())


def _rulebook(kit: Kit, things: Things, folder: Path) -> Thing | None:
    if not (pages := kit.rulebook.printed.pages):
        return None
    (folder / "rulebook.pdf").write_bytes(kit.pdf(kit.rulebook.title, pages))
    book = {"PDFUrl": things.address("rulebook.pdf"), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return thing("Custom_PDF", kit.rulebook.title, _BOOK_SCALE) | {"CustomPDF": book}


def _scale(placed: Sequence[Placed]) -> float:
    """Units to the mm: the usual number, or fewer if everything must shrink to stay on the table."""
    across = max(abs(each.pose.x) + each.size[0] / 2 for each in placed) + GAP
    down = max(abs(each.pose.y) + each.size[1] / 2 for each in placed) + GAP
    return min(1 / MM_PER_UNIT, FELT[0] / 2 / across, FELT[1] / 2 / down)


def _moved(original: Thing, pose: Place, scale: float, height: float, facing: float = 180) -> Thing:
    """The table's z runs away from the near side, from which a picture reads upright when turned by 180."""
    turn = round(facing + pose.heading, 2) % 360
    return transformed(original, posX=pose.x * scale, posY=height, posZ=-pose.y * scale, rotY=turn)


def _on_the_table(placed: Placed, scale: float) -> Thing:
    """All but the board start just above it, and settle."""
    height = _SURFACE if placed.thing.get("Locked") else _BOARD_TOP + 0.05
    return _moved(
        placed.thing,
        placed.pose,
        scale,
        height if placed.thing["Name"] in ("Custom_Tile", "Custom_Token") else _IN_HAND,
    )


def _hands(chairs: Sequence[Chair], scale: float) -> Iterator[Thing]:
    """A seat has the colour of its name, or else the nearest that is free."""
    named = {chair.seat.id.title() for chair in chairs if chair.seat}
    free = [name for name in _COLOURS if name not in named]
    for chair in chairs:
        name = chair.seat.id.title() if chair.seat else ""
        if name not in _COLOURS:
            if not free:
                continue
            name = min(free, key=lambda each: _unlike(_COLOURS[each], chair.seat.colour) if chair.seat else 0)
            free.remove(name)
        zone: Thing = (
            thing("HandTrigger", "", 1) | colour_key(_COLOURS[name]) | {"FogColor": name, "Locked": True}
        )
        zone["ColorDiffuse"]["a"] = 0
        zone = transformed(zone, scaleX=HAND[0] / MM_PER_UNIT, scaleY=6, scaleZ=HAND[1] / MM_PER_UNIT)
        yield _moved(zone, chair.hand, scale, _IN_HAND + 0.5, facing=0)


def _unlike(one: str, other: str) -> float:
    return dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))


def _snap_points(spaces: Sequence[Place], scale: float) -> Iterator[Thing]:
    """Each turns a piece the way that its space faces, except where two spaces share the ground."""
    for number, space in enumerate(spaces):
        shared = [
            at for at, other in enumerate(spaces) if abs(other.x - space.x) + abs(other.y - space.y) < 2
        ]
        if shared[0] == number:
            place = _moved(thing("", "", 1), space, scale, _BOARD_TOP)["Transform"]
            turn = {"Rotation": {"x": 0, "y": place["rotY"], "z": 0}} if len(shared) == 1 else {}
            yield {"Position": {axis: place[f"pos{axis.upper()}"] for axis in "xyz"}, **turn}


def _finished(original: Thing, scale: float, numbers: Iterator[int]) -> Thing:
    """At the table's scale and with an id of its own, as is all that it holds."""
    axes = "XYZ" if original["Name"] in ("Custom_Dice", "Figurine_Custom") else "XZ"
    sizes = {f"scale{axis}": original["Transform"][f"scale{axis}"] * scale * MM_PER_UNIT for axis in axes}
    is_card = original["Name"] == "Card"
    done: Thing = transformed(original, **sizes) | {"GUID": f"{next(numbers):06x}", "Hands": is_card}
    if "ContainedObjects" in done:
        done["ContainedObjects"] = [_finished(each, scale, numbers) for each in done["ContainedObjects"]]
    if "States" in done:
        done["States"] = {state: _finished(each, scale, numbers) for state, each in done["States"].items()}
    return done
