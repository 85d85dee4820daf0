"""Dataclasses as JSON and back, so that the browser gets content that is already read and validated."""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from importlib import import_module
from typing import Any


def freeze(value: Any) -> Any:
    if isinstance(value, type):
        return {"class": [value.__module__, value.__name__]}
    if is_dataclass(value):
        given = {
            field.name: freeze(getattr(value, field.name))
            for field in fields(value)
            if field.name != "origin" and getattr(value, field.name) != field.default
        }
        return {**freeze(type(value)), "fields": given}
    if isinstance(value, dict):
        return {"pairs": [[key, freeze(item)] for key, item in value.items()]}
    if isinstance(value, float):
        return {"float": value}  # JavaScript would take 2.0 for 2
    return [freeze(item) for item in value] if isinstance(value, tuple) else value


def thaw(value: Any) -> Any:
    """The browser has a quicker twin of this, in standins/_worker.js."""
    if isinstance(value, list):
        return tuple([thaw(item) for item in value])
    if not isinstance(value, dict):
        return value
    if "float" in value:
        return float(value["float"])
    if "pairs" in value:
        return {key: thaw(item) for key, item in value["pairs"]}
    module, name = value["class"]
    record = getattr(import_module(module), name)
    if "fields" not in value:
        return record
    return record(**{name: thaw(item) for name, item in value["fields"].items()})
