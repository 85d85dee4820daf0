"""Lays a variant's few values over the shipped game's, before either is read.

Values replace, records and tables merge by key, and lists of things merge by id.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from generator.loading.known_ids import MisreadError
from generator.loading.nodes import Items, Node, Pairs, Scalar, is_empty, quote
from generator.loading.records import proper_key
from generator.loading.scalars import scalar
from generator.loading.spec import Spec
from generator.model.names import fold, suggest
from generator.model.problems import Origin, Problem

NAMING_KEYS = ("id", "term", "title")  # an entry is known by the first of these that its kind has
_NEW_CHAPTER = {"id": "house-rules", "title": "House rules"}


@dataclass(frozen=True)
class Removal:
    kind: str  # as a Ref names it
    id: str
    origin: Origin


class Merger:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.removals: list[Removal] = []

    def game(self, spec: Spec, base: Pairs, own: Pairs) -> Node:
        own = self._rules_in_chapters(base, own)
        self.merged(spec, base, own)
        # Again, now that it is known which of the shipped lists must do without what was removed.
        gone = {(removal.kind, removal.id) for removal in self.removals}
        return Merger([]).merged(spec, _without(spec, base, gone, 0), own)

    def merged(self, spec: Spec, base: Node | None, own: Node) -> Node:
        if spec.kind == "list" and (naming := naming_key(spec.parts[0])):
            return self._entries(spec.parts[0], naming, items_of(base), own)
        if base is None or spec.kind not in ("record", "table") or not isinstance(own, Pairs):
            return own
        if not isinstance(base, Pairs):
            return own  # the shipped value is a shorthand, which says nothing that could be kept
        # What is kept now belongs to the variant's entry, so that any clash with it is reported there.
        pairs: dict[object, tuple[Scalar, Node]] = {
            _key(spec, name): (name, replace(value, origin=own.origin)) for name, value in base.pairs
        }
        seen = set()
        for name, value in own.pairs:
            key = _key(spec, name)
            part = spec.parts[1] if spec.kind == "table" else spec.fields[key].spec if key else None
            if part is None or key in seen:
                pairs[object()] = (name, value)  # for the reader to report
            elif spec.kind == "table" and is_empty(value) and key in pairs:
                del pairs[key]
            elif not (is_empty(value) and _holds_entries(part) and not value.text):  # type: ignore[union-attr]
                pairs[key] = (name, self.merged(part, pairs[key][1] if key in pairs else None, value))
            seen.add(key)
        return Pairs(own.origin, list(pairs.values()), own.braced)

    def _entries(self, spec: Spec, naming: str, base: list[Node], own: Node) -> Node:
        if isinstance(own, Pairs):
            return own
        names = {fold(name_of(item, naming)): name_of(item, naming) for item in base}
        entries: dict[object, Node] = dict(zip(names, base, strict=True))
        first: dict[str, Origin] = {}
        for item in items_of(own):
            name = name_of(item, naming)
            key = fold(name)
            if not isinstance(item, Pairs) or not name:
                entries[object()] = item
            elif key in first:
                self._report(item, f"{quote(name)} is given twice", f"the first is at {first[key]}")
            elif self._removes(item):
                if entries.pop(key, None) is None:
                    self._report(item, f"there is no {quote(name)} to remove", suggest(name, names.values()))
                else:
                    self.removals.append(Removal(spec.fields[naming].spec.defines, names[key], item.origin))
            elif key in names:
                entry = _with_own_authority(spec, item, is_new=False)
                entries[key] = self.merged(spec, entries[key], _lacking(entry, naming, "remove"))
            elif lacking := _lacking_keys(spec, item):
                cause = f"there is no {quote(name)} to change, and a new one needs {', '.join(lacking)}"
                self._report(item, cause, suggest(name, names.values()))
            else:
                entry = _lacking(_with_own_authority(spec, item, is_new=True), "remove")
                entries[key] = self.merged(spec, Pairs(item.origin, []), entry)
            first.setdefault(key, item.origin)
        return Items(own.origin, list(entries.values()))

    def _removes(self, item: Pairs) -> bool:
        try:
            return bool(scalar(Spec(kind="switch"), item.text("remove") or "false"))
        except MisreadError as error:
            self._report(item.get("remove") or item, f"remove: {error.cause}")
            return False

    def _rules_in_chapters(self, base: Pairs, own: Pairs) -> Pairs:
        """A variant may list `rules` without their chapters. New ones get a chapter of their own."""
        rules = own.get("rules")
        if rules is None:
            return own
        homes = {fold(name_of(rule)): name_of(chapter) for chapter, rule in rules_of(base)}
        chapters = {fold(name_of(each)): each for each in items_of(own.get("chapters"))}
        for rule in items_of(rules):
            name, new = name_of(rule), _NEW_CHAPTER
            if isinstance(rule, Pairs) and fold(name) not in homes and not rule.get("title"):
                known = (name_of(each) for _, each in rules_of(base))
                cause = f"there is no rule {quote(name)} to change, and a new one needs a title"
                self._report(rule, cause, suggest(name, known))
                continue
            head = {"id": homes[fold(name)]} if fold(name) in homes else new
            chapter = chapters.get(fold(head["id"]))
            chapter = chapter if isinstance(chapter, Pairs) else with_keys(Pairs(rule.origin, []), **head)
            listed = Items(rule.origin, [*items_of(chapter.get("rules")), rule])
            chapters[fold(head["id"])] = with_keys(chapter, rules=listed)
        return with_keys(_lacking(own, "rules"), chapters=Items(rules.origin, list(chapters.values())))

    def _report(self, node: Node, cause: str, fix: str = "") -> None:
        self.problems.append(Problem(node.origin, cause, fix))


def naming_key(spec: Spec) -> str:
    return next((key for key in NAMING_KEYS if key in spec.fields), "")


def name_of(node: Node, key: str = "id") -> str:
    return node.text(key) if isinstance(node, Pairs) else ""


def items_of(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, Items) else [] if node is None or is_empty(node) else [node]


def rules_of(game: Pairs) -> list[tuple[Pairs, Pairs]]:
    """Each rule, after its chapter."""
    chapters = [each for each in items_of(game.get("chapters")) if isinstance(each, Pairs)]
    return [
        (each, rule) for each in chapters for rule in items_of(each.get("rules")) if isinstance(rule, Pairs)
    ]


def with_keys(node: Pairs, **values: str | Node) -> Pairs:
    """The mapping with these values in place of its own."""
    added = [
        (Scalar(node.origin, key), Scalar(node.origin, value) if isinstance(value, str) else value)
        for key, value in values.items()
    ]
    return replace(node, pairs=_lacking(node, *values).pairs + added)


def _lacking(node: Pairs, *keys: str) -> Pairs:
    return replace(node, pairs=[pair for pair in node.pairs if fold(pair[0].text) not in keys])


def _lacking_keys(spec: Spec, node: Pairs) -> list[str]:
    """None, if a key is misspelt: the reader has a better word for that."""
    keys = {proper_key(spec, name.text) for name, _ in _lacking(node, "remove").pairs}
    if "shorts" in spec.fields and not keys & {"text", "rules", "shorts", ""}:
        return ["text"]
    return [key for key, field in spec.fields.items() if field.required and not keys & {key, ""}]


def _key(spec: Spec, name: Scalar) -> str:
    return fold(name.text) if spec.kind == "table" else proper_key(spec, name.text)


def _holds_entries(spec: Spec) -> bool:
    """A key such as `cards:` with all its entries commented out changes nothing."""
    return spec.kind in ("record", "table") or (spec.kind == "list" and bool(naming_key(spec.parts[0])))


def _with_own_authority(spec: Spec, rule: Pairs, is_new: bool) -> Pairs:
    """A rule that a variant writes is not the publisher's, and a new one is unknown to the referee."""
    if "short" in spec.fields and rule.get("text") and not rule.get("short"):
        rule = with_keys(rule, short="")  # the shipped one sums up other words
    if "shorts" in spec.fields and rule.get("rules") and not rule.get("shorts"):
        rule = with_keys(rule, shorts=Items(rule.origin, []))  # they would outrank the variant's list
    if "authority" in spec.fields and rule.get("text") and not rule.get("authority"):
        rule = with_keys(rule, authority="variant")
    return (
        with_keys(rule, proof="none") if is_new and "proof" in spec.fields and not rule.get("proof") else rule
    )


def _without(spec: Spec, node: Node, gone: set[tuple[str, str]], depth: int) -> Node:
    """Citations of a removed rule go, and so do a removed thing's places in the game's own lists."""
    if not gone:
        return node
    if isinstance(node, Scalar) and spec.ref and (spec.ref.kind, node.text) in gone:
        return Scalar(node.origin, "") if spec.ref.kind == "rule" or depth == 1 else node
    if isinstance(node, Items) and spec.kind == "list":
        return replace(node, items=[_without(spec.parts[0], item, gone, depth) for item in node.items])
    if isinstance(node, Scalar) and spec.kind == "list":  # a list of one, written without its brackets
        return _without(spec.parts[0], node, gone, depth)
    if isinstance(node, Pairs) and spec.kind == "table":
        pairs = [(name, _without(spec.parts[1], each, gone, depth + 1)) for name, each in node.pairs]
        return replace(node, pairs=pairs)
    if isinstance(node, Pairs) and spec.kind == "record":
        parts = [(name, spec.fields[_key(spec, name)].spec, value) for name, value in node.pairs]
        return replace(
            node, pairs=[(name, _without(part, each, gone, depth + 1)) for name, part, each in parts]
        )
    return node
