"""A model's type hints as a Spec."""

from __future__ import annotations

import dataclasses
from dataclasses import MISSING, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from generator.loading.spec import Field, Kind, Spec
from generator.model.fields import DERIVED, Between, Defines, Form, Ref
from generator.model.to_yaml import key_of

_SCALARS: dict[Any, Kind] = {str: "text", int: "whole", float: "number", bool: "switch"}
_RECORDS: dict[type, Spec] = {}


def spec_of(hint: Any) -> Spec:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _marked(spec_of(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        parts = tuple(spec_of(argument) for argument in arguments if argument is not NoneType)
        spec = parts[0] if len(parts) == 1 else Spec(kind="either", parts=parts)
        return replace(spec, optional=NoneType in arguments)
    if origin is Literal:
        return Spec(kind="choice", choices=arguments)
    if origin is tuple and arguments[-1] is Ellipsis:
        return Spec(kind="list", parts=(spec_of(arguments[0]),))
    if origin in (tuple, dict):
        return Spec(kind="row" if origin is tuple else "table", parts=tuple(map(spec_of, arguments)))
    return Spec(kind=_SCALARS[hint]) if hint in _SCALARS else _record(hint)


def _marked(spec: Spec, marks: tuple[Any, ...]) -> Spec:
    for mark in marks:
        if isinstance(mark, Form):
            spec = replace(spec, form=mark.name)
        elif isinstance(mark, Between):
            spec = replace(spec, between=mark)
        elif isinstance(mark, Ref):
            spec = replace(spec, ref=mark)
        elif isinstance(mark, Defines):
            spec = replace(spec, defines=mark.kind, form="id")
    return spec


def _record(record: type) -> Spec:
    if record not in _RECORDS:
        hints = get_type_hints(record, include_extras=True)
        # Noted before its fields are filled in, since a record may hold more of its own kind.
        spec = _RECORDS[record] = Spec(kind="record", record=record, has_origin="origin" in hints)
        for field in dataclasses.fields(record):
            if field.name != "origin" and DERIVED not in get_args(hints[field.name]):
                required = field.default is MISSING and field.default_factory is MISSING
                spec.fields[key_of(field.name)] = Field(
                    name=field.name, spec=spec_of(hints[field.name]), required=required
                )
    return _RECORDS[record]
