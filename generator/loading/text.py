"""A user's file as bytes or text."""

from __future__ import annotations

from pathlib import Path

from generator.files_read import mark_read
from generator.model.problems import Origin, refuse

MEGABYTE = 1_000_000


def read_bytes(path: Path, limit: int) -> bytes:
    origin = Origin(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refuse(f"cannot be read: {(error.strerror or str(error)).lower()}", origin=origin) from None
    mark_read(path)
    if len(data) > limit:
        raise refuse(f"larger than the limit of {limit / MEGABYTE:g} MB", origin=origin)
    return data


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), "save it as UTF-8", Origin(str(path)))


def decode(data: bytes, fix: str, origin: Origin) -> str:
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise refuse("not text in UTF-8, UTF-16 or Windows-1252", fix, origin)
    return str(text)


def decode_as(data: bytes, encoding: str, origin: Origin) -> str:
    """Text in an encoding that the user names, since old code pages cannot be told apart."""
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise refuse(f"unknown encoding '{encoding}'", "name one such as windows-1250 or macintosh") from None
    except ValueError:
        raise refuse(f"not text in {encoding}", "name another encoding", origin) from None
