"""A YAML file as nodes."""

from __future__ import annotations

from pathlib import Path

from generator.loading.nodes import Node
from generator.loading.text import MEGABYTE, read_text
from generator.loading.yaml_text import document_in, documents_in

MAX_BYTES = 5 * MEGABYTE


def documents(path: Path) -> list[Node]:
    """The file's documents, without the empty ones."""
    return documents_in(str(path), read_text(path, MAX_BYTES))


def document(path: Path, may_be_empty: bool = False) -> Node:
    return document_in(str(path), read_text(path, MAX_BYTES), may_be_empty)
