"""Nodes to a model's dataclasses, led by their Spec, noting every problem on the way.

This runs in the browser too, where it reads the ruling desk's links.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from generator.loading.known_ids import KnownIds, MisreadError
from generator.loading.nodes import Items, Node, Pairs, Scalar, describe, is_empty, quote
from generator.loading.scalars import MAX_TEXT, scalar
from generator.loading.spec import Field, Spec
from generator.model.names import fold, slug, suggest
from generator.model.problems import InputError, Origin, Problem

MAX_PROBLEMS = 200
BAD: Any = object()  # stands for a value whose problem has been noted

_SEPARATOR = re.compile(r"[,;→>]|->")
# Without quotes, YAML takes a colour for a remark, so an empty value there is a mistake.
_COLOURS = ("colour", "expression")
_WANTED = {"whole": "a whole number", "number": "a number", "switch": "true or false", "list": "a list"}
_WANTED |= {"row": "a list", "table": "keys and values", "record": "keys and values"}


class Reader:
    def __init__(
        self, scope: KnownIds | None = None, prose: Callable[[str, Scalar], str] | None = None
    ) -> None:
        self.scope = scope or KnownIds()
        self.prose = prose
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []
        self.defined = KnownIds()
        self._first: dict[tuple[str, str], Origin] = {}

    def report(self, origin: Origin, cause: str, fix: str = "", key: str = "") -> Any:
        self.problems.append(Problem(origin, f"{key}: {cause}" if key else cause, fix))
        if len(self.problems) >= MAX_PROBLEMS:
            stop = Problem(Origin(origin.file), f"reading stopped after {MAX_PROBLEMS} problems")
            raise InputError([*self.problems, stop])
        return BAD

    def read(self, spec: Spec, node: Node, key: str = "") -> Any:
        try:
            return self._read(spec, node, key)
        except MisreadError as error:
            return self.report(node.origin, error.cause, error.fix, key)

    def _read(self, spec: Spec, node: Node, key: str) -> Any:
        if spec.kind == "either":
            return self._either(spec, node, key)
        if spec.kind == "record":
            return self._record(spec, node, key)
        if spec.kind in ("list", "row"):
            return self._list(spec, node, key)
        if spec.kind == "table" and isinstance(node, Pairs):
            return self._table(spec, node, key)
        if spec.kind == "table" and is_empty(node):
            return {}
        if spec.kind == "table" or not isinstance(node, Scalar) or node.empty:
            raise _mismatch(spec, node)
        self._note_remark(spec, node, key)
        value = scalar(spec, node.text)
        if spec.ref:
            return self._reference(spec, value)
        return self.prose(value, node) if self.prose and spec.form == "prose" else value

    def _note_remark(self, spec: Spec, node: Node, key: str) -> None:
        if isinstance(node, Scalar) and node.remark and _is_free_text(spec):
            left = f"which leaves {quote(node.text)}" if node.text else "which leaves nothing"
            cause = f"{key}: YAML takes {quote(node.remark)} for a remark, {left}"
            self.notes.append(Problem(node.origin, cause, "put quotes round the whole text"))

    def _as_meant(self, field: Field, node: Node) -> Node:
        """With a capital, Null is a name wherever one is needed or known."""
        if not isinstance(node, Scalar) or node.text not in ("Null", "NULL"):
            return node
        ref = field.spec.ref
        is_name = (
            self.scope.knows(ref.kind, node.text) if ref else field.required and field.spec.kind == "text"
        )
        return Scalar(node.origin, node.text, True) if is_name else node

    def _reference(self, spec: Spec, name: str) -> str | None:
        assert spec.ref
        if name.lower() in spec.ref.also:
            return name.lower()
        if spec.optional and name.lower() == "none" and not self.scope.knows(spec.ref.kind, name):
            return None
        return self.scope.resolve(spec.ref.kind, name) if self.scope.judges(spec.ref.kind) else slug(name)

    def _either(self, spec: Spec, node: Node, key: str) -> Any:
        if isinstance(node, Pairs):
            keys = {slug(name.text) for name, _ in node.pairs}
            return self._read(max(spec.parts, key=lambda part: _fit(part, keys)), node, key)
        lists = [part for part in spec.parts if part.kind in ("list", "row")]
        singles = [part for part in spec.parts if part.kind not in ("list", "row", "table", "record")]
        if isinstance(node, Items):
            return self._read((lists or spec.parts)[0], node, key)
        for part in spec.parts:
            if node.text.lower().endswith(getattr(part.record, "SUFFIXES", ())):
                return self._read(part, node, key)  # a file's name, where a word might have stood
        tries = singles + lists if _SEPARATOR.search(node.text) or " " in node.text else singles
        for part in tries[:-1]:
            try:
                return self._read(part, node, key)
            except MisreadError:
                continue
        return self._read((tries or spec.parts)[-1], node, key)

    def _list(self, spec: Spec, node: Node, key: str) -> Any:
        if isinstance(node, Pairs):
            raise MisreadError("expected a list, found keys and values", "start each item with '- '")
        items = node.items if isinstance(node, Items) else [node]
        items = [item for item in items if not is_empty(item)]
        if is_words(spec):
            items = [word for item in items for word in self._words(spec.parts[0], item)]
        low, high = (spec.between.low, spec.between.high) if spec.between else (0, len(items))
        if spec.kind == "row":
            low = high = len(spec.parts)
        if not low <= len(items) <= high:
            wanted = f"{low:g}" if low == high else f"{low:g} to {high:g}"
            raise MisreadError(f"expected {wanted} items, found {len(items)}")
        parts = spec.parts if spec.kind == "row" else spec.parts * len(items)
        values = tuple(self.read(part, item, key) for part, item in zip(parts, items, strict=True))
        return BAD if any(value is BAD for value in values) else values

    def _words(self, spec: Spec, node: Node) -> list[Node]:
        """Split at commas, and at blanks too unless they are inside one name, such as Serious Body."""
        if not isinstance(node, Scalar):
            return [node]
        if len(node.text) > MAX_TEXT:
            raise MisreadError(f"longer than the limit of {MAX_TEXT} characters")
        words: list[str] = []
        for piece in _SEPARATOR.split(node.text):
            if spec.ref and self.scope.knows(spec.ref.kind, piece.strip()):
                words.append(piece)
            elif piece.strip().lower() != "none":
                words += piece.split()
        return [Scalar(node.origin, word, True) for word in words]

    def _table(self, spec: Spec, node: Pairs, key: str) -> Any:
        table, before = {}, len(self.problems)
        first: dict[Any, Origin] = {}
        for name, value in node.pairs:
            read = self.read(spec.parts[0], name, key)
            if read is not BAD and read in table:
                self.report(
                    name.origin, f"{quote(name.text)} is given twice", f"the first is at {first[read]}", key
                )
            first.setdefault(read, name.origin)
            table[read] = self.read(spec.parts[1], value, name.text[:60])
        return table if len(self.problems) == before else BAD

    def _record(self, spec: Spec, node: Node, key: str) -> Any:
        shorthand = getattr(spec.record, "SHORTHAND", None)
        if shorthand and not isinstance(node, Pairs) and not is_empty(node):
            node = Pairs(node.origin, [(Scalar(node.origin, shorthand), node)])
        if not isinstance(node, Pairs):
            raise _mismatch(spec, node)
        before = len(self.problems)
        given = self._given(spec, node)
        values = {}
        for name, value in given.items():
            field = spec.fields[name]
            value = self._as_meant(field, value)
            if is_empty(value):
                self._note_remark(field.spec, value, name)
            left_out = is_empty(value) and field.spec.kind != "list" and field.spec.form not in _COLOURS
            if field.required or not left_out:
                values[field.name] = self.read(field.spec, value, name)
        self._define(spec, values, given)
        if len(self.problems) > before:
            return BAD
        if spec.has_origin:
            values["origin"] = node.origin
        record = spec.record(**values)
        for where, cause, fix in record.problems() if hasattr(record, "problems") else ():
            origin = where if isinstance(where, Origin) else given.get(slug(where), node).origin
            self.report(origin, cause, fix)
        return record if len(self.problems) == before else BAD

    def _given(self, spec: Spec, node: Pairs) -> dict[str, Node]:
        """A record's values by their proper keys."""
        given: dict[str, Node] = {}
        meant: list[str] = []
        last = ""
        for name, value in node.pairs:
            key = proper_key(spec, name.text)
            stray = not key and node.braced and is_empty(value)
            if stray and last and is_words(spec.fields[last].spec) and isinstance(given[last], Scalar):
                # In {path: 24b, 25b}, YAML takes the second space for a key.
                given[last] = Scalar(given[last].origin, f"{node_text(given[last])}, {name.text}")
                continue
            if not key:
                fix = "between { }, put quotes round text with commas" if stray else ""
                meant.append(fix or suggest(name.text, spec.fields))
                self.report(name.origin, f"unknown key {quote(name.text)}", meant[-1])
            elif key in given:
                self.report(name.origin, f"'{key}' is given twice", f"the first is at {given[key].origin}")
            else:
                given[key] = value
            last = key
        for key, field in spec.fields.items():
            if field.required and key not in given and f"did you mean '{key}'?" not in meant:
                self.report(node.origin, f"'{key}' is missing")
        return given

    def _define(self, spec: Spec, values: dict[str, Any], given: dict[str, Node]) -> None:
        """Note an id even if the rest of its record is wrong, so that one mistake makes one message."""
        kind = spec.fields["id"].spec.defines if "id" in spec.fields else ""
        known = values.get("id", BAD)
        if not kind or known is BAD:
            return
        origin = given["id"].origin
        if (kind, known) in self._first:
            self.report(
                origin, f"duplicate {kind} id '{known}'", f"the first is at {self._first[kind, known]}"
            )
        self._first[kind, known] = origin
        aliases = values.get("aliases", ())
        names = [values.get("name"), values.get("colour_name"), *(() if aliases is BAD else aliases)]
        self.defined.add(kind, known, [name for name in names if isinstance(name, str)])


def proper_key(spec: Spec, typed: str) -> str:
    if typed in spec.fields:
        return typed
    return next((key for key in spec.fields if fold(key) == fold(typed)), "")


def node_text(node: Node) -> str:
    return node.text if isinstance(node, Scalar) else ""


def _is_free_text(spec: Spec) -> bool:
    return spec.kind == "text" and not spec.ref and spec.form not in ("id", "colour")


def is_words(spec: Spec) -> bool:
    if spec.kind == "either":
        return any(is_words(part) for part in spec.parts)
    if spec.kind not in ("list", "row"):
        return False
    item = spec.parts[0]
    return spec.form == "words" or item.ref is not None or item.kind in ("whole", "choice")


def _fit(spec: Spec, keys: set[str]) -> tuple[bool, bool, int]:
    """How well a mapping's keys suit one alternative."""
    required = {key for key, field in spec.fields.items() if field.required}
    return (spec.kind in ("record", "table"), required <= keys, len(keys & set(spec.fields)))


def _mismatch(spec: Spec, node: Node) -> MisreadError:
    if spec.form == "colour" or (spec.form in _COLOURS and is_empty(node)):
        return MisreadError(f"expected a colour, found {describe(node)}", 'write it as "#d42a20", in quotes')
    wanted = _WANTED.get(spec.kind, "text")
    quoting = wanted == "text" and not isinstance(node, Scalar) and not spec.ref
    fix = "put quotes round text that starts with a bracket or holds ': '" if quoting else ""
    if wanted == "text" and isinstance(node, Scalar) and (node.text or node.remark):
        fix = f"put quotes round {quote(node.text or node.remark)} if that is the text"
    return MisreadError(f"expected {wanted}, found {describe(node)}", fix)
