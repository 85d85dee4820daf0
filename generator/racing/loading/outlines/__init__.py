"""A map, a recording or a drawing of a circuit, as lines on a flat plane."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from generator.loading.safe_xml import parse_xml, tag_of
from generator.loading.text import MEGABYTE, decode, read_bytes
from generator.model.problems import Origin, input_error
from generator.racing.loading.outlines.geojson import geojson_ways
from generator.racing.loading.outlines.gps import gpx_ways, kml_ways, unzipped
from generator.racing.loading.outlines.places import check_places
from generator.racing.loading.outlines.point_list import listed_ways
from generator.racing.track.importing.naming import is_circuit_name
from generator.racing.track.importing.outline import Outline, Way

MOST_BYTES = 10 * MEGABYTE
_KINDS = "GeoJSON, GPX, KML, KMZ, SVG or a CSV of points"


def read_outline(path: Path) -> Outline:
    """The kind of file is told from what it holds, not from its name."""
    origin, data = Origin(str(path)), read_bytes(path, MOST_BYTES)
    if data.startswith(b"PK\3\4"):
        data = unzipped(data, MOST_BYTES, origin)
    title, ways = _read(decode(data).lstrip("\ufeff"), origin)
    kept = tuple(way for way in ways if way.points)
    check_places(kept, origin)
    return Outline(name=title.strip() if is_circuit_name(title) else path.stem, ways=kept, origin=origin)


def _read(text: str, origin: Origin) -> tuple[str, Iterable[Way]]:
    """The file's own title, and its lines."""
    first = text.lstrip()[:1]
    if not first:
        raise input_error("the file is empty", f"give {_KINDS}", origin)
    if first in "{[":
        return "", geojson_ways(text, origin)
    if first != "<":
        if ways := listed_ways(text, origin):
            return "", ways
        raise input_error(f"not {_KINDS}", "export the outline as one of those", origin)
    root = parse_xml(text, origin)
    if tag_of(root) == "svg":
        from generator.racing.loading.outlines.svg import svg_ways

        return svg_ways(root, origin)
    if read := {"gpx": gpx_ways, "kml": kml_ways}.get(tag_of(root)):
        return read(root, origin)
    raise input_error(f"this is <{tag_of(root)[:20]}>, not GPX, KML or SVG", f"export it as {_KINDS}", origin)
