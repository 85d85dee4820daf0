"""JSON Schemas for editors, made from the same Specs that the reader follows."""

from __future__ import annotations

import inspect
from collections.abc import Mapping
from typing import Any, get_type_hints

from generator.components.part_kinds import PART_KINDS
from generator.games.registry import GAMES
from generator.jobs.content import Synonyms
from generator.loading.label_files import PLURAL_FORMS, english, english_of, keys_by_place
from generator.loading.merging import NAMING_KEYS
from generator.loading.records import is_words
from generator.loading.spec import Spec
from generator.loading.type_specs import spec_of
from generator.model.game import Game
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.seasons.model import SeasonFile

Schema = dict[str, Any]

_DRAFT = "http://json-schema.org/draft-07/schema#"  # the newest that the common YAML editors follow
_TYPES = {"whole": "integer", "number": "number", "switch": "boolean"}


def schemas() -> dict[str, Schema]:
    """By file name."""
    found = {"circuit": _document(spec_of(CircuitFile)), "synonyms": _document(spec_of(Synonyms))}
    found["circuit"]["properties"]["game"] = {"enum": list(GAMES)}
    kinds = {game_id: kind() for game_id, kind in GAMES.items()}
    for game_id, kind in kinds.items():
        # Each of a game's files gives only some of its keys.
        found[game_id] = _document(spec_of(kind.content)) | {"required": []}
        found[f"{game_id}-variant"] = _for_variants(_document(spec_of(kind.content)))
    found["game"] = _document(spec_of(Game)) | {"required": []}
    found["season"] = _document(spec_of(SeasonFile))
    found["season"]["properties"]["game"] = {"enum": list(GAMES)}
    found["labels"] = _labels()
    definitions: dict[str, Schema] = {}
    found["scenario"] = {
        "$schema": _DRAFT,
        "description": "A position, some steps, and what should come of them.",
        "type": "object",
        "properties": {"game": {"enum": list(GAMES)}},
        "required": ["game"],
        "allOf": [
            {
                "if": {"properties": {"game": {"const": game}}},
                "then": _schema(spec_of(kind.scenario), definitions),
            }
            for game, kind in kinds.items()
        ],
        "definitions": definitions,
    }
    return {f"{name}.schema.json": schema for name, schema in found.items()}


def _labels() -> Schema:
    """An editor shows each label's English beside its translation."""
    text = {"type": ["string", "number"], "minLength": 1}
    plural = _closed(dict.fromkeys(PLURAL_FORMS, text)) | {"required": ["other"]}

    def label(name: str) -> Schema:
        return ({"anyOf": [text, plural]} if f"{name}.other" in english() else text) | {
            "description": english_of(name)
        }

    places = {
        place: _closed({key: label(f"{place}-{key}") for key in keys})
        for place, keys in keys_by_place().items()
    }
    return {"$schema": _DRAFT, "description": "The fixed words of the kit and the site.", **_closed(places)}


def _closed(properties: Mapping[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _for_variants(game: Schema) -> Schema:
    """Any key may be left out or emptied, an entry may be removed, and rules need no chapter."""
    game["properties"]["rules"] = {"type": "array", "items": {"$ref": "#/definitions/Rule"}}
    for record in (game, *game["definitions"].values()):
        record["properties"] = {
            key: {"anyOf": [each, {"type": "null"}], "description": each.get("description", "")}
            for key, each in record["properties"].items()
        }
        record["required"] = []
        if set(record["properties"]) & set(NAMING_KEYS) and record is not game:
            record["properties"]["remove"] = {"type": "boolean", "description": "leave this entry out"}
    return game


def _document(spec: Spec) -> Schema:
    definitions: dict[str, Schema] = {}
    return {"$schema": _DRAFT, **_record(spec, definitions), "definitions": definitions}


def _schema(spec: Spec, definitions: dict[str, Schema]) -> Schema:
    parts = [_schema(part, definitions) for part in spec.parts]
    if spec.kind == "record":
        name = spec.record.__name__
        # Two games may each have a record of one name.
        if definitions.get(name, {}).get("$comment", spec.record.__module__) != spec.record.__module__:
            name = f"{spec.record.__module__}.{name}"
        if name not in definitions:
            definitions[name] = {"$comment": spec.record.__module__}
            definitions[name] |= _record(spec, definitions)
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
    if spec.ref and spec.ref.kind == "kind":
        return {"enum": list(PART_KINDS)}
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
    described = _descriptions(spec.record)
    return {
        "description": inspect.getdoc(spec.record),
        "type": "object",
        "properties": {
            key: _schema(field.spec, definitions)
            | ({"description": described[field.name]} if field.name in described else {})
            for key, field in spec.fields.items()
        },
        "required": [key for key, field in spec.fields.items() if field.required],
        "additionalProperties": False,
    }


def _descriptions(record: type) -> dict[str, str]:
    """By field. One that is declared again keeps the description that it inherits."""
    return {
        name: mark
        for each in reversed(record.__mro__)
        for name, hint in get_type_hints(each, include_extras=True).items()
        for mark in getattr(hint, "__metadata__", ())
        if isinstance(mark, str)
    }
