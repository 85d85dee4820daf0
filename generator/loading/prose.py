"""Checks the links in a game's texts, and fills in their numbers from its data."""

from __future__ import annotations

import re
from typing import Any

from generator.loading.known_ids import KnownIds, MisreadError
from generator.model.game import Game
from generator.model.markup import TAG
from generator.model.names import suggest
from generator.model.to_yaml import key_of
from generator.model.words import listed


def completed(text: str, scope: KnownIds, game: Game | None, original: Game | None = None) -> str:
    """Without a game, whose own problems are then being reported, values are left alone.

    A text that came from the `original` game may still speak of what a variant has removed.
    """

    def complete(tag: re.Match[str]) -> str:
        escaped, kind, is_value, name = tag.groups()
        try:
            if kind and not escaped:
                if not scope.judges(kind):
                    raise MisreadError(f"{tag[0]} links to nothing: this game has no {kind}s")
                return f"[{kind}:{scope.resolve(kind, name)}]"
            return _value(game, name) if is_value and game and not escaped else tag[0]
        except MisreadError:
            if original is None:
                raise
            if kind == "rule":
                return f"the removed rule “{original.rules[name].title}”"
            return original.name_of(kind, name) if kind else _value(original, name)

    return TAG.sub(complete, text)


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
