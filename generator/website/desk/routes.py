"""Finds and sets the path that is being chosen in a step of either game."""

from __future__ import annotations

from dataclasses import fields, is_dataclass, replace
from typing import Any

Trail = tuple[str, ...]


def paths(step: Any, trail: Trail = (), car: str = "") -> dict[Trail, tuple[str, tuple[str, ...]]]:
    """Each path in a step with its car, by the keys that lead to it."""
    if isinstance(step, dict):
        members = [(name, order, name) for name, order in step.items()]
    elif is_dataclass(step):
        car = getattr(step, "activate", None) or getattr(step, "car", car)
        members = [(field.name, getattr(step, field.name), car) for field in fields(step)]
    else:
        return {trail: (car, step)} if trail[-1:] == ("path",) and isinstance(step, tuple) else {}
    found = {}
    for name, member, owner in members:
        if name not in ("expect", "origin") or isinstance(step, dict):
            found.update(paths(member, (*trail, name), owner))
    return found


def changed(before: Any, after: Any) -> Trail | None:
    """The first path that differs between two drafts of a step."""
    old = paths(before)
    return next(
        (trail for trail, route in paths(after).items() if route[1] and old.get(trail) != route), None
    )


def with_path(step: Any, trail: Trail, path: tuple[str, ...]) -> Any:
    if not trail:
        return path
    if isinstance(step, dict):
        return {**step, trail[0]: with_path(step[trail[0]], trail[1:], path)}
    return replace(step, **{trail[0]: with_path(getattr(step, trail[0]), trail[1:], path)})
