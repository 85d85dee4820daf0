"""A JPEG without its metadata. The compressed picture is copied byte for byte."""

from __future__ import annotations

import re

_MARKER = re.compile(rb"\xff([^\x00\x01\xd0-\xd8\xff])")  # the others have no length, and stand within a scan
_END, _SCAN, _JFIF, _PROFILE, _ADOBE = 0xD9, 0xDA, 0xE0, 0xE2, 0xEE
_FRAMES_AND_TABLES = {*range(0xC0, 0xD0), *range(0xDA, 0xE0)}


def without_metadata(data: bytes) -> bytes:
    """Keeps only what decoding and colour need."""
    kept, place = [b"\xff\xd8"], 2
    # After its end, phones put previews and videos with metadata of their own.
    while (found := _MARKER.search(data, place)) and (marker := found[1][0]) != _END:
        start = found.end()
        place = start + int.from_bytes(data[start : start + 2])
        if (body := _needed(marker, data[start + 2 : place])) is not None:
            kept += [found[0], (len(body) + 2).to_bytes(2), body]
        if marker == _SCAN:
            end = after.start() if (after := _MARKER.search(data, place)) else len(data)
            kept.append(data[place:end])
            place = end
    return b"".join([*kept, b"\xff\xd9"])


def _needed(marker: int, body: bytes) -> bytes | None:
    if marker in _FRAMES_AND_TABLES or (marker == _PROFILE and body.startswith(b"ICC_PROFILE\0")):
        return body
    # These two say how the channels are coded. JFIF's last two bytes are the size of a thumbnail.
    if marker == _JFIF and body.startswith(b"JFIF\0"):
        return body[:12] + b"\0\0"
    return body[:12] if marker == _ADOBE and body.startswith(b"Adobe") else None
