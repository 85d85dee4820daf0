"""A user's file as bytes or text."""

from __future__ import annotations

import logging
from pathlib import Path

from generator.files_read import mark_read
from generator.model.problems import Origin, input_error
from generator.notes import note

MEGABYTE = 1_000_000


def read_bytes(path: Path, limit: int) -> bytes:
    origin = Origin(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise input_error(
            f"cannot be read: {(error.strerror or str(error)).lower()}", origin=origin
        ) from None
    mark_read(path)
    if len(data) > limit:
        raise input_error(f"larger than the limit of {limit / MEGABYTE:g} MB", origin=origin)
    return data


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), "save it as UTF-8", Origin(str(path)))


def decode(data: bytes, fix: str, origin: Origin) -> str:
    """Text as its byte-order mark says, or else UTF-8, as its XML declaration says, or Windows-1252."""
    from bs4.dammit import EncodingDetector, UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # what it warns of is refused below
    declared = EncodingDetector.find_declared_encoding(data) or "utf-8"
    read = UnicodeDammit(data, user_encodings=["utf-8", declared, "windows-1252"])
    text, encoding = read.unicode_markup or "", read.original_encoding or ""
    known = encoding.startswith(("utf-", declared, "windows-1252"))
    if text and (read.contains_replacement_characters or not known):
        raise input_error("not text in UTF-8, UTF-16 or Windows-1252", fix, origin)
    if text and encoding == "windows-1252" != declared:
        note("not UTF-8, so it was read as Windows-1252", f"if its letters come out wrong, {fix}", origin)
    return text


def decode_as(data: bytes, encoding: str, origin: Origin) -> str:
    """Text in an encoding that the user names, since old code pages cannot be told apart."""
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise input_error(
            f"unknown encoding '{encoding}'", "name one such as windows-1250 or macintosh"
        ) from None
    except ValueError:
        raise input_error(f"not text in {encoding}", "name another encoding", origin) from None
