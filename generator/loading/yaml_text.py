"""YAML to nodes. They are built from the parser's events, so that limits apply before the damage is done.

This runs in the browser too, where it reads the files that a player opens.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

import yaml

from generator.loading.nodes import Items, Node, Pairs, Scalar, quote
from generator.model.problems import InputError, Origin, input_error

MAX_DEPTH = 30
MAX_VALUES = 300_000  # in one file, with every alias counted in full

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_LAYOUT = re.compile(r"(?:^|(?<=[:,-]))[ \xa0]+", re.MULTILINE)
# "Lucky #7" and "the # of laps", but not "Nitro  # my own card".
_CUTTING_HASH = re.compile(r"[ \t]+(#(?:[^\s#]| \d| of ).*)")
_FIXES = (
    ("mapping values", "put quotes round text that holds ': ', and check the indentation"),
    ("cannot start any token", "put quotes round text that starts with a sign"),
    ("expected ',' or", "close the bracket, or put quotes round text that holds one"),
    ("expected ':'", "write 'key: value', or start a remark with #"),
    ("end of stream", "close the quotes"),
    ("nesting depth", f"keep to the limit of {MAX_DEPTH} levels"),
)


def documents_in(file: str, text: str) -> list[Node]:
    text = _as_typed(text)
    try:
        return list(_Composer(file, text).documents())
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(file, text, error) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, yaml.reader.Reader.NON_PRINTABLE.search(text).start()) + 1  # type: ignore[union-attr]
        raise input_error(f"not valid YAML: {error.reason}", "remove it", Origin(file, line)) from None


def document_in(file: str, text: str, may_be_empty: bool = False) -> Node:
    found = documents_in(file, text)
    if not found and may_be_empty:
        return Pairs(Origin(file, 1), [])
    if not found:
        raise input_error("the file is empty", origin=Origin(file, 1))
    if len(found) > 1:
        raise input_error("a second document starts here", "remove the '---' above it", found[1].origin)
    return found[0]


def _as_typed(text: str) -> str:
    """Without what a copy from a forum brings along: code fences, and no-break spaces in the layout."""
    text = _FENCE.sub("", unicodedata.normalize("NFC", text))
    return _LAYOUT.sub(lambda blanks: " " * len(blanks[0]), text) if "\xa0" in text else text


def _syntax_error(file: str, text: str, error: yaml.MarkedYAMLError) -> InputError:
    problem = error.problem or "unreadable"
    # What was left open is at fault, and not the place where that was noticed.
    left_open = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if left_open else error.problem_mark
    line = mark.line if mark else 0
    fix = next((fix for sign, fix in _FIXES if sign in problem), "check the indentation and the quotes")
    typed = "".join(text.split("\n")[line : line + 1])
    if left_open and (cut := _CUTTING_HASH.search(typed)):
        fix = f"YAML takes {quote(cut[1])} for a remark, so put quotes round the text that holds the #"
    if "\t" in typed:
        fix = "indent with blanks, not tabs"
    return input_error(f"not valid YAML: {problem}", fix, Origin(file, line + 1))


class _Composer:
    def __init__(self, file: str, text: str) -> None:
        self.file, self.lines = file, text.splitlines()
        self.events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = 0
        self.origin = Origin(file)  # shared by the values of a line

    def documents(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 1)
                if not (isinstance(node, Scalar) and node.empty):
                    yield node

    def node(self, event: yaml.Event, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 0
        if line != self.origin.line:
            self.origin = Origin(self.file, line)
        origin, before = self.origin, self.values
        self.count(1, origin)
        node: Node
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", origin)
        if tag := getattr(event, "tag", None):
            raise input_error(f"YAML tags such as '{tag}' are not read", "put quotes round the text", origin)
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(origin, event.value, bool(event.style), self.remark_after(event))
        elif depth > MAX_DEPTH:
            raise input_error(f"nested more deeply than the limit of {MAX_DEPTH} levels", origin=origin)
        elif isinstance(event, yaml.MappingStartEvent):
            node = Pairs(origin, _paired(self.children(depth)), bool(event.flow_style))
        else:
            node = Items(origin, self.children(depth))
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = (node, self.values - before)
        return node

    def remark_after(self, event: yaml.ScalarEvent) -> str:
        end = event.end_mark
        if event.style or end is None or end.line >= len(self.lines) or "#" not in self.lines[end.line]:
            return ""
        cut = _CUTTING_HASH.match(self.lines[end.line], end.column)
        return cut[1] if cut else ""

    def children(self, depth: int) -> list[Node]:
        found = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            found.append(self.node(event, depth + 1))
        return found

    def alias(self, anchor: str, origin: Origin) -> Node:
        if anchor not in self.anchors:
            raise input_error(
                f"'*{anchor}' repeats nothing above it", "put quotes round text with a *", origin
            )
        node, size = self.anchors[anchor]
        self.count(size, origin)
        return node

    def count(self, values: int, origin: Origin) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise input_error(
                f"more values than the limit of {MAX_VALUES:,}, aliases included", origin=origin
            )


def _paired(nodes: list[Node]) -> list[tuple[Scalar, Node]]:
    pairs: list[tuple[Scalar, Node]] = []
    merged: dict[str, tuple[Scalar, Node]] = {}
    for key, value in zip(nodes[::2], nodes[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise input_error("a key must be a word", "put quotes round text that starts with {", key.origin)
        sources = value.items if isinstance(value, Items) else [value]
        if key.text == "<<" and not key.quoted and all(isinstance(each, Pairs) for each in sources):
            # Of several mappings, the first to give a key wins.
            for pair in (pair for each in sources if isinstance(each, Pairs) for pair in each.pairs):
                merged.setdefault(pair[0].text, pair)
        else:
            pairs.append((key, value))
    if not merged:
        return pairs
    own = {key.text for key, _ in pairs}
    return [pair for name, pair in merged.items() if name not in own] + pairs
