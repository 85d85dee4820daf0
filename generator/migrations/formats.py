"""Which format a file is of, and layouts of the first, rewritten in today's."""

from __future__ import annotations

from generator.loading.merging import with_keys
from generator.loading.nodes import Node, Pairs


def is_format_1(top: Node) -> bool:
    """So is a file that gives no `format`."""
    return isinstance(top, Pairs) and top.text("format") in ("", "1")


def with_defaults(node: Node, **assumed: str) -> Node:
    """What an older format took for granted, written out unless the file says otherwise."""
    if not isinstance(node, Pairs):
        return node
    return with_keys(node, **{key: value for key, value in assumed.items() if not node.text(key)})


def migrated_layout(top: Node) -> Node:
    """Format 1 accepted settings that do nothing."""
    return with_defaults(top, lenient="true") if is_format_1(top) else top
