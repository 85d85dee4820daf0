"""Tabletop Simulator's saved object: the board, and a pile of each part, to add to any table."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from generator.components.part import Part
from generator.drawing.shapes import Drawing
from generator.printing.exports.tabletop_things import MM_PER_UNIT, Thing, Things, bag, transformed

_SPACING = 4.5  # table units between piles


def write_table(
    title: str, parts: Sequence[Part], board: Drawing | Part | None, saved: Path, url: str
) -> Things:
    """`saved` is the saved object's file. The images go beside it, and it looks for them under `url`."""
    things = Things(parts, board, url)
    picture = board.components[0].front if isinstance(board, Part) else board
    front = -picture.height / MM_PER_UNIT / 2 - _SPACING if picture else 0
    objects = [things.board] if board else []
    piles = [pile for part in things.loose for pile in _piles(things, part)]
    for number, pile in enumerate(piles):
        objects.append(transformed(pile, posX=(number - (len(piles) - 1) / 2) * _SPACING, posZ=front))
    saved.write_bytes(json.dumps({"SaveName": title, "ObjectStates": objects}, indent=1).encode())
    things.write_pictures(saved.parent)
    return things


def _piles(things: Things, part: Part) -> list[Thing]:
    if part.kind.is_deck:
        return things.decks(part, part.components)
    bags, rest = things.blind_bags(part, part.components)
    loose = things.copies(part, rest)
    return bags + (loose if part.faces and len(loose) == 1 else [bag(part.title, loose)] * bool(loose))
