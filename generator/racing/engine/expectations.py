"""Compares what a scenario wants with what is found."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from generator.model.problems import Origin, Problem
from generator.model.to_yaml import key_of

_IN_ANY_ORDER = ("wear", "hands")


def differences(
    wanted: object, found: object, origin: Origin, trail: tuple[str, ...] = ()
) -> Iterator[Problem]:
    """Only what is listed is compared."""
    if wanted is None:
        return
    if is_dataclass(wanted) and found is not None:
        origin = getattr(wanted, "origin", origin)
        for field in fields(wanted):
            if field.name != "origin":
                here = (*trail, key_of(field.name))
                yield from differences(getattr(wanted, field.name), getattr(found, field.name), origin, here)
    elif isinstance(wanted, dict):
        for name, value in wanted.items():
            counterpart = found.get(name) if isinstance(found, dict) else None
            yield from differences(value, counterpart, origin, (*trail, str(name)))
    elif not _same(wanted, found, trail):
        subject = " ".join(trail[1:] if trail[0] == "cars" else trail)
        yield Problem(origin, f"{subject}: wanted {_shown(wanted)}, found {_shown(found)}")


def _same(wanted: object, found: object, trail: tuple[str, ...]) -> bool:
    if isinstance(wanted, tuple) and (trail[-1] in _IN_ANY_ORDER or trail[0] in _IN_ANY_ORDER):
        return sorted(wanted) == sorted(found if isinstance(found, tuple) else ())
    return bool(wanted == found)


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(str, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return "none" if value is None else str(value)
