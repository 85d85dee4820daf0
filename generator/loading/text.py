"""A user's file as bytes or text."""

from __future__ import annotations

from pathlib import Path

from generator.files_read import mark_read
from generator.late_imports import postponing
from generator.model.problems import Origin, input_error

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
    return decode(read_bytes(path, limit))


def decode(data: bytes) -> str:
    """Text as its byte-order mark says, or else UTF-8, as its XML declaration says, or Windows-1252."""
    if not data:
        return ""  # which the library takes for a failure
    with postponing("soupsieve", "charset_normalizer"):
        from bs4.dammit import EncodingDetector, UnicodeDammit

    declared = EncodingDetector.find_declared_encoding(data) or "utf-8"
    return UnicodeDammit(data, user_encodings=["utf-8", declared, "windows-1252"]).unicode_markup or ""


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
