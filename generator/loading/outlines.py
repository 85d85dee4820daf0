"""GeoJSON, GPX and SVG files as lines on a flat plane."""

from __future__ import annotations

import cmath
import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from generator.loading.text import MEGABYTE, read_text
from generator.model.problems import InputError, Origin, refuse
from generator.track.importing.lap import Outline

MOST_BYTES = 10 * MEGABYTE
MOST_POINTS = 100_000
MOST_DEPTH = 60
_LARGEST = 1e12
# Drawing programs declare harmless entities in it, which the safe parser would refuse.
_DOCTYPE = re.compile(r"<!DOCTYPE[^\[>]*(\[[^\]]*\])?\s*>")
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)\w+;")

_Lines = list[list[complex]]


def read_outline(path: Path) -> Outline:
    """The kind of file is told from what it holds, not from its name."""
    origin = Origin(str(path))
    text = read_text(path, MOST_BYTES).lstrip("\ufeff").strip()
    if not text:
        raise refuse("the file is empty", "give a GeoJSON, GPX or SVG outline", origin)
    if text[0] in "{[":
        name, lines = _geojson(text, origin)
    elif text[0] == "<":
        name, lines = _xml(text, origin)
    else:
        raise refuse("not a GeoJSON, GPX or SVG file", "export the outline as one of those", origin)
    _check(lines, origin)
    return Outline(name=name.strip() or path.stem, lines=tuple(line for line in lines if line), origin=origin)


def _too_many(origin: Origin) -> InputError:
    return refuse(f"more than the limit of {MOST_POINTS:,} points", "simplify it, or keep one lap", origin)


def _too_deep(origin: Origin) -> InputError:
    return refuse(f"nested deeper than the limit of {MOST_DEPTH}", "", origin)


def _check(lines: _Lines, origin: Origin) -> None:
    if sum(map(len, lines)) > MOST_POINTS:
        raise _too_many(origin)
    for line in lines:
        for point in line:
            if not cmath.isfinite(point) or max(abs(point.real), abs(point.imag)) > _LARGEST:
                raise refuse(f"({point.real:g}, {point.imag:g}) is not a place", "remove that point", origin)


def _projected(lines: _Lines, origin: Origin) -> _Lines:
    """Longitude and latitude with north up and true proportions. Larger numbers are on a grid already."""
    _check(lines, origin)
    points = [point for line in lines for point in line]
    if not points or any(abs(point.real) > 360 or abs(point.imag) > 90 for point in points):
        return [[point.conjugate() for point in line] for line in lines]
    home = points[len(points) // 2]
    narrowing = math.cos(math.radians(home.imag))
    return [
        [complex(((p.real - home.real + 180) % 360 - 180) * narrowing, home.imag - p.imag) for p in line]
        for line in lines
    ]


def _geojson(text: str, origin: Origin) -> tuple[str, _Lines]:
    if sum(map(text.count, "[{,")) > 10 * MOST_POINTS:
        raise _too_many(origin)
    try:
        document = json.loads(text, parse_int=float)
    except json.JSONDecodeError as error:
        raise refuse(f"not valid JSON: {error.msg.lower()}", "", Origin(origin.file, error.lineno)) from None
    except RecursionError:
        raise _too_deep(origin) from None
    named = list(_geometries(document, "", 0, origin))
    name = max(named, key=lambda pair: len(pair[1]))[0] if named else ""
    return name, _projected([line for _, line in named], origin)


def _geometries(node: Any, name: str, depth: int, origin: Origin) -> Iterator[tuple[str, list[complex]]]:
    """Every line and ring under a node, with the name of its feature. Lone points are not part of a lap."""
    if depth > MOST_DEPTH:
        raise _too_deep(origin)
    if isinstance(node, dict):
        properties = node.get("properties")
        labels = properties.items() if isinstance(properties, dict) else ()
        name = next((v for key, v in labels if key.lower() in ("name", "title") and isinstance(v, str)), name)
        if node.get("type") not in ("Point", "MultiPoint"):
            for key in ("features", "geometry", "geometries", "coordinates"):
                for found, line in _geometries(node.get(key), name, depth + 1, origin):
                    is_ring = key == "coordinates" and node.get("type") in ("Polygon", "MultiPolygon")
                    yield found, line + line[:1] if is_ring else line
    elif isinstance(node, list) and node:
        if isinstance(node[0], list) and node[0] and not isinstance(node[0][0], list | dict):
            yield name, [_place(position, number, origin) for number, position in enumerate(node, 1)]
        else:
            for child in node:
                yield from _geometries(child, name, depth + 1, origin)


def _place(position: Any, number: int, origin: Origin) -> complex:
    try:
        if isinstance(position, list):
            return complex(float(position[0]), float(position[1]))
    except (IndexError, TypeError, ValueError):
        pass
    raise refuse(
        f"point {number} is not a longitude and a latitude", "give two numbers, such as 9.28", origin
    )


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def _xml(text: str, origin: Origin) -> tuple[str, _Lines]:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import fromstring

    if text.count("<") - text.count("</") > 4 * MOST_POINTS:
        raise _too_many(origin)
    plain = _DOCTYPE.sub(lambda found: "\n" * found[0].count("\n"), text[:10_000], count=1) + text[10_000:]
    try:
        root = fromstring(_ENTITY.sub("x", plain))
    except ParseError as error:
        cause = f"not valid XML: {str(error).partition(':')[0]}"
        raise refuse(cause, "", Origin(origin.file, error.position[0])) from None
    except DefusedXmlException:
        raise refuse("it declares XML entities", "save it as plain SVG or GPX", origin) from None
    if _tag(root) == "gpx":
        return _gpx(root, origin)
    if _tag(root) == "svg":
        from generator.loading.svg_outlines import svg_lines

        return next((e.text or "" for e in root if _tag(e) == "title"), ""), svg_lines(root, origin)
    raise refuse(f"this is <{_tag(root)[:20]}>, not GPX or SVG", "export it as GeoJSON, GPX or SVG", origin)


def _gpx(root: Element, origin: Origin) -> tuple[str, _Lines]:
    """A track is one line, whatever pauses cut it into segments. Waypoints serve if there is nothing else."""
    holders = [element for element in root if _tag(element) in ("trk", "rte")]
    kinds = ("trkpt", "rtept") if holders else ("wpt",)
    lines = [
        [
            _place([point.get("lon"), point.get("lat")], number, origin)
            for number, point in enumerate((e for e in holder.iter() if _tag(e) in kinds), 1)
        ]
        for holder in holders or [root]
    ]
    described = [*holders, *(element for element in root if _tag(element) == "metadata"), root]
    name = next((e.text for holder in described for e in holder if _tag(e) == "name" and e.text), "")
    return name, _projected(lines, origin)
