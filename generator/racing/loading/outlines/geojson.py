"""The lines of a GeoJSON file, which may be a map of all that stands round the circuit too."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping

from generator.model.problems import InputError, Origin, input_error
from generator.model.words import counted
from generator.notes import note
from generator.racing.loading.outlines.places import MOST_POINTS, flattened, place, too_many
from generator.racing.track.importing.outline import Way

MOST_DEPTH = 60
_Tags = Mapping[str, object]


def geojson_ways(text: str, origin: Origin) -> list[Way]:
    if sum(map(text.count, "[{,")) > 10 * MOST_POINTS:
        raise too_many(origin)
    try:
        document = json.loads(text, parse_int=float)
    except json.JSONDecodeError as error:
        raise input_error(
            f"not valid JSON: {error.msg.lower()}", "", Origin(origin.file, error.lineno)
        ) from None
    except RecursionError:
        raise _too_deep(origin) from None
    lines = list(_lines(document, {}, 0, origin))
    raced = [(tags, line) for tags, line in lines if _is_raceway(tags)] or lines
    if others := len(lines) - len(raced):
        note(f"left out {counted(others, 'line')} that the map does not tag as a raceway", "", origin)
    return flattened([Way(line, _name(tags), pit_lane=_is_pit_lane(tags)) for tags, line in raced], origin)


def _too_deep(origin: Origin) -> InputError:
    return input_error(f"nested deeper than the limit of {MOST_DEPTH}", "", origin)


# These three follow OpenStreetMap's tags, as overpass turbo exports them.
def _is_raceway(tags: _Tags) -> bool:
    return (tags.get("highway") == "raceway" and tags.get("area") != "yes") or tags.get("type") == "circuit"


def _is_pit_lane(tags: _Tags) -> bool:
    return any(str(tags.get(key)).replace("_", "") == "pitlane" for key in ("raceway", "service"))


def _name(tags: _Tags) -> str:
    relations = tags.get("@relations")
    for relation in relations if isinstance(relations, list) else ():
        match relation:
            case {"role": "" | "forward" | "backward", "reltags": {"type": "circuit", "name": str(circuit)}}:
                return circuit
    return next((name for key in ("name", "title") if isinstance(name := tags.get(key), str)), "")


def _lines(node: object, tags: _Tags, depth: int, origin: Origin) -> Iterator[tuple[_Tags, list[complex]]]:
    """Every line and ring under a node, with its feature's properties. Lone points are not part of a lap."""
    if depth > MOST_DEPTH:
        raise _too_deep(origin)
    if isinstance(node, dict) and node.get("type") not in ("Point", "MultiPoint"):
        if isinstance(properties := node.get("properties"), dict):
            nested = properties["tags"] if isinstance(properties.get("tags"), dict) else {}
            tags = {**tags, **{key.lower(): value for key, value in (properties | nested).items()}}
        for key in ("features", "geometry", "geometries", "coordinates"):
            is_ring = key == "coordinates" and node.get("type") in ("Polygon", "MultiPolygon")
            for found, line in _lines(node.get(key), tags, depth + 1, origin):
                yield found, line + line[:1] if is_ring else line
    elif isinstance(node, list) and node:
        if isinstance(node[0], list) and node[0] and not isinstance(node[0][0], list | dict):
            yield tags, [place(position, number, origin) for number, position in enumerate(node, 1)]
        else:
            for child in node:
                yield from _lines(child, tags, depth + 1, origin)
