"""What earlier releases shipped, so that a folder copied from one is not taken for a variant.

`releases.txt` holds a short digest of each figure, rule and scenario. `python -m tests.formats` writes it.
"""

from __future__ import annotations

import hashlib
import json
from functools import cache
from pathlib import Path

from generator.loading.nodes import Items, Node, Scalar

DIGESTS = Path(__file__).with_name("releases.txt")


def digest(*fact: object) -> str:
    return hashlib.sha256(json.dumps(fact, sort_keys=True).encode()).hexdigest()[:10]


def was_released(*fact: object) -> bool:
    return digest(*fact) in _released()


def as_written(node: Node) -> object:
    """A document without its lines and layout."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return [as_written(item) for item in node.items]
    return {name.text: as_written(value) for name, value in node.pairs}


@cache
def _released() -> frozenset[str]:
    return frozenset(DIGESTS.read_text(encoding="ascii").split())
