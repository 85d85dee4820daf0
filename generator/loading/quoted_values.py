"""What `[=costs.bump]` and `[=cards.tea.value]` stand for."""

from __future__ import annotations

from typing import Any

from generator.loading.known_ids import KnownIds, MisreadError
from generator.model.game import Game
from generator.model.names import fold, suggest
from generator.model.parts import Piece
from generator.model.to_yaml import key_of
from generator.model.words import listed


def quoted_value(game: Game, path: str, known: KnownIds) -> str:
    first, _, rest = path.partition(".")
    name, _, column = rest.rpartition(".")
    is_piece = known.knows("card", name or column) or not hasattr(game, "cards")
    if first.strip().lower() == "cards" and game.pieces and is_piece:
        card = known.resolve("card", name or column)
        if piece := next((each for each in game.pieces if each.id == card), None):
            return _cell(piece, column if name else "", path)
    return _value(game, path)


def _cell(piece: Piece, column: str, path: str) -> str:
    cells = {fold(key): cell for key, cell in piece.cells.items()}
    if fold(column) not in cells:
        cause = f"[={path}] names no column that {piece.name} shows, or that its part lists under `publish`"
        raise MisreadError(cause, suggest(column, piece.cells))
    if not cells[fold(column)]:
        raise MisreadError(f"[={path}] quotes an empty cell", f"fill it in, at {piece.origin}")
    return cells[fold(column)]


def _value(value: Any, path: str) -> str:
    for name in path.lower().split("."):
        members = _members(value, key_of(name))
        if name == "or" and isinstance(value, tuple) and name not in members:
            members[name] = listed((_value(value, str(place)) for place in range(len(value))), "or")
        if key_of(name) not in members:
            raise MisreadError(f"[={path}] leads nowhere at '{name}'", suggest(name, members))
        value = members[key_of(name)]
    values = value if isinstance(value, tuple) else (value,)
    if not all(isinstance(each, str | int | float) for each in values):
        raise MisreadError(f"[={path}] is not a number or a name", suggest("", _members(value)))
    return ", ".join(map(str, values))


def _members(value: Any, wanted: str = "") -> dict[str, Any]:
    """A record's fields and properties, a table's entries, or a list's items by id and from 0.

    Of a record, only the `wanted` member is worked out.
    """
    if isinstance(value, dict):
        return {str(key): item for key, item in value.items()}
    if isinstance(value, tuple):
        by_id = {item.id: item for item in value if hasattr(item, "id")}
        return by_id | {str(index): item for index, item in enumerate(value)}
    if not hasattr(value, "__dataclass_fields__"):
        return {}
    properties = [name for name, member in vars(type(value)).items() if isinstance(member, property)]
    names = {key_of(name): name for name in (*value.__dataclass_fields__, *properties)}
    return {key: getattr(value, name) if key == wanted else None for key, name in names.items()}
