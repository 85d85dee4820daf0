"""A file's values, still as the text that was typed, each with its place."""

from __future__ import annotations

from dataclasses import dataclass

from generator.model.names import fold
from generator.model.problems import NOWHERE, Origin, input_error

_DEEPEST_LINK = 10


@dataclass(frozen=True)
class Scalar:
    origin: Origin
    text: str
    quoted: bool = False
    remark: str = ""  # what follows it from a # that may have been meant as part of it

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text.lower() in ("", "~", "null")


@dataclass(frozen=True)
class Plain(Scalar):
    """Where prose is expected, this is plain text and not Markdown."""


@dataclass(frozen=True)
class Items:
    origin: Origin
    items: list[Node]


@dataclass(frozen=True)
class Pairs:
    origin: Origin
    pairs: list[tuple[Scalar, Node]]
    braced: bool = False

    def get(self, key: str) -> Node | None:
        return next((value for name, value in self.pairs if fold(name.text) == key), None)

    def text(self, key: str) -> str:
        value = self.get(key)
        return value.text if isinstance(value, Scalar) and not value.empty else ""


Node = Scalar | Items | Pairs


def as_plain(node: Node) -> Node:
    if isinstance(node, Scalar):
        return Plain(node.origin, node.text, node.quoted, node.remark)
    if isinstance(node, Items):
        return Items(node.origin, [as_plain(item) for item in node.items])
    return Pairs(node.origin, [(name, as_plain(value)) for name, value in node.pairs], node.braced)


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.empty


def describe(node: Node) -> str:
    if isinstance(node, Scalar):
        return "nothing" if node.empty else quote(node.text)
    return "a list" if isinstance(node, Items) else "keys and values"


def quote(text: str) -> str:
    line = " ".join(text.split())
    return f"'{line}'" if len(line) <= 60 else f"'{line[:57]}...'"


def refuse_newer(top: Pairs, kind: str, newest: int) -> None:
    written = top.text("format")
    if written.isdecimal() and len(written) < 9 and int(written) > newest:
        cause = f"this is {kind} format {written}, and this Pitboard reads up to {newest}"
        raise input_error(cause, "upgrade Pitboard", (top.get("format") or top).origin)


def node_of(value: object, depth: int = 0) -> Node:
    """Plain data, such as a link's JSON."""
    if depth > _DEEPEST_LINK:
        raise input_error("it is nested too deeply")
    if isinstance(value, dict):
        return Pairs(NOWHERE, [(Scalar(NOWHERE, key, True), node_of(value[key], depth + 1)) for key in value])
    if isinstance(value, list):
        return Items(NOWHERE, [node_of(item, depth + 1) for item in value])
    return Scalar(NOWHERE, "" if value is None else str(value), isinstance(value, str))
