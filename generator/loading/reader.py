"""One YAML file as one dataclass."""

from __future__ import annotations

from pathlib import Path
from typing import TypeVar, cast

from generator.loading.documents import document
from generator.loading.records import Reader
from generator.loading.type_specs import spec_of
from generator.model.problems import InputError

Record = TypeVar("Record")


def read_file(path: Path, record: type[Record]) -> Record:
    reader = Reader()
    value = reader.read(spec_of(record), document(path))
    if reader.problems:
        raise InputError(reader.problems)
    return cast(Record, value)
