"""The tracks and routes of GPX, KML and KMZ files."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from xml.etree.ElementTree import Element
from zipfile import BadZipFile, ZipFile

from generator.loading.safe_xml import origin_of, tag_of
from generator.loading.text import MEGABYTE
from generator.model.problems import Origin, input_error
from generator.notes import note
from generator.racing.loading.outlines.places import MOST_POINTS, flattened, place, too_many
from generator.racing.track.importing.outline import Way

_Fix = tuple[list[str | None], Origin]  # a longitude and a latitude as written, and where


def unzipped(data: bytes, limit: int, origin: Origin) -> bytes:
    """The main file of a KMZ, which is the first KML in it."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if re.search(r"(^|/)[^./][^/]*\.kml$", name, re.I)]
            if not names:
                raise input_error(
                    "this ZIP file holds no KML", "unpack it, and give the outline in it", origin
                )
            with archive.open(min(names, key=lambda name: name.count("/"))) as file:
                kml = file.read(limit + 1)
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error) as error:
        raise input_error(f"this KMZ file cannot be unpacked ({error})", "export it again", origin) from None
    if len(kml) > limit:
        raise input_error(f"its KML is larger than the limit of {limit / MEGABYTE:g} MB", "", origin)
    return kml


def gpx_ways(root: Element, origin: Origin) -> tuple[str, list[Way]]:
    """A track is one line, whatever pauses cut it into segments."""

    def fixes(holder: Element, *kinds: str) -> Iterator[_Fix]:
        return (([each.get("lon"), each.get("lat")], origin_of(each)) for each in _under(holder, *kinds))

    ways = [
        _way(fixes(holder, "trkpt", "rtept"), _name(holder), recorded=tag_of(holder) == "trk")
        for holder in _under(root, "trk", "rte")
    ]
    title = "".join(map(_name, _under(root, "metadata"))) or _name(root)
    return title, _or_else(ways, fixes(root, "wpt"), origin)


def kml_ways(root: Element, origin: Origin) -> tuple[str, list[Way]]:
    ways = [
        _way(_kml_fixes(line), _name(mark), recorded=tag_of(line) == "track")
        for mark in _under(root, "placemark")
        for line in _under(mark, "linestring", "linearring", "track")
    ]
    pins = (fix for pin in _under(root, "point") for fix in _kml_fixes(pin))
    title = next(map(_name, _under(root, "document")), "")
    return re.sub(r"(?i)\.km[lz]$", "", title), _or_else(ways, pins, origin)


def _kml_fixes(geometry: Element) -> Iterator[_Fix]:
    for element in _under(geometry, "coordinates", "coord"):
        text, origin = element.text or "", origin_of(element)
        if tag_of(element) == "coord":
            if text.strip():  # an empty one marks a time with no position
                yield [*text.split()], origin
            continue
        for number, line in enumerate(text.split("\n"), origin.line):
            for position in ",".join(part.strip() for part in line.split(",")).split():
                yield [*position.split(",")], Origin(origin.file, number)


def _or_else(ways: list[Way], waypoints: Iterable[_Fix], origin: Origin) -> list[Way]:
    """Waypoints serve if there is no line."""
    if all(len(set(way.points)) < 3 for way in ways) and (pins := _way(waypoints, "")).points:
        note("it has no track or path, so its waypoints were joined in their order", "", origin)
        ways = [pins]
    return flattened(ways, origin)


def _way(fixes: Iterable[_Fix], name: str, *, recorded: bool = False) -> Way:
    points, lines = [], []
    for number, (position, origin) in enumerate(fixes, 1):
        if number > MOST_POINTS:
            raise too_many(origin)
        points.append(place(position, number, origin))
        lines.append(origin.line)
    return Way(points, name, recorded=recorded, file_lines=lines)


def _under(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements of these kinds, in order."""
    waiting = parent[::-1]
    while waiting:
        if tag_of(element := waiting.pop()) in tags:
            yield element
        else:
            waiting += element[::-1]


def _name(holder: Element) -> str:
    return next((child.text or "" for child in holder if tag_of(child) == "name"), "").strip()
