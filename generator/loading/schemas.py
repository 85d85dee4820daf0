"""JSON Schemas for editors, made from the same Specs that the reader follows."""

from __future__ import annotations

import inspect
import re
from functools import cache
from typing import Any

from generator.loading.content import Synonyms
from generator.loading.game import GAMES
from generator.loading.records import is_words
from generator.loading.spec import Spec
from generator.loading.type_specs import spec_of
from generator.model.circuit_file import Plan

Schema = dict[str, Any]

_DRAFT = "http://json-schema.org/draft-07/schema#"  # the newest that the common YAML editors follow
_TYPES = {"whole": "integer", "number": "number", "switch": "boolean"}
_FIELD_REMARK = re.compile(r"^    (\w+): .*?  # (.+)$", re.MULTILINE)


def schemas() -> dict[str, Schema]:
    """By file name."""
    found = {"circuit": _document(spec_of(Plan)), "synonyms": _document(spec_of(Synonyms))}
    for game_id, (game, _) in GAMES.items():
        # Each of a game's files gives only some of its keys.
        found[game_id] = _document(spec_of(game)) | {"required": []}
    definitions: dict[str, Schema] = {}
    found["scenario"] = {
        "$schema": _DRAFT,
        "description": "A position, some steps, and what should come of them.",
        "type": "object",
        "properties": {"game": {"enum": list(GAMES)}},
        "required": ["game"],
        "allOf": [
            {"if": {"properties": {"game": {"const": game}}}, "then": _schema(spec_of(scenario), definitions)}
            for game, (_, scenario) in GAMES.items()
        ],
        "definitions": definitions,
    }
    return {f"{name}.schema.json": schema for name, schema in found.items()}


def _document(spec: Spec) -> Schema:
    definitions: dict[str, Schema] = {}
    return {"$schema": _DRAFT, **_record(spec, definitions), "definitions": definitions}


def _schema(spec: Spec, definitions: dict[str, Schema]) -> Schema:
    parts = [_schema(part, definitions) for part in spec.parts]
    if spec.kind == "record":
        name = spec.record.__name__
        if name not in definitions:
            definitions[name] = {}
            definitions[name] = _record(spec, definitions)
        link = {"$ref": f"#/definitions/{name}"}
        short = getattr(spec.record, "SHORTHAND", None)
        return {"anyOf": [link, _schema(spec.fields[short].spec, definitions)]} if short else link
    if spec.kind == "either":
        return {"anyOf": parts}
    if spec.kind == "table":
        return {"type": "object", "additionalProperties": parts[1]}
    if spec.kind in ("list", "row"):
        items = {"type": "array", "items": parts if spec.kind == "row" else parts[0]}
        return {"anyOf": [items, {"type": "string"}, parts[0]]} if is_words(spec) else items
    if spec.kind == "choice":
        return {"enum": list(spec.choices)}
    if spec.kind == "text":
        return (
            {"type": "string", "format": "color-hex"}
            if spec.form == "colour"
            else {"type": ["string", "number"]}
        )
    limits = {"minimum": spec.between.low, "maximum": spec.between.high} if spec.between else {}
    return {"type": _TYPES[spec.kind], **limits}


def _record(spec: Spec, definitions: dict[str, Schema]) -> Schema:
    remarks = _remarks(spec.record)
    return {
        "description": inspect.getdoc(spec.record),
        "type": "object",
        "properties": {
            key: _schema(field.spec, definitions)
            | ({"description": remarks[field.name]} if field.name in remarks else {})
            for key, field in spec.fields.items()
        },
        "required": [key for key, field in spec.fields.items() if field.required],
        "additionalProperties": False,
    }


@cache
def _remarks(record: type) -> dict[str, str]:
    """Each field's trailing comment, so that it is described in one place."""
    sources = (inspect.getsource(each) for each in reversed(record.__mro__[:-1]))
    return {name: remark for source in sources for name, remark in _FIELD_REMARK.findall(source)}
