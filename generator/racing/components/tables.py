"""Ruled tables to write in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.art.emblems import emblem
from generator.art.theme import INK, MIST, STEEL
from generator.drawing.box import Box
from generator.model.game import Seat
from generator.model.label import Label
from generator.racing.components.sheet import CAPTION, Sheet, name_of

HEAD = 7.0


def table(sheet: Sheet, box: Box, columns: Sequence[tuple[Label | int, float]], rows: int) -> list[list[Box]]:
    """Each column has a head and a share of the width. Gives the cells to write in, by row."""
    shares = [share for _, share in columns]
    head, body = box.split_top(HEAD)
    sheet.fill(head, MIST)
    for (title, _), cell in zip(columns, head.columns(shares), strict=True):
        sheet.text(title, cell.inset(0.5, 0.2), CAPTION, INK)
    for cell in box.columns(shares)[1:]:
        sheet.line((cell.x, box.y), (cell.x, box.bottom), STEEL)
    for row in body.rows(rows):
        sheet.line((row.x, row.y), (row.right, row.y), STEEL)
    sheet.outline(box)
    return [row.columns(shares) for row in body.rows(rows)]


def blocks_for(room: Box, entrants: int) -> list[Box]:
    """Room for as many tables as fit, each with a line above it, and never fewer than two."""
    return room.rows(max(2, int(room.height / (HEAD + 12 + 11 * entrants))), gap=4)


def entrant(sheet: Sheet, who: Seat, cell: Box) -> None:
    """A row's head: an emblem on its colour, and a name."""
    size = min(cell.height - 1.4, 8)
    mark, name = cell.inset(1, 0.2).split_left(size, gap=1.5)
    mark = mark.centre(size, size)
    sheet.plate(mark, who.colour, STEEL, radius=1)
    sheet.art(emblem(who.emblem, sheet.on(who.colour)), mark.inset(size * 0.14))
    sheet.text(name_of(who), name, replace(CAPTION, align="start"), INK)
