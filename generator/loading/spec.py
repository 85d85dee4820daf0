"""What a file may hold at some place: a model's type, in a form that is quick to follow."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from generator.model.fields import Between, Ref

Kind = Literal["text", "whole", "number", "switch", "choice", "list", "row", "table", "record", "either"]


@dataclass(frozen=True, kw_only=True)
class Field:
    name: str
    spec: Spec
    required: bool


@dataclass(frozen=True, kw_only=True)
class Spec:
    kind: Kind
    parts: tuple[Spec, ...] = ()  # a list's item; a row's cells; a table's key and value; the alternatives
    choices: tuple[Any, ...] = ()
    optional: bool = False
    form: str = ""
    between: Between | None = None
    ref: Ref | None = None
    defines: str = ""
    record: Any = None
    fields: dict[str, Field] = field(default_factory=dict)  # by key
    has_origin: bool = False
