"""Parts of which each player has a share: whose each row is, and what fewer players need."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.components.part import Part
from generator.loading.spreadsheet import CardRow
from generator.model.names import fold
from generator.model.problems import input_error

COLUMN = "player"
_EACH = ("", "each", "all", "every")
_NAME_THEM = f"add a column '{COLUMN}' that says whose each row is, or 'each' where all share its count"


def owners(rows: Sequence[CardRow], most: int) -> list[int | None]:
    """Each row's player, from 0. None is a row whose copies are shared equally."""
    if COLUMN in rows[0].cells:
        found = _named(rows, most)
    elif len(rows) == most > 1:
        if not any(row.count % most for row in rows):
            cause = f"per-player: these {most} rows may be one player's each, or all be shared"
            raise input_error(cause, _NAME_THEM, rows[0].origin)
        found = list(range(most)) if len({row.count for row in rows}) == 1 else [None] * most
    else:
        found = [None] * len(rows)
    for row, owner in zip(rows, found, strict=True):
        if owner is None and row.count % most:
            cause = f"per-player: '{row.name}' has a count of {row.count}, which {most} players cannot share"
            raise input_error(cause, f"give the count for all {most}, or {_NAME_THEM}", row.origin)
    return found


def _named(rows: Sequence[CardRow], most: int) -> list[int | None]:
    """Players are seated by their numbers, or else in the order in which they are first named."""
    names = [fold(row.cells[COLUMN]) for row in rows]
    players = [name for name in dict.fromkeys(names) if name not in _EACH]
    if all(name.isdecimal() for name in players):
        players.sort(key=int)
    if len(players) not in (0, most):
        row = rows[names.index(players[min(most, len(players) - 1)])]
        cause = f"per-player: the column '{COLUMN}' names {len(players)}, and most-players is {most}"
        raise input_error(cause, "give each player some rows, under one name", row.origin)
    return [None if name in _EACH else players.index(name) for name in names]


def for_players(part: Part, players: int | None) -> Part:
    """Without the spare players' pieces."""
    if not (part.shared_by and players):
        return part
    if part.kind.faces:
        return replace(part, copies=part.copies * players // part.shared_by, shared_by=players)
    components = tuple(
        replace(each, copies=each.copies * players // part.shared_by) if each.player is None else each
        for each in part.components
        if (each.player or 0) < players
    )
    return replace(part, components=components, shared_by=players)
