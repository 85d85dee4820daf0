"""One YAML file as one dataclass."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar, cast

from generator.loading.documents import document
from generator.loading.nodes import Node
from generator.loading.records import Reader
from generator.loading.type_specs import spec_of
from generator.model.problems import InputError
from generator.notes import tell

Record = TypeVar("Record")


def read_file(path: Path, record: type[Record], **known: Iterable[str]) -> Record:
    """`known` gives the ids that it may refer to, by kind."""
    return read_node(document(path), record, **known)


def read_node(top: Node, record: type[Record], **known: Iterable[str]) -> Record:
    reader = Reader()
    for kind, ids in known.items():
        reader.scope.declare(kind, ids)
    value = reader.read(spec_of(record), top)
    tell(reader.notes)
    if reader.problems:
        raise InputError(reader.problems)
    return cast(Record, value)
