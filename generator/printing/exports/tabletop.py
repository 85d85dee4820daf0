"""Tabletop Simulator's saved object: the board, and a pile of each part, to add to any table."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from generator.components.part import Part
from generator.drawing.shapes import Drawing
from generator.printing.exports.tabletop_things import MM_PER_UNIT, Things, bag, deck, transformed

_SPACING = 4.5  # table units between piles


def write_table(title: str, parts: Sequence[Part], board: Drawing | None, saved: Path, url: str) -> Things:
    """`saved` is the saved object's file. The images go beside it, and it looks for them under `url`."""
    things = Things(parts, board, url)
    front = -board.height / MM_PER_UNIT / 2 - _SPACING if board else 0
    objects = [things.board] if board else []
    for number, part in enumerate(parts):
        pile = (deck if part.kind.is_deck else bag)(part.title, things.copies(part, part.components))
        objects.append(transformed(pile, posX=(number - (len(parts) - 1) / 2) * _SPACING, posZ=front))
    saved.write_bytes(json.dumps({"SaveName": title, "ObjectStates": objects}, indent=1).encode())
    things.write_pictures(saved.parent)
    return things
