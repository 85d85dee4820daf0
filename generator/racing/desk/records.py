"""Changed copies of any game's frozen scenarios and steps."""

from __future__ import annotations

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

Path = tuple[str, ...]  # field names and dict keys, from the record down
Record = TypeVar("Record")


def with_value(record: Record, path: Path, value: object) -> Record:
    if not path:
        return cast("Record", value)
    key, rest = path[0], path[1:]
    if isinstance(record, dict):
        return cast("Record", {**record, key: with_value(record.get(key), rest, value)})
    return cast(
        "Record", replace(cast("Any", record), **{key: with_value(getattr(record, key), rest, value)})
    )


def renamed(record: Record, car: str, new: str | None) -> Record | None:
    """With a car renamed, or with no new name left out. None if the record cannot do without it."""
    found: object = new if record == car else record
    if isinstance(record, dict):
        found = {new if key == car else key: item for key, item in record.items() if new or key != car}
    elif isinstance(record, tuple):
        found = tuple([new if item == car else item for item in record if new or item != car])
    elif is_dataclass(record) and not isinstance(record, type):
        given = {field.name: getattr(record, field.name) for field in fields(record)}
        changed = {name: renamed(item, car, new) for name, item in given.items() if item is not None}
        found = None if any(item is None for item in changed.values()) else replace(record, **changed)
    return cast("Record | None", found)
